// Compilers do not know the recs:: attributes and would warn about each one.
//
// GCC 12 and later can ignore the one namespace. Other compilers can only drop the whole warning,
// which hides typos in other attributes too: define RECS_KEEP_ATTRIBUTE_WARNINGS to keep it.
#pragma once

#if defined(__GNUC__) && !defined(__clang__) && __GNUC__ >= 12
#pragma GCC diagnostic ignored_attributes "recs::"
#elif defined(RECS_KEEP_ATTRIBUTE_WARNINGS)
#elif defined(__clang__)
#pragma clang diagnostic ignored "-Wunknown-attributes"
#elif defined(__GNUC__)
#pragma GCC diagnostic ignored "-Wattributes"
#elif defined(_MSC_VER)
#pragma warning(disable : 5030)
#endif
