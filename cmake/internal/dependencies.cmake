# Finds what the generator needs. Defines recs::libclang, RECS_LIBCLANG_LIBRARY, and RECS_LIBCLANG_ROOT,
# the LLVM prefix that it came from.

set(RECS_LLVM_ROOT "" CACHE PATH "The LLVM prefix to take libclang from, such as /usr/lib/llvm-19")

function(recs_missing what debian fedora homebrew)
    message(FATAL_ERROR
        "recs-gen needs ${what}, which was not found. Install it:\n"
        "  Debian, Ubuntu:  apt install ${debian}\n"
        "  Fedora:          dnf install ${fedora}\n"
        "  Homebrew:        brew install ${homebrew}\n"
        ${ARGN}
        "A project whose generated headers are checked in can set RECS_BUILD_GENERATOR=OFF instead.")
endfunction()

# The header and the library must come from one prefix, and nothing is cached, so that changing
# RECS_LLVM_ROOT takes effect in an existing build tree.
function(recs_find_libclang)
    if(RECS_LLVM_ROOT)
        set(roots "${RECS_LLVM_ROOT}")
    else()
        cmake_path(CONVERT "$ENV{CMAKE_PREFIX_PATH}" TO_CMAKE_PATH_LIST roots)
        list(PREPEND roots ${CMAKE_PREFIX_PATH})
        foreach(version RANGE 22 14 -1)
            list(APPEND roots /usr/lib/llvm-${version} /usr/lib64/llvm${version} /usr/lib/llvm/${version})
        endforeach()
        list(APPEND roots /opt/homebrew/opt/llvm /usr/local/opt/llvm "$ENV{ProgramFiles}/LLVM"
             ${CMAKE_SYSTEM_PREFIX_PATH})
    endif()

    foreach(root IN LISTS roots)
        unset(recs_header_dir)
        unset(recs_library)
        find_path(recs_header_dir clang-c/Index.h PATHS "${root}/include" NO_DEFAULT_PATH NO_CACHE)
        find_library(recs_library NAMES clang libclang PATHS "${root}/lib" "${root}/lib64" NO_DEFAULT_PATH NO_CACHE)
        if(recs_header_dir AND recs_library)
            message(STATUS "recs: using ${recs_library}")
            add_library(recs::libclang UNKNOWN IMPORTED)
            set_target_properties(recs::libclang PROPERTIES IMPORTED_LOCATION "${recs_library}"
                                  INTERFACE_INCLUDE_DIRECTORIES "${recs_header_dir}")
            set(RECS_LIBCLANG_ROOT "${root}" PARENT_SCOPE)
            set(RECS_LIBCLANG_LIBRARY "${recs_library}" PARENT_SCOPE)
            return()
        endif()
    endforeach()

    set(hint "If it is installed somewhere else, set RECS_LLVM_ROOT to that prefix.\n")
    if(RECS_LLVM_ROOT)
        set(hint "RECS_LLVM_ROOT is ${RECS_LLVM_ROOT}, which lacks include/clang-c/Index.h or lib/libclang.\n")
    endif()
    recs_missing("libclang 14 to 22" libclang-dev clang-devel llvm "${hint}")
endfunction()

recs_find_libclang()

# A parent project may bring its own copy of any of these.
if(NOT TARGET fmt::fmt)
    find_package(fmt QUIET)
    if(NOT fmt_FOUND)
        recs_missing(fmt libfmt-dev fmt-devel fmt)
    endif()
endif()
if(NOT TARGET CLI11::CLI11)
    find_package(CLI11 2 QUIET)
    if(NOT CLI11_FOUND)
        recs_missing("CLI11 2" libcli11-dev cli11-devel cli11)
    endif()
endif()
if(NOT TARGET nlohmann_json::nlohmann_json)
    find_package(nlohmann_json 3 QUIET)
    if(NOT nlohmann_json_FOUND)
        recs_missing("nlohmann-json 3" nlohmann-json3-dev json-devel nlohmann-json)
    endif()
endif()
