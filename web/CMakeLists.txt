# The viewer as a static site. What the page needs only for some files lies in on-demand/.
set(site ${sprite3d_BINARY_DIR}/site)

sprite3d_add_executable(s3d-view-page site
    viewer/drops.cpp viewer/drop_handler.cpp viewer/main.cpp viewer/page_shell.cpp viewer/worker_models.cpp)
sprite3d_add_executable(s3d-convert-worker site converter/main.cpp)
_sprite3d_link_as_module(s3d-view-page ${site})
_sprite3d_link_as_module(s3d-convert-worker ${site}/on-demand)
set_target_properties(s3d-view-page PROPERTIES OUTPUT_NAME viewer)
set_target_properties(s3d-convert-worker PROPERTIES OUTPUT_NAME converter)
foreach(target s3d-view-page s3d-convert-worker)
    target_include_directories(${target} PRIVATE .)
    target_link_libraries(${target} PRIVATE sprite3d_viewer)
    target_link_options(${target} PRIVATE --no-entry -sFORCE_FILESYSTEM -sEXPORTED_RUNTIME_METHODS=FS,ccall)
    # For the packs of structured bindings in archive.h.
    target_compile_options(${target} PRIVATE -Wno-c++26-extensions)
endforeach()

# FreeType and HarfBuzz would add a fifth to the first load. With this object, the linker leaves the library's out.
add_library(sprite3d_no_truetype OBJECT ../formats/truetype/typeface.cpp)
sprite3d_configure(sprite3d_no_truetype)
sprite3d_use_private_headers(sprite3d_no_truetype)
target_compile_definitions(sprite3d_no_truetype PRIVATE SPRITE3D_HAS_TRUETYPE=0)
target_link_libraries(sprite3d_no_truetype PRIVATE sprite3d::formats fmt::fmt)
target_link_libraries(s3d-view-page PRIVATE sprite3d_no_truetype)
target_link_libraries(s3d-convert-worker PRIVATE sprite3d_no_truetype)

function(sprite3d_find_page_font variable name folder)
    find_file(${variable} ${name} PATHS /usr/share/fonts/truetype/${folder} NO_CMAKE_FIND_ROOT_PATH REQUIRED)
endfunction()
sprite3d_find_page_font(SPRITE3D_PAGE_FONT Roboto-Regular.ttf roboto/unhinted/RobotoTTF)
sprite3d_find_page_font(SPRITE3D_PAGE_CHINESE_FONT wqy-microhei.ttc wqy)

file(GLOB page CONFIGURE_DEPENDS page/*.css page/*.html page/*.js page/*.svg)
foreach(file IN LISTS page ITEMS ${SPRITE3D_PAGE_FONT} ../models/hero.c3b ../models/hero.png ../LICENSE ../NOTICES.md)
    get_filename_component(name ${file} NAME)
    configure_file(${file} ${site}/${name} COPYONLY)
endforeach()
configure_file(${SPRITE3D_PAGE_CHINESE_FONT} ${site}/on-demand/wqy-microhei.ttc COPYONLY)
configure_file(node_modules/@zip.js/zip.js/index-native.min.js ${site}/on-demand/zip.js COPYONLY)
