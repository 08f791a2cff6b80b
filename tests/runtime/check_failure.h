// Turns what goes to the check handler into something that a test can compare.
#pragma once

#include <string>

#include "recs/check.h"

// The handler's message, or an empty string when the call passed every check.
template <class Call>
std::string check_failure(Call&& call) {
    struct failure {
        std::string message;
    };
    const recs::check_handler previous =
        recs::set_check_handler([](const char* message) { throw failure{message}; });
    std::string message;
    try {
        call();
    } catch (const failure& caught) {
        message = caught.message;
    }
    recs::set_check_handler(previous);
    return message;
}
