if(NOT TARGET slime-client)
  return()
endif()
slime_add_folders()

if(SLIME_SANITIZE MATCHES "fuzzer")
  slime_program(slime-fuzz slime_fuzz)
  target_link_options(slime-fuzz PRIVATE -fsanitize=fuzzer)
  foreach(target slime_client_art slime_client_draw) # Tracing each pixel's comparisons would halve the speed.
    target_compile_options(${target} PRIVATE -fno-sanitize-coverage=trace-cmp)
  endforeach()
else() # Without libFuzzer it cannot be linked, but it is still compiled and linted.
  add_library(slime_fuzz_main OBJECT main.cpp)
  target_link_libraries(slime_fuzz_main PRIVATE slime_fuzz)
endif()
