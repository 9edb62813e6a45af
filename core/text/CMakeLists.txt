target_sources(footwork_core PRIVATE diagnostic.cpp encoding.cpp files.cpp numbers.cpp splice.cpp)
