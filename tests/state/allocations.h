// Watches operator new, and makes it fail.
#pragma once

#include <cstddef>

// Since the program began.
std::size_t bytes_allocated();

// The `nth` allocation from now throws std::bad_alloc, where 1 is the next and 0 is none. Those that
// cannot throw do not count.
void fail_allocation(std::size_t nth);

// The same for those that cannot throw, which give null. Returns how many were left to go.
std::size_t refuse_allocation(std::size_t nth);
