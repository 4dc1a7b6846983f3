find_package(SQLite3 REQUIRED)
find_package(nlohmann_json REQUIRED)
find_library(PROMETHEUS_LIBRARY prometheus-cpp-core REQUIRED)
pkg_check_modules(HOST_LIBRARIES REQUIRED IMPORTED_TARGET libutf8proc cpp-httplib)
slime_library(slime_host slime_match slime_link SQLite::SQLite3 nlohmann_json::nlohmann_json ${PROMETHEUS_LIBRARY}
  PkgConfig::HOST_LIBRARIES)
slime_program(slime-server slime_host)
