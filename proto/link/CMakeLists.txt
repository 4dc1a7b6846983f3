find_package(OpenSSL 3 REQUIRED)
find_path(ASIO_INCLUDE_DIR asio.hpp REQUIRED)
slime_library(slime_link slime_codec slime_common OpenSSL::SSL Threads::Threads)
target_include_directories(slime_link SYSTEM PUBLIC ${ASIO_INCLUDE_DIR})
