# Only the `fuzz` preset can link these. The others know of them so that they are linted.
add_library(footwork_fuzzing OBJECT EXCLUDE_FROM_ALL fuzzing.cpp)
target_link_libraries(footwork_fuzzing PUBLIC footwork_core)
target_link_options(footwork_fuzzing PUBLIC -fsanitize=fuzzer)

foreach(name commands demo import ini mp3 scene simfile)
  add_executable(${name}_fuzzer EXCLUDE_FROM_ALL ${name}_fuzzer.cpp)
  target_link_libraries(${name}_fuzzer PRIVATE footwork_fuzzing)
endforeach()
target_link_libraries(mp3_fuzzer PRIVATE footwork_media)
