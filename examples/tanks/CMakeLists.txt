# It takes a minute to build, which a quick run of the tests does not have.
if(RECS_BUILD_TESTS AND NOT RECS_SLOW_TESTS)
    return()
endif()

find_package(box2d 2.4 CONFIG QUIET)
find_package(nlohmann_json 3.9 QUIET)
if(NOT TARGET PkgConfig::imgui OR NOT box2d_FOUND OR NOT TARGET nlohmann_json::nlohmann_json)
    message(STATUS "Skipping recs_tanks, which needs Dear ImGui, Box2D 2.4 and nlohmann-json "
                   "(Debian and Ubuntu: apt install libimgui-dev libbox2d-dev nlohmann-json3-dev)")
    recs_skip_showcase_tests(tanks "they need Dear ImGui, Box2D 2.4 and nlohmann-json")
    return()
endif()

add_compile_definitions("TANKS_FOLDER=\"${CMAKE_CURRENT_SOURCE_DIR}\"")
recs_add_showcase(tanks HEADERS tanks.h
    SOURCES clock.cpp main.cpp checks.cpp controls.cpp saves.cpp setup.cpp
            draw/field.cpp draw/ground.cpp draw/panels.cpp rules/physics.cpp rules/ways.cpp
    LIBRARIES recs_showcase_imgui box2d::box2d nlohmann_json::nlohmann_json)
