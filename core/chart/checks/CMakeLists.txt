target_sources(footwork_core PRIVATE file_checks.cpp song_check.cpp song_files.cpp song_text.cpp timing_checks.cpp)
