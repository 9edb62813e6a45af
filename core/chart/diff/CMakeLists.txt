target_sources(footwork_core PRIVATE note_diff.cpp song_diff.cpp timing_diff.cpp)
