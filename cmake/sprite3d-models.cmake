# sprite3d_convert_models(<target> DESTINATION <folder> MODELS <file or pattern>...
#                         [BASE_DIR <folder>] [FORMAT c3b|c3t|glb|gltf|obj] [OPTIONS <option>...])
#
# Makes a target that converts each model when it, or any file that its last conversion read, has changed. MODELS are
# relative to BASE_DIR, by default the current source folder, and keep their subfolders below DESTINATION, which is
# relative to the current binary folder. A pattern such as props/*.fbx covers subfolders too. Paths in OPTIONS start
# from the current source folder. The converter is SPRITE3D_CONVERT, or else that of this build, or else on the PATH.

cmake_policy(PUSH)
cmake_policy(VERSION 3.25)

# Makes the extension at the end of a pattern match in either case, since 3ds Max writes .FBX and other tools .fbx.
function(_sprite3d_ignore_extension_case pattern result)
    if(pattern MATCHES "^(.*[.])([A-Za-z0-9]+)$")
        set(pattern "${CMAKE_MATCH_1}")
        string(REGEX MATCHALL "." letters "${CMAKE_MATCH_2}")
        foreach(letter IN LISTS letters)
            string(TOLOWER "${letter}" lower)
            string(TOUPPER "${letter}" upper)
            string(APPEND pattern "[${lower}${upper}]")
        endforeach()
    endif()
    set(${result} "${pattern}" PARENT_SCOPE)
endfunction()

function(sprite3d_convert_models target)
    cmake_parse_arguments(PARSE_ARGV 1 given "" "BASE_DIR;DESTINATION;FORMAT" "MODELS;OPTIONS")
    if(given_UNPARSED_ARGUMENTS OR NOT given_DESTINATION OR NOT given_MODELS)
        message(FATAL_ERROR "sprite3d_convert_models: expected a target, DESTINATION <folder> and MODELS <file>...")
    endif()
    if(NOT given_FORMAT)
        set(given_FORMAT c3b)
    elseif(NOT given_FORMAT MATCHES "^(c3b|c3t|glb|gltf|obj)$")
        message(FATAL_ERROR "sprite3d_convert_models: FORMAT is ${given_FORMAT}, not c3b, c3t, glb, gltf or obj")
    endif()
    if(TARGET s3d-convert AND NOT SPRITE3D_CONVERT AND NOT CMAKE_CROSSCOMPILING)
        set(converter $<TARGET_FILE:s3d-convert>)
    else()
        find_program(SPRITE3D_CONVERT s3d-convert REQUIRED DOC "The converter, built for this machine")
        set(converter "${SPRITE3D_CONVERT}")
    endif()
    get_filename_component(base "${given_BASE_DIR}" ABSOLUTE BASE_DIR "${CMAKE_CURRENT_SOURCE_DIR}")
    get_filename_component(destination "${given_DESTINATION}" ABSOLUTE BASE_DIR "${CMAKE_CURRENT_BINARY_DIR}")

    set(inputs "")
    foreach(model IN LISTS given_MODELS)
        get_filename_component(found "${model}" ABSOLUTE BASE_DIR "${base}")
        if(model MATCHES "[*]")
            _sprite3d_ignore_extension_case("${found}" pattern)
            file(GLOB_RECURSE found CONFIGURE_DEPENDS "${pattern}")
        endif()
        if(NOT found)
            message(FATAL_ERROR "sprite3d_convert_models: nothing in ${base} matches ${model}")
        endif()
        list(APPEND inputs ${found})
    endforeach()
    list(REMOVE_DUPLICATES inputs)
    # No dependency file can name an options file that is yet to be made.
    file(GLOB_RECURSE options_files CONFIGURE_DEPENDS "${base}/s3d-convert.options")

    set(outputs "")
    foreach(input IN LISTS inputs)
        file(RELATIVE_PATH name "${base}" "${input}")
        if(name MATCHES "^[.][.]/" OR IS_ABSOLUTE "${name}")
            message(FATAL_ERROR "sprite3d_convert_models: ${input} is not below BASE_DIR, which is ${base}")
        endif()
        cmake_path(REPLACE_EXTENSION name LAST_ONLY ${given_FORMAT} OUTPUT_VARIABLE output)
        set(depfile "${CMAKE_CURRENT_BINARY_DIR}/CMakeFiles/${target}.dir/${output}.d")
        if("${destination}/${output}" IN_LIST outputs)
            message(FATAL_ERROR "sprite3d_convert_models: ${name} is not the only model that would become ${output}")
        endif()
        list(APPEND outputs "${destination}/${output}")
        # The build tool has chosen what is due, and --force lets a newer converter count too.
        add_custom_command(OUTPUT "${destination}/${output}"
            COMMAND "${converter}" "${input}" "${destination}/${output}" --force --depfile "${depfile}" ${given_OPTIONS}
            DEPENDS "${input}" "${converter}" ${options_files}
            DEPFILE "${depfile}"
            WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}"
            COMMENT "Converting ${name}"
            VERBATIM)
    endforeach()
    add_custom_target(${target} ALL DEPENDS ${outputs})
endfunction()

cmake_policy(POP)
