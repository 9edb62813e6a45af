target_sources(footwork_core PRIVATE pack_ini.cpp simfile_search.cpp)
