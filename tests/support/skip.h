// Catch2 2.13 has no SKIP, and CTest sees only whole programs, so a skip travels as the exit status.
#pragma once

#include <string_view>

// Says that the running case cannot do its work here; return after it. Unless something fails, CTest
// then shows the program as skipped, so give the case a test of its own with recs_add_skippable_test().
void report_skip(std::string_view reason);
