target_sources(footwork_core PRIVATE
  bounds.cpp
  diagnostic.cpp
  difference.cpp
  encoding.cpp
  files.cpp
  folders.cpp
  ini.cpp
  line_diff.cpp
  numbers.cpp
  splice.cpp
)
