slime_test(load_tests slime_load)
