footwork_add_test(limits_test footwork_core PkgConfig::ARCHIVE)
footwork_add_test(untrusted_files_test footwork_preview footwork_media Qt6::Network)
footwork_add_test(files_window_test footwork_window_support)
footwork_add_test(ordinary_files_test footwork_core)
target_compile_definitions(ordinary_files_test PRIVATE SEEDS="${PROJECT_SOURCE_DIR}/tests/fuzz/seeds")

# The same again in two other locales. The German one is compiled here, since few computers have it.
add_test(NAME german_locale COMMAND localedef -i de_DE -f UTF-8 ${CMAKE_CURRENT_BINARY_DIR}/de_DE.UTF-8)
add_test(NAME ordinary_files_in_german COMMAND ordinary_files_test)
add_test(NAME ordinary_files_in_c COMMAND ordinary_files_test)
set_tests_properties(german_locale PROPERTIES FIXTURES_SETUP german)
set_tests_properties(ordinary_files_in_german PROPERTIES
  FIXTURES_REQUIRED german ENVIRONMENT "LOCPATH=${CMAKE_CURRENT_BINARY_DIR};LC_ALL=de_DE.UTF-8;LANGUAGE=en")
set_tests_properties(ordinary_files_in_c PROPERTIES ENVIRONMENT LC_ALL=C)
