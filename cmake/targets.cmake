# A folder is a target: it holds every .cpp file in and below the folder, and includes are written from the root.

function(slime_folder_sources out)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
  list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
  set(${out} ${sources} PARENT_SCOPE)
endfunction()

# slime_library(NAME DEPENDENCY...): everything in this folder but main.cpp.
function(slime_library name)
  slime_folder_sources(sources)
  add_library(${name} STATIC ${sources})
  target_include_directories(${name} PUBLIC ${PROJECT_SOURCE_DIR})
  target_link_libraries(${name} PUBLIC ${ARGN})
endfunction()

# slime_program(NAME DEPENDENCY...): this folder's main.cpp.
function(slime_program name)
  add_executable(${name} main.cpp)
  target_link_libraries(${name} PRIVATE ${ARGN})
endfunction()

# slime_test(NAME DEPENDENCY...): one GoogleTest program from everything in this folder.
function(slime_test name)
  slime_folder_sources(sources)
  add_executable(${name} ${sources})
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
  target_compile_definitions(${name} PRIVATE SLIME_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
  target_compile_options(${name} PRIVATE -O0) # Optimising test macros triples the build and speeds up nothing.
  target_link_libraries(${name} PRIVATE ${ARGN} GTest::gmock GTest::gtest_main)
  gtest_discover_tests(${name} DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 PROPERTIES TIMEOUT 300 LABELS ${name})
endfunction()

# slime_schemas(NAME FILE...): the C++ of .proto files, named from this folder. NAME_sources only generates it.
function(slime_schemas name)
  set(generated_dir ${PROJECT_BINARY_DIR}/generated)
  file(MAKE_DIRECTORY ${generated_dir})
  set(generated "")
  foreach(schema IN LISTS ARGN)
    cmake_path(REMOVE_EXTENSION schema)
    list(APPEND generated ${generated_dir}/${schema}.pb.cc ${generated_dir}/${schema}.pb.h)
  endforeach()
  add_custom_command(
    OUTPUT ${generated}
    COMMAND protobuf::protoc -I . -I ${PROJECT_SOURCE_DIR}/proto --cpp_out ${generated_dir} ${ARGN}
    WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}
    DEPENDS ${ARGN}
    COMMENT "Generating the C++ of ${name}")
  add_custom_target(${name}_sources DEPENDS ${generated})

  add_library(${name} STATIC ${generated})
  add_dependencies(${name} ${name}_sources)
  set_target_properties(${name} PROPERTIES UNITY_BUILD OFF) # Generated files share their static names.
  target_compile_options(${name} PRIVATE -w)
  target_include_directories(${name} SYSTEM PUBLIC ${generated_dir})
  target_link_libraries(${name} PUBLIC protobuf::libprotobuf)
endfunction()

# slime_embed(HEADER FILE...): writes HEADER, a list of {"stem", "text"} initialisers, into the build folder.
function(slime_embed header)
  set(entries "")
  foreach(file IN LISTS ARGN)
    cmake_path(GET file STEM stem)
    file(READ ${file} text)
    string(APPEND entries "{\"${stem}\", R\"embedded(${text})embedded\"},\n")
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
  endforeach()
  file(CONFIGURE OUTPUT ${header} CONTENT "@entries@" @ONLY)
endfunction()

# slime_add_folders(): adds each folder below this one that has a CMakeLists.txt.
function(slime_add_folders)
  file(GLOB lists CONFIGURE_DEPENDS */CMakeLists.txt)
  foreach(list IN LISTS lists)
    cmake_path(GET list PARENT_PATH folder)
    add_subdirectory(${folder})
  endforeach()
endfunction()
