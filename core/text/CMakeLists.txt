target_sources(footwork_core PRIVATE
  bounds.cpp
  diagnostic.cpp
  difference.cpp
  encoding.cpp
  files.cpp
  folders.cpp
  ini.cpp
  line_diff.cpp
  media_names.cpp
  numbers.cpp
  splice.cpp
)
