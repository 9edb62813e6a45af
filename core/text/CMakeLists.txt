target_sources(footwork_core PRIVATE diagnostic.cpp)
