#ifdef RECS_CATCH2_V3
#include <catch2/catch_session.hpp>
#else
#define CATCH_CONFIG_RUNNER
#include <catch2/catch.hpp>
#endif

#include <cstdlib>
#include <iostream>

#include "support/skip.h"

namespace {

// The SKIP_RETURN_CODE of add_test.cmake.
constexpr int skip_status = 77;

bool skipped = false;

}  // namespace

void report_skip(std::string_view reason) {
    std::cout << "skipped: " << reason << '\n';
    skipped = true;
}

int main(int argc, char** argv) {
    Catch::Session session;
#ifndef RECS_CATCH2_V3
    // A filter that matches no case is a failure, as it is in Catch2 3.
    session.configData().warnings = Catch::WarnAbout::NoTests;
#endif
    // Catch2 returns the number of failures, which could be taken for a skip.
    if (session.run(argc, argv) != 0) {
        return EXIT_FAILURE;
    }
    return skipped ? skip_status : EXIT_SUCCESS;
}
