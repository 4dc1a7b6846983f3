file(GLOB presets CONFIGURE_DEPENDS presets/*.toml)
slime_embed(${CMAKE_CURRENT_BINARY_DIR}/built_in_presets.inc ${presets})

slime_library(slime_content slime_sim slime_common)
target_include_directories(slime_content PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
