add_executable(client ../count.cpp)
target_link_libraries(client PRIVATE world)
