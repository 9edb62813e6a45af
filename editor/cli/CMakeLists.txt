add_library(footwork_commands STATIC
  all_commands.cpp
  audio_commands.cpp
  chart_commands.cpp
  chart_diff.cpp
  chart_json.cpp
  chart_stats.cpp
  check_report.cpp
  command_line.cpp
  completion.cpp
  demo_commands.cpp
  demo_source.cpp
  descriptions.cpp
  man_page.cpp
  release_commands.cpp
  route_commands.cpp
  theme_commands.cpp
  theme_options.cpp
)
target_include_directories(footwork_commands SYSTEM PRIVATE ${RAPIDJSON_INCLUDE_DIR})
target_link_libraries(footwork_commands PUBLIC footwork_core footwork_translations)
target_precompile_headers(footwork_commands REUSE_FROM footwork_core)

add_executable(footwork-cli main.cpp)
target_link_libraries(footwork-cli PRIVATE footwork_commands)
# Relative, so that an installed folder can be moved.
cmake_path(ABSOLUTE_PATH FOOTWORK_COMPANIONS BASE_DIRECTORY ${CMAKE_INSTALL_PREFIX} OUTPUT_VARIABLE companions)
cmake_path(RELATIVE_PATH companions BASE_DIRECTORY ${CMAKE_INSTALL_FULL_BINDIR})
target_compile_definitions(footwork-cli PRIVATE FOOTWORK_COMPANIONS="${companions}")

# footwork-cli hands over the commands that need OpenGL.
add_executable(footwork-render render/chart_render.cpp render/level_render.cpp render/main.cpp render/theme_render.cpp)
target_link_libraries(footwork-render PRIVATE footwork_commands footwork_film footwork_preview)

# And those that need libav.
add_executable(footwork-audio audio_main.cpp)
target_include_directories(footwork-audio SYSTEM PRIVATE ${RAPIDJSON_INCLUDE_DIR})
target_link_libraries(footwork-audio PRIVATE footwork_commands footwork_media)
