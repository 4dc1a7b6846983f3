# Compiler settings that every target shares.
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")
if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release)
endif()

# Each folder compiles as one unit. Library headers dominate the cost of compiling and linting, and are then read once
# per folder; the rules also inline across files. So file-local names must be unique within their folder.
set(CMAKE_UNITY_BUILD ON CACHE BOOL "Compile each folder as one unit")
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)

add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  # GCC 12 misreports std::string concatenation as overlapping and std::optional as uninitialised, and takes a unity
  # file's sources for headers.
  add_compile_options(-Wno-restrict -Wno-maybe-uninitialized -Wno-subobject-linkage -Wno-tsan)
endif()
if(SLIME_WERROR)
  add_compile_options(-Werror)
endif()
if(SLIME_SANITIZE)
  add_compile_options(-fsanitize=${SLIME_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer)
  add_compile_definitions(_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=${SLIME_SANITIZE})
endif()
