foreach(name demo_editing_test demo_recording_test)
  footwork_add_test(${name} footwork_window_support)
  add_dependencies(${name} footwork-cli footwork-render)
  set_source_files_properties(${name}.cpp PROPERTIES COMPILE_DEFINITIONS CLI="$<TARGET_FILE:footwork-cli>")
endforeach()
footwork_add_test(level_building_test footwork_window_support)
footwork_add_test(route_panel_test footwork_window_support)
# Only its headers: SDL's compiler flags would rule out the shared precompiled header.
target_include_directories(demo_recording_test SYSTEM PRIVATE ${SDL_INCLUDE_DIRS})
