# bot_turns.py builds its own copy. This one is here to be compiled and linted with the rest.
add_library(pipe_round_trip OBJECT pipe_round_trip.cpp)
