cmake_policy(VERSION 3.22)
include("${CMAKE_CURRENT_LIST_DIR}/../../cmake/recs_fingerprint.cmake")
recs_fingerprint(digest files "${HEADER}" "")
message(STATUS "${digest}")
