# fire.recs.h is in the repository, so this builds without libclang or recs-gen. After changing a marked
# declaration, build the target recs_checked_in_recs_update on a machine that has them.
cmake_minimum_required(VERSION 3.22)
project(checked_in CXX)

if(NOT TARGET recs::recs)
    find_package(recs REQUIRED)
endif()

add_executable(recs_checked_in main.cpp)
recs_generate(recs_checked_in HEADERS fire.h PREGENERATED fire.recs.h)
