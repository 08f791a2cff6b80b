# The layer that the showcases share, and recs_add_showcase().
find_package(SDL2 2.0.18 QUIET CONFIG)
find_package(PkgConfig QUIET)
if(PKG_CONFIG_FOUND AND NOT CMAKE_CROSSCOMPILING)
    pkg_check_modules(stb QUIET IMPORTED_TARGET GLOBAL stb)
    pkg_check_modules(imgui QUIET IMPORTED_TARGET GLOBAL imgui)
endif()

function(recs_skip_showcase_tests name reason)
    if(RECS_BUILD_TESTS)
        recs_add_skipped_test(showcase_${name} "${reason}" showcase_${name})
    endif()
endfunction()

# recs_add_showcase(<name> HEADERS <header>... SOURCES <file>... [LIBRARIES <target>...]) makes recs_<name>.
function(recs_add_showcase name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "HEADERS;SOURCES;LIBRARIES")
    if(TARGET recs_showcase)
        add_executable(recs_${name} ${arg_SOURCES})
        target_link_libraries(recs_${name} PRIVATE recs_showcase ${arg_LIBRARIES})
        recs_generate(recs_${name} HEADERS ${arg_HEADERS})
        if(RECS_BUILD_TESTS AND TARGET recs-gen)
            recs_add_script_tests(showcase_${name} SCRIPTS "${PROJECT_SOURCE_DIR}/tests/showcases/${name}.sh"
                                  ENVIRONMENT "SHOWCASE=$<TARGET_FILE:recs_${name}>")
        else()
            recs_skip_showcase_tests(${name} "they need RECS_BUILD_GENERATOR=ON")
        endif()
    else()
        recs_skip_showcase_tests(${name} "they need SDL2 and stb")
    endif()
endfunction()

if(NOT SDL2_FOUND OR NOT TARGET PkgConfig::stb)
    message(STATUS "Skipping the showcases, which need SDL2 and stb "
                   "(Debian and Ubuntu: apt install libsdl2-dev libstb-dev pkg-config)")
    return()
endif()

add_library(recs_showcase STATIC bloom.cpp image.cpp options.cpp show.cpp window.cpp)
target_link_libraries(recs_showcase PUBLIC recs::recs SDL2::SDL2 PRIVATE PkgConfig::stb)
target_compile_definitions(recs_showcase PUBLIC SDL_MAIN_HANDLED)
if(NOT MSVC)
    # Unoptimised, a million balls are not playable and the tests take minutes.
    target_compile_options(recs_showcase PUBLIC $<$<CONFIG:Debug>:-O1> -fno-math-errno)
endif()

if(TARGET PkgConfig::imgui)
    add_library(recs_showcase_imgui STATIC imgui_overlay.cpp)
    target_link_libraries(recs_showcase_imgui PUBLIC recs_showcase PkgConfig::imgui)
endif()
