# What cpack makes: a tarball, or a zip file on Windows, and a .deb where there is dpkg.

set(CPACK_GENERATOR TGZ)
if(WIN32)
    set(CPACK_GENERATOR ZIP)
endif()
find_program(SPRITE3D_SHLIBDEPS dpkg-shlibdeps)
if(SPRITE3D_SHLIBDEPS AND NOT CMAKE_CROSSCOMPILING)
    list(APPEND CPACK_GENERATOR DEB)
endif()

set(CPACK_PACKAGE_VENDOR "The sprite3d authors")
set(CPACK_PACKAGE_CONTACT ${CPACK_PACKAGE_VENDOR})
set(CPACK_PACKAGE_DESCRIPTION [[
A C++20 library that draws c3b, c3t, glTF and OBJ models with skinned animation,
beside sprites, text, particles and Spine skeletons. It comes with the
programs s3d-view, s3d-info and s3d-convert.]])
set(CPACK_RESOURCE_FILE_LICENSE ${sprite3d_SOURCE_DIR}/LICENSE)
set(CPACK_STRIP_FILES ON)

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION graphics)
# That finds what the programs link. The rest is what the CMake package asks for, and the drivers that EGL loads.
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS
    libassimp-dev libastcenc-dev libdraco-dev libegl-dev libfmt-dev libfreetype-dev libglfw3-dev libglm-dev
    libharfbuzz-dev libhwy-dev libmeshoptimizer-dev libpugixml-dev libwebp-dev pkg-config zlib1g-dev)
list(JOIN CPACK_DEBIAN_PACKAGE_DEPENDS ", " CPACK_DEBIAN_PACKAGE_DEPENDS)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "fonts-dejavu-core, libegl-mesa0, libgl1, libgl1-mesa-dri")

include(CPack)
