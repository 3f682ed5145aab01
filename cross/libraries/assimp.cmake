# Assimp's importers, without its exporters and its post-processing, which sprite3d does not call.
# It needs pugixml and zlib among the LIBRARIES.

set(ASSIMP_IMPORTERS Collada FBX CACHE STRING "The folders of Assimp's code/AssetLib to build")

# Sets `variable` to the definitions that leave out every importer and every step that is not built.
function(list_assimp_omissions variable)
    file(READ ${source}/code/Common/ImporterRegistry.cpp importers)
    file(READ ${source}/code/Common/PostStepRegistry.cpp steps)
    string(REGEX MATCHALL "ASSIMP_BUILD_NO_[A-Z0-9_]+" omissions "${importers} ${steps}")
    list(REMOVE_DUPLICATES omissions)

    string(TOUPPER "${ASSIMP_IMPORTERS}" kept)
    list(TRANSFORM kept REPLACE BLENDER BLEND)
    list(JOIN kept "|" kept)
    # Assimp's headers do not compile without this step's members.
    list(REMOVE_ITEM omissions ASSIMP_BUILD_NO_ARMATUREPOPULATE_PROCESS)
    # Some importers turn their scenes over with these steps.
    list(FILTER omissions EXCLUDE REGEX "_NO_((${kept})_IMPORTER|(FLIPUVS|FLIPWINDINGORDER|MAKELEFTHANDED)_PROCESS)")
    set(${variable} ${omissions} PARENT_SCOPE)
endfunction()

function(configure_assimp_headers)
    file(STRINGS ${source}/CMakeLists.txt version REGEX "^PROJECT\\(Assimp VERSION")
    string(REGEX MATCH "([0-9]+)\\.([0-9]+)\\.([0-9]+)" version "${version}")
    set(ASSIMP_VERSION_MAJOR ${CMAKE_MATCH_1})
    set(ASSIMP_VERSION_MINOR ${CMAKE_MATCH_2})
    set(ASSIMP_VERSION_PATCH ${CMAKE_MATCH_3})
    set(ASSIMP_PACKAGE_VERSION 0)
    set(GIT_COMMIT_HASH 0)
    configure_file(${source}/revision.h.in assimp/revision.h)
    configure_file(${source}/include/assimp/config.h.in assimp/assimp/config.h)
endfunction()

function(add_assimp)
    list_assimp_omissions(omissions)
    configure_assimp_headers()
    add_static(assimp COLD UNITY INCLUDE . code include ../pugixml/src ../zlib ../zlib/contrib ../zlib/contrib/minizip
        DEFINE ASSIMP_BUILD_NO_EXPORT ASSIMP_BUILD_NO_OWN_ZLIB NOMINMAX
        FILES code/Common/*.cpp code/Material/*.cpp code/PostProcessing/ArmaturePopulate.cpp
            code/PostProcessing/ConvertToLHProcess.cpp code/PostProcessing/ProcessHelper.cpp
            code/PostProcessing/ValidateDataStructure.cpp ../zlib/contrib/minizip/ioapi.c ../zlib/contrib/minizip/unzip.c
        EXCLUDE "Assimp\\.cpp|Bitmap|Exporter")
    set_target_properties(assimp PROPERTIES UNITY_BUILD_MODE GROUP)
    target_include_directories(assimp PRIVATE ${PROJECT_BINARY_DIR}/assimp ${PROJECT_BINARY_DIR}/utfcpp)
    get_target_property(common assimp SOURCES)
    list(FILTER common INCLUDE REGEX "\\.cpp$")

    # Only the registries depend on the choice of importers, so that a new choice compiles little.
    set(registries ${common})
    list(FILTER registries INCLUDE REGEX "Registry\\.cpp$")
    list(REMOVE_ITEM common ${registries})
    set_source_files_properties(${registries} PROPERTIES COMPILE_DEFINITIONS "${omissions}")
    set_source_files_properties(${common} PROPERTIES UNITY_GROUP Common)
    # These include windows.h, whose macros would rename methods in the files after them.
    list(FILTER common INCLUDE REGEX "/Default[A-Za-z]+\\.cpp$")
    set_source_files_properties(${common} PROPERTIES UNITY_GROUP System)

    foreach(importer IN LISTS ASSIMP_IMPORTERS)
        file(GLOB_RECURSE files ${source}/code/AssetLib/${importer}/*.cpp)
        list(FILTER files EXCLUDE REGEX "Export[^/]*$")
        set_source_files_properties(${files} PROPERTIES UNITY_GROUP ${importer})
        target_sources(assimp PRIVATE ${files})
    endforeach()
    # Their names clash with those of FBX's other files.
    set(parsers FBXBinaryTokenizer.cpp FBXImporter.cpp FBXParser.cpp)
    list(TRANSFORM parsers PREPEND ${source}/code/AssetLib/FBX/)
    set_source_files_properties(${parsers} PROPERTIES UNITY_GROUP FBXParsers)

    target_link_libraries(assimp INTERFACE $<INSTALL_INTERFACE:$<INSTALL_PREFIX>/lib/libpugixml.a>
        $<INSTALL_INTERFACE:$<INSTALL_PREFIX>/lib/libz.a>)
    install(DIRECTORY ${source}/include/assimp ${PROJECT_BINARY_DIR}/assimp/assimp DESTINATION include)
    install_package(assimp assimp assimp::assimp)
endfunction()
