add_executable(two_schemas main.cpp)
# left.h relies on the first of these, and right.h must not take the second for a part of itself.
target_precompile_headers(two_schemas PRIVATE <cfloat> left.h)
