find_library(EDLIB_LIBRARY edlib REQUIRED)
slime_library(slime_common CLI11::CLI11 spdlog::spdlog fmt::fmt ${EDLIB_LIBRARY})
target_compile_definitions(slime_common PRIVATE SLIME_VERSION="${PROJECT_VERSION}")
