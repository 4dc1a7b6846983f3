slime_test(common_tests slime_common)
