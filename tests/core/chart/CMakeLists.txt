foreach(name backgrounds conversion diff edits feet foreign gimmicks judging random_edits reading statistics stepping
             sync_edits timing writing)
  footwork_add_test(${name}_test footwork_core)
endforeach()
