# Found here, and used by the directories above and beside this one.
if(NOT TARGET recs::recs)
    find_package(recs REQUIRED)
endif()

add_library(world STATIC world.cpp)
recs_generate(world HEADERS world.h)

# All of these come after the call, and one uses the plain signature.
target_link_libraries(world settings)
target_compile_options(world PUBLIC "SHELL:-D FROM_OPTIONS" $<$<CXX_COMPILER_ID:GNU>:-fno-gnu-unique>)
add_compile_definitions(FROM_DIRECTORY)
string(APPEND CMAKE_CXX_FLAGS " -DFROM_FLAGS")
target_compile_definitions(world PRIVATE INSIDE_WORLD)
