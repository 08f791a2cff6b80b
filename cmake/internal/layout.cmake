# Where things are installed.

include(GNUInstallDirs)

# On Linux bin/recs-gen is cmake/launcher.sh.in, and the program itself is out of the way.
set(RECS_GEN_INSTALL_DIR "${CMAKE_INSTALL_BINDIR}")
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    set(RECS_GEN_INSTALL_DIR "${CMAKE_INSTALL_LIBEXECDIR}/recs")
endif()

# The way from one installed folder to another installed path.
function(recs_installed_path result from to)
    cmake_path(ABSOLUTE_PATH from BASE_DIRECTORY "${CMAKE_INSTALL_PREFIX}")
    cmake_path(ABSOLUTE_PATH to BASE_DIRECTORY "${CMAKE_INSTALL_PREFIX}")
    cmake_path(RELATIVE_PATH to BASE_DIRECTORY "${from}")
    set(${result} "${to}" PARENT_SCOPE)
endfunction()
