add_executable(server ../count.cpp)
target_link_libraries(server PRIVATE world)
