# What `cmake --install` and CPack deliver. Every part finds the others by relative path, so the
# prefix can be moved.

include(CMakePackageConfigHelpers)

set(config_dir "${CMAKE_INSTALL_DATADIR}/cmake/recs")
set(staging "${PROJECT_BINARY_DIR}/package")
set(program "recs-gen${CMAKE_EXECUTABLE_SUFFIX}")

install(TARGETS recs EXPORT recs-targets)
install(EXPORT recs-targets NAMESPACE recs:: DESTINATION "${config_dir}")
install(DIRECTORY include/ DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")
install(FILES cmake/recs-gdb.py DESTINATION "${CMAKE_INSTALL_DATADIR}/recs")
install(FILES LICENSE README.md DESTINATION "${CMAKE_INSTALL_DOCDIR}" OPTIONAL)
install(DIRECTORY docs DESTINATION "${CMAKE_INSTALL_DOCDIR}" OPTIONAL)

recs_installed_path(generator_from_config "${config_dir}" "${CMAKE_INSTALL_BINDIR}/${program}")
configure_file(cmake/recs-config.cmake.in "${staging}/recs-config.cmake" @ONLY)
write_basic_package_version_file("${staging}/recs-config-version.cmake" COMPATIBILITY SameMinorVersion ARCH_INDEPENDENT)
install(FILES "${staging}/recs-config.cmake" "${staging}/recs-config-version.cmake" cmake/recs_check.cmake
              cmake/recs_fingerprint.cmake cmake/recs_flags.cmake cmake/recs_generate.cmake cmake/recs_inputs.cmake
        DESTINATION "${config_dir}")

if(RECS_BUILD_GENERATOR)
    install(TARGETS recs-gen DESTINATION "${RECS_GEN_INSTALL_DIR}")

    file(REAL_PATH "${RECS_LIBCLANG_LIBRARY}" libclang)
    if(libclang MATCHES "libclang(-|\\.so\\.)([0-9]+)")
        set(libclang_major ${CMAKE_MATCH_2})
        set(libclang_packages "libclang1-${libclang_major} libclang-common-${libclang_major}-dev")
        set(CPACK_DEBIAN_PACKAGE_DEPENDS "libclang-common-${libclang_major}-dev")
    else()
        set(libclang_packages libclang-dev)
    endif()
    if(NOT RECS_GEN_INSTALL_DIR STREQUAL CMAKE_INSTALL_BINDIR)
        recs_installed_path(generator_from_launcher "${CMAKE_INSTALL_BINDIR}" "${RECS_GEN_INSTALL_DIR}/${program}")
        configure_file(cmake/launcher.sh.in "${staging}/recs-gen" @ONLY)
        install(PROGRAMS "${staging}/recs-gen" DESTINATION "${CMAKE_INSTALL_BINDIR}")
    endif()
endif()

if(PROJECT_IS_TOP_LEVEL)
    set(CPACK_GENERATOR TGZ)
    find_program(RECS_DPKG_SHLIBDEPS dpkg-shlibdeps)
    if(WIN32)
        set(CPACK_GENERATOR ZIP)
    elseif(RECS_DPKG_SHLIBDEPS)
        list(APPEND CPACK_GENERATOR DEB)
    endif()
    set(CPACK_PACKAGE_CONTACT "The recs authors")
    set(CPACK_PACKAGE_DESCRIPTION "The header-only C++20 runtime, the generator recs-gen, and recs_generate() for CMake.")
    set(CPACK_RESOURCE_FILE_LICENSE "${PROJECT_SOURCE_DIR}/LICENSE")
    set(CPACK_STRIP_FILES ON)
    set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
    set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ${RECS_BUILD_GENERATOR})
    set(CPACK_SOURCE_IGNORE_FILES "/\\\\.git" "^${PROJECT_SOURCE_DIR}/build")
    include(CPack)
endif()
