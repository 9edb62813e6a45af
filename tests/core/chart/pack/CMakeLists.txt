footwork_add_test(review_test footwork_core)
footwork_add_test(pack_test footwork_core)

footwork_add_test(release_test footwork_media PkgConfig::ARCHIVE)
add_dependencies(release_test footwork-cli footwork-audio)
target_compile_definitions(release_test PRIVATE CLI="$<TARGET_FILE:footwork-cli>")
