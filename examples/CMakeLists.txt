include(expect_output.cmake)

if(RECS_BUILD_GENERATOR OR RECS_GEN_EXECUTABLE)
    recs_add_subfolders()
elseif(EXISTS "${CMAKE_CURRENT_SOURCE_DIR}/checked_in")
    add_subdirectory(checked_in)
endif()
