# The generated headers here are never regenerated, so this does not call recs_generate().
recs_add_test(format_tests SOURCES formats_test.cpp format1_full_test.cpp format2_test.cpp
              LABELS formats portability)
