# Makes the target test_nlohmann_json, if there is that library.

# A cross build is given the headers' folder, because it finds no packages.
set(RECS_NLOHMANN_JSON_INCLUDE_DIR "" CACHE PATH "A folder with nlohmann/json.hpp, used instead of a package")
if(RECS_NLOHMANN_JSON_INCLUDE_DIR)
    add_library(test_nlohmann_json INTERFACE)
    target_include_directories(test_nlohmann_json SYSTEM INTERFACE "${RECS_NLOHMANN_JSON_INCLUDE_DIR}")
else()
    find_package(nlohmann_json 3.9 QUIET)
    if(nlohmann_json_FOUND)
        add_library(test_nlohmann_json INTERFACE)
        target_link_libraries(test_nlohmann_json INTERFACE nlohmann_json::nlohmann_json)
    endif()
endif()
