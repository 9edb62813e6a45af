add_executable(footwork-cli chart_commands.cpp chart_json.cpp main.cpp theme_commands.cpp)
target_include_directories(footwork-cli SYSTEM PRIVATE ${RAPIDJSON_INCLUDE_DIR})
target_link_libraries(footwork-cli PRIVATE footwork_core)
target_precompile_headers(footwork-cli REUSE_FROM footwork_core)
