file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(recs-gen ${sources})
add_executable(recs::recs-gen ALIAS recs-gen)
target_link_libraries(recs-gen PRIVATE recs_generator CLI11::CLI11 nlohmann_json::nlohmann_json
                                       ${CMAKE_THREAD_LIBS_INIT})
set_target_properties(recs-gen PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin"
                      INSTALL_RPATH_USE_LINK_PATH ON)
recs_build_in_batches(recs-gen)

recs_installed_path(include "${RECS_GEN_INSTALL_DIR}" "${CMAKE_INSTALL_INCLUDEDIR}")
set_property(SOURCE locations.cpp PROPERTY COMPILE_DEFINITIONS "RECS_INCLUDE_FROM_EXECUTABLE=\"${include}\""
             "RECS_SOURCE_INCLUDE=\"${PROJECT_SOURCE_DIR}/include\"")
set_property(SOURCE options.cpp PROPERTY COMPILE_DEFINITIONS "RECS_VERSION=\"${PROJECT_VERSION}\"")
