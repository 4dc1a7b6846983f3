file(GLOB schemas CONFIGURE_DEPENDS slime/v1/*.proto)
set(generated_dir ${PROJECT_BINARY_DIR}/generated)
file(MAKE_DIRECTORY ${generated_dir})

set(generated "")
foreach(schema IN LISTS schemas)
  cmake_path(GET schema STEM stem)
  list(APPEND generated ${generated_dir}/slime/v1/${stem}.pb.cc ${generated_dir}/slime/v1/${stem}.pb.h)
endforeach()
add_custom_command(
  OUTPUT ${generated}
  COMMAND protobuf::protoc -I ${CMAKE_CURRENT_SOURCE_DIR} --cpp_out ${generated_dir} ${schemas}
  DEPENDS ${schemas}
  COMMENT "Generating the protocol's C++")
add_custom_target(slime_proto_sources DEPENDS ${generated})

add_library(slime_proto STATIC ${generated})
add_dependencies(slime_proto slime_proto_sources)
set_target_properties(slime_proto PROPERTIES UNITY_BUILD OFF) # Generated files share their static names.
target_compile_options(slime_proto PRIVATE -w)
target_include_directories(slime_proto SYSTEM PUBLIC ${generated_dir})
target_link_libraries(slime_proto PUBLIC protobuf::libprotobuf)

slime_add_folders()
