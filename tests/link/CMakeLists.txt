slime_test(link_tests slime_link)
