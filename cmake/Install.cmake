set(desktop ${PROJECT_SOURCE_DIR}/resources/desktop)
set(generated ${PROJECT_BINARY_DIR}/generated)
set(share ${CMAKE_INSTALL_DATADIR})

# The programs go on finding a Qt that is not the system's.
set_target_properties(footwork footwork-audio footwork-cli footwork-render PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
install(TARGETS footwork footwork-cli)
install(TARGETS footwork-audio footwork-render DESTINATION ${FOOTWORK_COMPANIONS})

install(FILES ${desktop}/footwork.desktop DESTINATION ${share}/applications)
install(FILES ${desktop}/mime-types.xml DESTINATION ${share}/mime/packages RENAME footwork.xml)
install(FILES ${desktop}/local.footwork.Footwork.metainfo.xml DESTINATION ${share}/metainfo)
install(FILES resources/icons/footwork.svg DESTINATION ${share}/icons/hicolor/scalable/apps)

install(FILES README.md CHANGELOG.md LICENSE ${desktop}/copyright TYPE DOC)
install(DIRECTORY docs TYPE DOC)

configure_file(${desktop}/footwork.1.in ${generated}/footwork.1 @ONLY)
install(FILES ${generated}/footwork.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)

add_custom_target(descriptions ALL)
add_dependencies(programs descriptions)

# Installs what `footwork-cli --generate KIND` prints, in English whatever the builder's language.
function(footwork_install_generated kind name folder)
  add_custom_command(OUTPUT ${generated}/${name} DEPENDS footwork-cli VERBATIM
    COMMAND ${CMAKE_COMMAND} -E env LC_ALL=C.UTF-8 LANGUAGE=en $<TARGET_FILE:footwork-cli> --generate ${kind} > ${generated}/${name})
  target_sources(descriptions PRIVATE ${generated}/${name})
  install(FILES ${generated}/${name} DESTINATION ${folder})
endfunction()

footwork_install_generated(man footwork-cli.1 ${CMAKE_INSTALL_MANDIR}/man1)
footwork_install_generated(bash footwork-cli ${share}/bash-completion/completions)
footwork_install_generated(zsh _footwork-cli ${share}/zsh/site-functions)
footwork_install_generated(fish footwork-cli.fish ${share}/fish/vendor_completions.d)
