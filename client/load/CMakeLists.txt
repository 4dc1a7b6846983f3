find_package(nlohmann_json REQUIRED)
slime_library(slime_load slime_link nlohmann_json::nlohmann_json)
slime_program(slime-load slime_load)
