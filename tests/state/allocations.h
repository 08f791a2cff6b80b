// What operator new has been asked for since the program began.
#pragma once

#include <cstddef>

std::size_t bytes_allocated();
