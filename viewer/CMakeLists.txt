# All of s3d-view but its entry, so that tests and the page can drive it.
add_library(sprite3d_viewer STATIC
    exhibits/flat_exhibits.cpp
    exhibits/model_exhibit.cpp
    exhibits/model_lights.cpp
    exhibits/model_overlay.cpp
    exhibits/model_panels.cpp
    exhibits/model_tree.cpp
    exhibits/particle_exhibit.cpp
    exhibits/shading.cpp
    exhibits/spine_exhibit.cpp
    files/file_list.cpp
    files/file_watch.cpp
    files/loader.cpp
    files/saving.cpp
    gui/finger_mouse.cpp
    gui/gui.cpp
    gui/texture_view.cpp
    gui/typeface.cpp
    gui/widgets.cpp
    stage/ground.cpp
    stage/lighting.cpp
    stage/orbit_camera.cpp
    stage/stage.cpp
    stage/timeline.cpp
    window/commands.cpp
    window/menus.cpp
    window/side_panels.cpp
    window/timeline_panel.cpp
    window/viewer_window.cpp
    window/workspace.cpp)
sprite3d_configure(sprite3d_viewer)
target_include_directories(sprite3d_viewer PUBLIC .)
target_link_libraries(sprite3d_viewer PUBLIC sprite3d::app sprite3d_cli imgui::imgui)
if(EMSCRIPTEN)
    # The page in web/ has the rest.
    return()
endif()
target_sources(sprite3d_viewer PRIVATE
    files/import_probe.cpp
    pictures.cpp
    view_options.cpp
    window/desktop_shell.cpp
    window/messages.cpp
    window/open_dialog.cpp)

sprite3d_add_executable(s3d-view bin main.cpp)
target_link_libraries(s3d-view PRIVATE sprite3d_viewer)
