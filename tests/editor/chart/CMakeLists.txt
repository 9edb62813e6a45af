foreach(name analysis backgrounds_window docks files gimmick_tools notes segments stepping_window sync viewing)
  footwork_add_test(${name}_test footwork_window_support)
endforeach()
# Only its headers: SDL's compiler flags would rule out the shared precompiled header.
target_include_directories(stepping_window_test SYSTEM PRIVATE ${SDL_INCLUDE_DIRS})
