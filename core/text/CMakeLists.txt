target_sources(footwork_core PRIVATE diagnostic.cpp encoding.cpp files.cpp folders.cpp ini.cpp numbers.cpp splice.cpp)
target_sources(footwork_core PRIVATE line_diff.cpp)
target_sources(footwork_core PRIVATE diagnostic.cpp difference.cpp encoding.cpp files.cpp folders.cpp ini.cpp numbers.cpp splice.cpp)
target_sources(footwork_core PRIVATE bounds.cpp diagnostic.cpp encoding.cpp files.cpp folders.cpp ini.cpp numbers.cpp splice.cpp)
