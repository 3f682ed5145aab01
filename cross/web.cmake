# WebAssembly, with the Emscripten whose em-config is on the PATH. The libraries and a game must all be built with it,
# since they must agree on SIMD and on the kind of exceptions.

execute_process(COMMAND em-config EMSCRIPTEN_ROOT
    OUTPUT_VARIABLE emscripten_root OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
include("${emscripten_root}/cmake/Modules/Platform/Emscripten.cmake")

set(CMAKE_C_FLAGS_INIT "-msimd128 -fwasm-exceptions")
set(CMAKE_CXX_FLAGS_INIT "-msimd128 -fwasm-exceptions")
# From -O2 on, linking runs wasm-opt, and conda-forge pairs Emscripten 4.0.9 with one that is too old for it.
set(CMAKE_EXE_LINKER_FLAGS_INIT "-O1")
