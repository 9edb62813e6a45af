footwork_add_test(sound_loader_test footwork_playback)
target_compile_definitions(sound_loader_test PRIVATE
  SAMPLE_MUSIC="${PROJECT_SOURCE_DIR}/resources/samples/first-steps/first-steps.ogg")
footwork_add_test(pitch_keeper_test footwork_playback)
footwork_add_test(transport_test footwork_playback)
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
  footwork_add_test(sound_loss_test footwork_playback)
  footwork_add_test(pulse_audio_test footwork_window_support)
  # It records in real time, with the editor's 40 ms buffer.
  set_tests_properties(pulse_audio_test PROPERTIES RUN_SERIAL ON)
endif()
