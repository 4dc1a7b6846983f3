slime_test(fuzz_tests slime_fuzz)
