target_sources(footwork_core PRIVATE diagnostic.cpp encoding.cpp files.cpp ini.cpp numbers.cpp splice.cpp)
