find_package(Eigen3 REQUIRED NO_MODULE)

slime_library(slime_runner slime_match slime_content slime_link slime_common Threads::Threads)
target_link_libraries(slime_runner PRIVATE Eigen3::Eigen)
target_include_directories(slime_runner SYSTEM PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
slime_embed(${CMAKE_CURRENT_BINARY_DIR}/report_parts.inc ${CMAKE_CURRENT_SOURCE_DIR}/report/page.html
            ${CMAKE_CURRENT_SOURCE_DIR}/report/style.css ${CMAKE_CURRENT_SOURCE_DIR}/report/script.js)

slime_program(slime-match slime_runner)
