// Which variables a program and its shared libraries have in common.
//
// GCC makes a *unique* symbol of each inline variable, static member and local static that a library exports,
// and glibc never unloads a library that supplies one. So any of those that is used by address must be
// RECS_PER_LIBRARY. A local static gets that from its function, and a static member may from its class.
// GCC ignores it on a member that is a variable template.
#pragma once

#if defined(__GNUC__) && !defined(__clang__) && defined(__ELF__)
#define RECS_PER_LIBRARY __attribute__((__visibility__("hidden")))
#else
#define RECS_PER_LIBRARY
#endif

// Defines a variable in a header. Shared libraries see one copy, whatever their default visibility.
#if defined(__GNUC__) && defined(__ELF__)
#define RECS_ONE_PER_PROCESS __attribute__((__weak__, __visibility__("default")))
#elif defined(__GNUC__) && !defined(_WIN32)
#define RECS_ONE_PER_PROCESS __attribute__((__visibility__("default"))) inline
#else
#define RECS_ONE_PER_PROCESS inline
#endif

// libstdc++ exports its own constants even under -fvisibility=hidden, and C++ cannot take that back. These
// are the ones that the runtime's calls bring into a library. A name that is not used has no effect.
#if defined(__GNUC__) && !defined(__clang__) && defined(__ELF__) && defined(__PIC__) && !defined(__PIE__)
#define RECS_HIDE(symbol) __asm__(".weak " #symbol "\n.hidden " #symbol)
// std::to_string and std::to_chars
RECS_HIDE(_ZZNSt8__detail18__to_chars_10_implIjEEvPcjT_E8__digits);
RECS_HIDE(_ZZNSt8__detail18__to_chars_10_implImEEvPcjT_E8__digits);
RECS_HIDE(_ZZNSt8__detail18__to_chars_10_implIyEEvPcjT_E8__digits);
// std::from_chars
RECS_HIDE(_ZZNSt8__detail25__from_chars_alnum_to_valILb0EEEhhE7__table);
RECS_HIDE(_ZNSt8__detail31__from_chars_alnum_to_val_tableILb0EE5valueE);
// std::map, and comparing containers
RECS_HIDE(_ZSt19piecewise_construct);
RECS_HIDE(_ZNSt8__detail11__synth3wayE);
// std::span and std::reverse_iterator
RECS_HIDE(_ZNSt6ranges6__cust4dataE);
RECS_HIDE(_ZNSt6ranges6__cust4sizeE);
RECS_HIDE(_ZNSt6ranges6__cust9iter_moveE);
RECS_HIDE(_ZNSt6ranges4_Cpo4dataE);
RECS_HIDE(_ZNSt6ranges4_Cpo4sizeE);
RECS_HIDE(_ZNSt6ranges4_Cpo9iter_moveE);
#undef RECS_HIDE
#endif
