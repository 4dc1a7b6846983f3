# Each file is one ctest test, which runs the programs as real processes.
find_program(SLIME_PYTHON python3 PATHS /usr/bin NO_DEFAULT_PATH) # Debian's packages are installed for this one.
find_program(SLIME_PYTHON python3 REQUIRED)
file(GLOB suites CONFIGURE_DEPENDS test_*.py)
foreach(suite IN LISTS suites)
  cmake_path(GET suite STEM name)
  string(REPLACE "test_" "e2e." name ${name})
  add_test(NAME ${name} COMMAND ${SLIME_PYTHON} -B -m pytest -q -rs -p no:cacheprovider ${suite})
  set_tests_properties(${name} PROPERTIES LABELS e2e TIMEOUT 600
    ENVIRONMENT "SLIME_BIN=${CMAKE_RUNTIME_OUTPUT_DIRECTORY};SLIME_SANITIZE=${SLIME_SANITIZE}")
endforeach()
