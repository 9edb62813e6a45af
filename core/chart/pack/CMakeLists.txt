target_sources(footwork_core PRIVATE
  pack.cpp pack_draft.cpp pack_edits.cpp pack_ini.cpp pack_listing.cpp release.cpp simfile_search.cpp
  used_files.cpp zip_writer.cpp)
