# The benchmarks' own programs.
add_executable(pipe_round_trip pipe_round_trip.cpp)
add_executable(replay_seek replay_seek.cpp)
target_link_libraries(replay_seek PRIVATE slime_codec slime_common)
set_target_properties(pipe_round_trip replay_seek PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
