foreach(name choices commands element_edits lua_actors metrics sandbox theme_tools)
  footwork_add_test(${name}_test footwork_core)
endforeach()

add_subdirectory(assets)
