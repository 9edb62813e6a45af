target_sources(footwork_core PRIVATE course.cpp mixer.cpp sound.cpp tick_sound.cpp)
