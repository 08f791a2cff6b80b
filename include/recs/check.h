// Where misuse and exhausted memory are reported.
#pragma once
#include "recs/detail/base/macros_begin.h"

#include <cstddef>
#include <cstdio>
#include <cstdlib>

#include "recs/detail/base/config.h"
#include "recs/detail/base/linkage.h"
#include "recs/entity.h"

namespace recs {

// May throw or end the program. If it returns, the program aborts.
using check_handler = void (*)(const char* message);

namespace detail {

// NOLINTNEXTLINE(misc-definitions-in-headers): it is weak where it is not inline.
RECS_ONE_PER_PROCESS check_handler current_check_handler = nullptr;

template <class... Values>
[[noreturn]] RECS_COLD void fail(const char* format, Values... values) {
    char message[512];
#if defined(__GNUC__)
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wformat-nonliteral"
#endif
    std::snprintf(message, sizeof message, format, values...);
#if defined(__GNUC__)
#pragma GCC diagnostic pop
#endif
    if (current_check_handler != nullptr) {
        current_check_handler(message);
    }
    std::fprintf(stderr, "%s\n", message);
    std::abort();
}

[[noreturn]] inline void fail_out_of_memory(const char* verb, std::size_t bytes) {
    fail("recs: out of memory: cannot %s %llu bytes", verb, static_cast<unsigned long long>(bytes));
}

RECS_INLINE void check_index([[maybe_unused]] const char* call, [[maybe_unused]] const char* type,
                             [[maybe_unused]] index i, [[maybe_unused]] index capacity) {
#if RECS_CHECKS
    if (i >= capacity) [[unlikely]] {
        const bool typed = *type != '\0';
        fail("recs: %s%s%s%s(%u): the index is past the capacity of %u", call, typed ? "<" : "", type,
             typed ? ">" : "", i, capacity);
    }
#endif
}

}  // namespace detail

// Returns the previous handler. Null stands for the default, which prints the message and aborts.
inline check_handler set_check_handler(check_handler handler) {
    const check_handler previous = detail::current_check_handler;
    detail::current_check_handler = handler;
    return previous;
}

}  // namespace recs

#include "recs/detail/base/macros_end.h"
