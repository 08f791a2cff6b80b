// The generated header asserts that its capacity is what the compiler makes of this one, so it compiles only
// if the generator read the compiler's own standard library.
#pragma once

#if __has_include(<format>)
#include <format>
#endif

#include "recs/scene.h"

#ifdef _LIBCPP_VERSION
struct [[recs::schema(entity_capacity = _LIBCPP_VERSION)]] Schema {};
#elif defined(_GLIBCXX_RELEASE)
struct [[recs::schema(entity_capacity = _GLIBCXX_RELEASE)]] Schema {};
#else
struct [[recs::schema(entity_capacity = _MSVC_STL_VERSION)]] Schema {};
#endif
