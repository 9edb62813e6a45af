target_sources(footwork_editor PRIVATE
  backups.cpp change_colours.cpp comparison.cpp draft.cpp draft_keeper.cpp draft_slot.cpp file_watch.cpp
  last_window.cpp safekeeping.cpp versions_window.cpp)
