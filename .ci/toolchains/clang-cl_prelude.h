// Reads MinGW's standard library as MinGW would, and leaves what follows with the macros of clang-cl.
#pragma once
#pragma clang system_header

#if __cplusplus >= 202002L
#pragma push_macro("_MSC_VER")
#undef _MSC_VER
#undef __GLIBCXX_TYPE_INT_N_0
#define __STRICT_ANSI__ 1
#define __MINGW32__ 1
#define __MINGW64__ 1
#define __declspec __declspec
#include <bits/stdc++.h>
#undef __MINGW32__
#undef __MINGW64__
#undef __GNUC__
#undef __GNUG__
#undef __forceinline
#pragma pop_macro("_MSC_VER")
#endif
