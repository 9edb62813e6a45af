foreach(name files notes segments viewing)
  footwork_add_test(${name}_test footwork_window_support)
endforeach()
