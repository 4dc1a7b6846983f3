slime_library(slime_test_support slime_match GTest::gmock)
target_compile_options(slime_test_support PRIVATE -O0)
