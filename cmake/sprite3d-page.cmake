# sprite3d_add_page(<target> [TITLE <text>] [DESTINATION <folder>] [FILES <file or folder>...] [BASE_DIR <folder>])
#
# In a build for the web, makes a program a static site: index.html, with its code and one file of data beside it, in
# DESTINATION, by default "site" in the current binary folder. FILES are relative to BASE_DIR, by default the current
# source folder, and the program finds them under those relative paths. In any other build it does nothing.

cmake_policy(PUSH)
cmake_policy(VERSION 3.25)

# Makes a program a JavaScript module, whose default export starts it.
function(_sprite3d_link_as_module target folder)
    set_target_properties(${target} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${folder}")
    # The stack is that of a desktop's main thread, for which the limits on depth are set.
    target_link_options(${target} PRIVATE
        -sEXPORT_ES6 -sENVIRONMENT=web,worker -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=8MB -sDYNAMIC_EXECUTION=0
        $<$<CONFIG:MinSizeRel,Release>:-Wl$<COMMA>--compress-relocations$<COMMA>--strip-all>)
endfunction()

function(sprite3d_add_page target)
    cmake_parse_arguments(PARSE_ARGV 1 given "" "BASE_DIR;DESTINATION;TITLE" "FILES")
    if(given_UNPARSED_ARGUMENTS)
        message(FATAL_ERROR "sprite3d_add_page: ${given_UNPARSED_ARGUMENTS} follows no keyword")
    endif()
    if(NOT EMSCRIPTEN)
        return()
    endif()
    if(NOT given_DESTINATION)
        set(given_DESTINATION site)
    endif()
    if(NOT given_TITLE)
        set(given_TITLE ${target})
    endif()
    get_filename_component(base "${given_BASE_DIR}" ABSOLUTE BASE_DIR "${CMAKE_CURRENT_SOURCE_DIR}")
    get_filename_component(destination "${given_DESTINATION}" ABSOLUTE BASE_DIR "${CMAKE_CURRENT_BINARY_DIR}")

    _sprite3d_link_as_module(${target} "${destination}")
    set_target_properties(${target} PROPERTIES OUTPUT_NAME game)
    foreach(name IN LISTS given_FILES)
        set(files "${base}/${name}")
        if(IS_DIRECTORY "${files}")
            file(GLOB_RECURSE files CONFIGURE_DEPENDS "${files}/*")
        endif()
        set_property(TARGET ${target} APPEND PROPERTY LINK_DEPENDS ${files})
        target_link_options(${target} PRIVATE "SHELL:--preload-file \"${base}/${name}@/${name}\"")
    endforeach()
    string(REPLACE "&" "&amp;" title "${given_TITLE}")
    string(REPLACE "<" "&lt;" title "${title}")
    configure_file("${CMAKE_CURRENT_FUNCTION_LIST_DIR}/sprite3d-page.html" "${destination}/index.html" @ONLY)
    configure_file("${CMAKE_CURRENT_FUNCTION_LIST_DIR}/sprite3d-page.js" "${destination}/page.js" COPYONLY)
endfunction()

cmake_policy(POP)
