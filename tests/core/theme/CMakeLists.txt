foreach(name choices commands element_edits lua_actors metrics sandbox theme_tools)
  footwork_add_test(${name}_test footwork_core)
endforeach()
target_compile_definitions(commands_test PRIVATE FOOTWORK_DOCS="${PROJECT_SOURCE_DIR}/docs")

add_subdirectory(assets)
