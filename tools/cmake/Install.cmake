# The game is one folder, since it finds data/ beside its executable. On Linux that folder goes under lib/, with a
# link in bin/ and an entry for the desktop.
include(GNUInstallDirs)
if(WIN32)
  set(home .)
  install(TARGETS xylos_console DESTINATION ${home})
else()
  set(home lib/xylos)
  file(CREATE_LINK ../${home}/xylos ${CMAKE_BINARY_DIR}/bin-link SYMBOLIC)
  install(FILES ${CMAKE_BINARY_DIR}/bin-link DESTINATION bin RENAME xylos)
  install(FILES tools/package-files/xylos.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
  install(FILES assets/icon/xylos.png DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/256x256/apps)
  # The archive puts libraries in lib/. The old sort of search path serves their own needs too.
  set_target_properties(xylos PROPERTIES INSTALL_RPATH "$ORIGIN/lib")
  target_link_options(xylos PRIVATE -Wl,--disable-new-dtags)
endif()

install(TARGETS xylos DESTINATION ${home})
install(DIRECTORY assets levels shaders ${data_dir}/fonts DESTINATION ${home}/data)
install(DIRECTORY docs DESTINATION ${home} PATTERN "*.lua" EXCLUDE)
install(DIRECTORY tools/blender/xylos_levels DESTINATION ${home}/blender PATTERN __pycache__ EXCLUDE)
install(FILES tools/package-files/README.txt CHANGELOG.md DESTINATION ${home})

# What is compiled in or copied on every system, by the Debian package whose notice covers it.
foreach(package fonts-quicksand fonts-dejavu-core libglm-dev libcli11-dev libstb-dev libxxhash-dev rapidjson-dev
                python3-glad)
  install(FILES /usr/share/doc/${package}/copyright DESTINATION ${home}/licences RENAME ${package}.txt OPTIONAL)
endforeach()

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME xylos)
set(CPACK_PACKAGE_CONTACT "The Xylos team")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "time-rewind puzzle-platformer for ages six and up")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION "Hold a button and the world runs backward. Let go, and an echo repeats
what you just undid, holding the door while you walk through.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# These are loaded while it runs, so they are not found that way.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libgl1, libopenal1")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "libegl1, libgl1-mesa-dri")
set(CPACK_STRIP_FILES ON)
include(CPack)
