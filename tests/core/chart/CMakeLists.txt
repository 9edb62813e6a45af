foreach(name backgrounds conversion edits random_edits reading statistics timing writing)
  footwork_add_test(${name}_test footwork_core)
endforeach()
footwork_add_test(stepping_test footwork_core)
