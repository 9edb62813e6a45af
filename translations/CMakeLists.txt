# A target of its own, so that a changed translation relinks only what shows text.
add_library(footwork_translations STATIC ${PROJECT_SOURCE_DIR}/core/text/languages.cpp)
target_link_libraries(footwork_translations PUBLIC Qt6::Core)

file(GLOB catalogues CONFIGURE_DEPENDS *.ts)
foreach(catalogue IN LISTS catalogues)
  cmake_path(GET catalogue STEM name)
  set(compiled ${CMAKE_CURRENT_BINARY_DIR}/${name}.qm)
  add_custom_command(OUTPUT ${compiled} DEPENDS ${catalogue} VERBATIM
    COMMAND Qt6::lrelease -silent ${catalogue} -qm ${compiled})
  list(APPEND compiledCatalogues ${compiled})
endforeach()
# Uncompressed, they are read where they lie.
qt_add_resources(footwork_translations translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR}
  FILES ${compiledCatalogues} OPTIONS -no-compress)
