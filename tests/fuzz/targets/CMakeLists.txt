slime_schemas(slime_fuzz_inputs inputs.proto)
target_link_libraries(slime_fuzz_inputs PUBLIC slime_proto)
add_dependencies(slime_proto_sources slime_fuzz_inputs_sources) # The linter generates only that.

slime_library(slime_fuzz slime_fuzz_inputs slime_host slime_client_shell GTest::gmock)
