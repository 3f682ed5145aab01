# The programs that the tests in this folder run in a browser.

sprite3d_add_executable(s3d-tests tests)
sprite3d_use_studio(s3d-tests)
add_subdirectory(render)
target_include_directories(s3d-tests PRIVATE ${sprite3d_SOURCE_DIR}/converter)
target_link_libraries(s3d-tests PRIVATE sprite3d::app sprite3d::import)
_sprite3d_link_as_module(s3d-tests ${sprite3d_BINARY_DIR}/tests/pixels)
foreach(name robot.atlas robot.json robot.png)
    set(file ${sprite3d_SOURCE_DIR}/models/${name})
    target_link_options(s3d-tests PRIVATE "SHELL:--embed-file \"${file}@${file}\"")
endforeach()
target_link_options(s3d-tests PRIVATE -sINVOKE_RUN=0 -sEXPORTED_RUNTIME_METHODS=callMain)
file(WRITE ${sprite3d_BINARY_DIR}/tests/pixels/index.html "<!doctype html><link rel=icon href=data:,>")
