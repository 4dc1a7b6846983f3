slime_test(host_tests slime_host)
