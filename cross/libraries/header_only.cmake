# Libraries that are the same on every platform, and so are copied from the system's -dev packages.

# Installs /usr/include/<folder>. A package's name and its target's may follow.
function(copy_headers folder)
    install(DIRECTORY /usr/include/${folder} DESTINATION include)
    if(ARGN)
        add_library(${folder} INTERFACE)
        install_package(${folder} ${ARGN})
    endif()
endfunction()

function(add_catch2)
    copy_headers(catch2 Catch2 Catch2::Catch2)
endfunction()

function(add_cli11)
    copy_headers(CLI CLI11 CLI11::CLI11)
endfunction()

function(add_fast_float)
    copy_headers(fast_float FastFloat FastFloat::fast_float)
endfunction()

function(add_glm)
    copy_headers(glm glm glm::glm)
endfunction()

function(add_rapidjson)
    copy_headers(rapidjson)
endfunction()

function(add_stb)
    copy_headers(stb)
endfunction()

# Only Assimp includes it. The copy keeps the rest of /usr/include away from the cross compiler.
function(add_utfcpp)
    file(COPY /usr/include/utf8cpp/ DESTINATION utfcpp)
endfunction()
