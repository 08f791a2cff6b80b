cmake_minimum_required(VERSION 3.22)
project(features CXX)

add_subdirectory(settings)
add_subdirectory(world)
add_subdirectory(client)
add_subdirectory(server)
add_subdirectory(elsewhere)

# A target of another directory, with two schemas.
recs_generate(two_schemas HEADERS elsewhere/left.h)
recs_generate(two_schemas HEADERS elsewhere/right.h OUTPUT scenes/right.h OPTIONS --werror -DIN_GENERATOR)
