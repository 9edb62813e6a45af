target_sources(footwork_core PRIVATE
  pack.cpp pack_draft.cpp pack_edits.cpp pack_ini.cpp pack_listing.cpp packed_text.cpp
  release.cpp simfile_search.cpp used_files.cpp zip_writer.cpp)
target_link_libraries(footwork_core PRIVATE PkgConfig::ZSTD)
