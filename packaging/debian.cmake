# The settings of `cpack`, which makes the Debian package.
set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR})
set(CPACK_PACKAGE_CONTACT "The Myriad authors")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "real-time strategy game and engine for very large armies")
set(CPACK_PACKAGE_DESCRIPTION "\
Myriad runs armies of 65,536 and more, and gives the same bits on every
machine. This package has the game, its editor and server, the tools to make
a game of your own, and the C library with its header.")
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS_POLICY ">=")
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)

# dpkg-shlibdeps finds what the program links. The graphics libraries and their drivers are loaded only as it runs.
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libvulkan1, libegl1, mesa-vulkan-drivers | vulkan-icd, libgl1-mesa-dri, libgl1")
# For joining a match over TLS; for --validate; and for linking the static library.
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS ca-certificates)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "vulkan-validationlayers, liblua5.4-dev")
include(CPack)
