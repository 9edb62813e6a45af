set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME footwork)
set(CPACK_PACKAGE_CONTACT "Footwork contributors")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "editor for StepMania charts and themes, and N levels")
set(CPACK_PACKAGE_DESCRIPTION
  "Footwork edits step charts and themes for StepMania and ITGmania, and levels
and demos for Metanet's N. It shows what the game will do, and a save changes
only what was edited.

footwork-cli checks, converts and draws the same files with no display.")
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
  OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/DebianPolicy.cmake)

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION editors)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What is loaded at run time: Qt's platforms and its own translations, OpenGL through EGL, and a font. Qt's picture and
# SVG plugins come with the libraries that are linked.
set(CPACK_DEBIAN_PACKAGE_DEPENDS
  "qt6-qpa-plugins, qt6-translations-l10n, libegl1, libegl-mesa0, libgl1, libgl1-mesa-dri, fonts-dejavu-core, hicolor-icon-theme")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "fonts-noto-cjk, qt6-wayland, shared-mime-info")

include(CPack)
