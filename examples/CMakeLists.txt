include(expect_output.cmake)

if(RECS_BUILD_GENERATOR OR RECS_GEN_EXECUTABLE)
    add_subdirectory(showcase)
    recs_add_subfolders(EXCEPT showcase)
elseif(EXISTS "${CMAKE_CURRENT_SOURCE_DIR}/checked_in")
    add_subdirectory(checked_in)
endif()
