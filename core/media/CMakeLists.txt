# A target of its own, because loading libav slows the start of every program that links it.
add_library(footwork_media STATIC
  decoder.cpp libav_tools.cpp media_file.cpp movie.cpp mp3_timeline.cpp muxer.cpp ogg_encoder.cpp sound_writer.cpp
  video_encoder.cpp)
target_link_libraries(footwork_media PUBLIC footwork_core PRIVATE PkgConfig::IMAGEQUANT PkgConfig::LIBAV)
