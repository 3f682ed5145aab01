# Gives sprite3d_decoders::webp if libwebp is there, since not every system's package brings a CMake target.
# The build and the installed package both include this.

find_path(SPRITE3D_WEBP_INCLUDE_DIR webp/decode.h)
find_library(SPRITE3D_WEBP_LIBRARY NAMES webp libwebp)
if(SPRITE3D_WEBP_INCLUDE_DIR AND SPRITE3D_WEBP_LIBRARY AND NOT TARGET sprite3d_decoders::webp)
    add_library(sprite3d_decoders::webp UNKNOWN IMPORTED)
    set_target_properties(sprite3d_decoders::webp PROPERTIES
        IMPORTED_LOCATION "${SPRITE3D_WEBP_LIBRARY}"
        INTERFACE_INCLUDE_DIRECTORIES "${SPRITE3D_WEBP_INCLUDE_DIR}")
endif()
