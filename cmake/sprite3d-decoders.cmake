# Gives targets for the optional decoders whose packages do not bring one on every system. The build and the installed
# package both include this.

function(_sprite3d_find_decoder name header)
    string(TOUPPER ${name} upper)
    find_path(SPRITE3D_${upper}_INCLUDE_DIR ${header} PATH_SUFFIXES ${name})
    find_library(SPRITE3D_${upper}_LIBRARY NAMES ${name} lib${name})
    if(SPRITE3D_${upper}_INCLUDE_DIR AND SPRITE3D_${upper}_LIBRARY AND NOT TARGET sprite3d_decoders::${name})
        add_library(sprite3d_decoders::${name} UNKNOWN IMPORTED)
        set_target_properties(sprite3d_decoders::${name} PROPERTIES
            IMPORTED_LOCATION "${SPRITE3D_${upper}_LIBRARY}"
            INTERFACE_INCLUDE_DIRECTORIES "${SPRITE3D_${upper}_INCLUDE_DIR}")
    endif()
endfunction()

_sprite3d_find_decoder(webp webp/decode.h)

# FreeType makes distance fields from version 2.11 on.
_sprite3d_find_decoder(harfbuzz hb.h)
find_package(Freetype 2.11 QUIET)
if(TARGET sprite3d_decoders::harfbuzz AND TARGET Freetype::Freetype AND NOT TARGET sprite3d_decoders::truetype)
    add_library(sprite3d_decoders::truetype INTERFACE IMPORTED)
    target_link_libraries(sprite3d_decoders::truetype INTERFACE sprite3d_decoders::harfbuzz Freetype::Freetype)
endif()
