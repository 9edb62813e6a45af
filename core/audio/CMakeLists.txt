target_sources(footwork_core PRIVATE
  band_peaks.cpp course.cpp mixer.cpp mono.cpp sound.cpp spectrogram.cpp taps.cpp tick_sound.cpp)

# A library of its own, so that no other file is compiled with KissFFT's macros.
add_library(footwork_fft STATIC fft.cpp)
target_link_libraries(footwork_fft PRIVATE Qt6::Core PkgConfig::KISSFFT)
target_link_libraries(footwork_core PRIVATE footwork_fft)

add_subdirectory(tempo)
