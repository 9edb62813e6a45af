target_sources(footwork_editor PRIVATE
  banners.cpp file_notice.cpp
  pack_document.cpp
  pack_editor.cpp
  pack_forms.cpp
  pack_problems.cpp
  pack_workspace.cpp
  release_form.cpp
  song_model.cpp
  song_table.cpp)
