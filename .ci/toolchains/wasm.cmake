# Emscripten, from the path. The tests need threads, exceptions, this machine's files and variables, and room.
execute_process(COMMAND em-config EMSCRIPTEN_ROOT OUTPUT_VARIABLE emscripten OUTPUT_STRIP_TRAILING_WHITESPACE
                COMMAND_ERROR_IS_FATAL ANY)
include("${emscripten}/cmake/Modules/Platform/Emscripten.cmake")

set(CMAKE_CXX_FLAGS_INIT "-pthread -fwasm-exceptions -sSUPPORT_LONGJMP=wasm")
string(JOIN " " CMAKE_EXE_LINKER_FLAGS_INIT -sPROXY_TO_PTHREAD -sEXIT_RUNTIME -sNODERAWFS -sSTACK_SIZE=8MB
       -sDEFAULT_PTHREAD_STACK_SIZE=2MB -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=4GB -Wno-pthreads-mem-growth
       "--pre-js \"${CMAKE_CURRENT_LIST_DIR}/wasm_environment.js\"")

# Every program is linked again when that script changes. CMake reads a toolchain file more than once.
if(NOT TARGET wasm_environment)
    add_library(wasm_environment INTERFACE IMPORTED)
    set_property(TARGET wasm_environment PROPERTY INTERFACE_LINK_DEPENDS "${CMAKE_CURRENT_LIST_DIR}/wasm_environment.js")
    link_libraries(wasm_environment)
endif()
