file(GLOB sheets CONFIGURE_DEPENDS sprites/*.txt)
slime_embed(${CMAKE_CURRENT_BINARY_DIR}/sprite_sheets.inc ${sheets})
slime_library(slime_client_art slime_common)
target_include_directories(slime_client_art PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_compile_options(slime_client_art PRIVATE -O2) # Its loops over pixels are too slow to play without it.
