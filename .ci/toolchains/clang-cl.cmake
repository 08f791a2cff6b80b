# clang-cl for the MSVC ABI. Microsoft's headers and libraries are in no package, so this reads MinGW's
# headers through clang-cl_prelude.h, and nothing can be linked.
set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR AMD64)
set(CMAKE_CXX_COMPILER clang-cl-22)
set(CMAKE_AR /usr/lib/llvm-22/bin/llvm-lib)
set(CMAKE_RC_COMPILER /usr/lib/llvm-22/bin/llvm-rc)
set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)

execute_process(COMMAND x86_64-w64-mingw32-g++-posix -print-file-name=include/c++ OUTPUT_VARIABLE library
                OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
set(CMAKE_CXX_STANDARD_INCLUDE_DIRECTORIES "${library}" "${library}/x86_64-w64-mingw32")
string(JOIN " " CMAKE_CXX_FLAGS_INIT -fgnuc-version=4.2.1 "-imsvc /usr/x86_64-w64-mingw32/include"
       "/FI\"${CMAKE_CURRENT_LIST_DIR}/clang-cl_prelude.h\"")
include("${CMAKE_CURRENT_LIST_DIR}/no_host_packages.cmake")
