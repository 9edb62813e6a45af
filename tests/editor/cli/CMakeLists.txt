footwork_add_test(chart_commands_test footwork_core Qt6::Gui)
add_dependencies(chart_commands_test footwork-cli footwork-render)
target_compile_definitions(chart_commands_test PRIVATE CLI="$<TARGET_FILE:footwork-cli>")

footwork_add_test(audio_commands_test footwork_core)
add_dependencies(audio_commands_test footwork-cli footwork-audio)
target_compile_definitions(audio_commands_test PRIVATE CLI="$<TARGET_FILE:footwork-cli>")

footwork_add_test(demo_commands_test footwork_core)
add_dependencies(demo_commands_test footwork-cli)
target_compile_definitions(demo_commands_test PRIVATE CLI="$<TARGET_FILE:footwork-cli>")

footwork_add_test(install_test footwork_core)
add_dependencies(install_test programs)
target_compile_definitions(install_test PRIVATE CLI="$<TARGET_FILE:footwork-cli>" CMAKE="${CMAKE_COMMAND}"
  BUILD="${PROJECT_BINARY_DIR}" SAMPLES="${PROJECT_SOURCE_DIR}/resources/samples")
