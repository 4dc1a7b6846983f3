# What `cmake --install` installs, and the two Debian packages that `cpack` makes of it.
include(GNUInstallDirs)
set(data ${CMAKE_INSTALL_DATADIR}/${PROJECT_NAME})

set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME server)
install(TARGETS slime-server slime-match slime-load)
install(FILES slime-server.service DESTINATION lib/systemd/system)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs/ TYPE DOC)
# These keep their places in the checkout, since the sandbox and the example bots find the library from their own.
install(DIRECTORY ${PROJECT_SOURCE_DIR}/client/python DESTINATION ${data}/client
        REGEX "/(__pycache__|build|[^/]*\\.egg-info|\\.mypy_cache)$" EXCLUDE)
install(PROGRAMS ${PROJECT_SOURCE_DIR}/scripts/sandbox DESTINATION ${data}/scripts)
install(FILES tournament.sbatch DESTINATION ${data})

if(TARGET slime-client)
  set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME client)
  install(TARGETS slime-client)
  install(FILES slime-client.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
  install(FILES ${PROJECT_SOURCE_DIR}/client/sdl/slime-royale.png
          DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/256x256/apps)
  install(FILES slime-royale.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages)
endif()

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The Slime Royale project")
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR}/packages)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE
                                                WORLD_READ WORLD_EXECUTE) # Whatever the builder's umask.
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)

set(CPACK_DEBIAN_SERVER_PACKAGE_NAME ${PROJECT_NAME}-server)
set(CPACK_DEBIAN_SERVER_DESCRIPTION "The server, the tournament runner and the load tester. They need no desktop.")
set(CPACK_DEBIAN_SERVER_PACKAGE_SUGGESTS "python3, bubblewrap")
set(CPACK_DEBIAN_SERVER_PACKAGE_CONTROL_EXTRA ${CMAKE_CURRENT_SOURCE_DIR}/debian/postinst
                                              ${CMAKE_CURRENT_SOURCE_DIR}/debian/prerm)

set(CPACK_DEBIAN_CLIENT_PACKAGE_NAME ${PROJECT_NAME})
set(CPACK_DEBIAN_CLIENT_DESCRIPTION "The game. It starts a private server for practice.")
set(CPACK_DEBIAN_CLIENT_PACKAGE_DEPENDS "${PROJECT_NAME}-server (= ${PROJECT_VERSION}), fonts-dejavu-core")
set(CPACK_DEBIAN_CLIENT_PACKAGE_RECOMMENDS ca-certificates)
include(CPack)
