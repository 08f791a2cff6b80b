// What differs between compilers and builds.
#pragma once

// The formats of generated header that this runtime can execute. Checked-in headers test these.
#define RECS_OLDEST_HEADER_FORMAT 1
#define RECS_NEWEST_HEADER_FORMAT 2

#ifndef RECS_CHECKS
#ifdef NDEBUG
#define RECS_CHECKS 0
#else
#define RECS_CHECKS 1
#endif
#endif

// RECS_KERNEL keeps one compiled copy of a function, since two copies may round floats differently.
// The others stand before a loop: its iterations do not depend on each other; it is a hot loop that
// may be vectorised; it has a small constant length and should be unrolled whole.
#if defined(__clang__)
#define RECS_KERNEL __attribute__((noinline))
#define RECS_INDEPENDENT_LOOP
#define RECS_VECTOR_LOOP
#define RECS_UNROLL _Pragma("unroll")
#elif defined(__GNUC__) && !defined(__OPTIMIZE__)
// The pragmas would only lengthen each loop's test.
#define RECS_KERNEL __attribute__((noipa))
#define RECS_INDEPENDENT_LOOP
#define RECS_VECTOR_LOOP
#define RECS_UNROLL
#elif defined(__GNUC__)
#define RECS_KERNEL __attribute__((noipa))
#define RECS_INDEPENDENT_LOOP _Pragma("GCC ivdep")
#define RECS_VECTOR_LOOP _Pragma("GCC unroll 4")
#define RECS_UNROLL _Pragma("GCC unroll 16")
#else
#define RECS_KERNEL __declspec(noinline)
#define RECS_INDEPENDENT_LOOP __pragma(loop(ivdep))
#define RECS_VECTOR_LOOP
#define RECS_UNROLL
#endif

#if defined(__GNUC__) || defined(__clang__)
#define RECS_NOINLINE __attribute__((noinline))
#define RECS_COLD __attribute__((noinline, cold))
#define RECS_NONNULL __attribute__((nonnull))
#define RECS_PREFETCH(address) __builtin_prefetch(address)
#define RECS_ASSUME(condition) ((condition) ? void() : __builtin_unreachable())
#else
#define RECS_NOINLINE __declspec(noinline)
#define RECS_COLD __declspec(noinline)
#define RECS_NONNULL
#define RECS_PREFETCH(address) static_cast<void>(address)
#define RECS_ASSUME(condition) __assume(condition)
#endif

// Also with -Og. MSVC tells only which runtime library it uses. The tests set it to cover both ways.
#ifndef RECS_OPTIMISED
#if defined(__OPTIMIZE__) || (defined(_MSC_VER) && !defined(__clang__) && !defined(_DEBUG))
#define RECS_OPTIMISED true
#else
#define RECS_OPTIMISED false
#endif
#endif

// Hot paths rely on inlining to turn the layout into constants. Unoptimised builds only pay for it.
#if defined(__OPTIMIZE__)
#define RECS_INLINE inline __attribute__((always_inline))
#define RECS_INLINE_LAMBDA __attribute__((always_inline))
#elif defined(_MSC_VER)
#define RECS_INLINE __forceinline
#define RECS_INLINE_LAMBDA
#else
#define RECS_INLINE inline
#define RECS_INLINE_LAMBDA
#endif

// For the few small functions that a loop runs for each entity, where a call would cost a debug build as much
// as the system does. Even inlined, each copies its arguments there, so they should not nest.
#if defined(__GNUC__) || defined(__clang__)
#define RECS_ALWAYS_INLINE inline __attribute__((always_inline))
#else
#define RECS_ALWAYS_INLINE __forceinline
#endif

// The width of the compiler's own vector types, where a select is one instruction. Zero takes the portable
// path.
#ifndef RECS_VECTOR_BYTES
#if !defined(__GNUC__) && !defined(__clang__)
#define RECS_VECTOR_BYTES 0
#elif defined(__AVX512F__)
#define RECS_VECTOR_BYTES 64
#elif defined(__AVX2__)
#define RECS_VECTOR_BYTES 32
#elif defined(__SSE4_1__) || defined(__ARM_NEON)
#define RECS_VECTOR_BYTES 16
#else
#define RECS_VECTOR_BYTES 0
#endif
#endif

// The runtime also builds without exceptions.
#if defined(__cpp_exceptions) || defined(_CPPUNWIND)
#define RECS_TRY try
#define RECS_CATCH_ALL catch (...)
#define RECS_RETHROW throw
#else
#define RECS_TRY if constexpr (true)
#define RECS_CATCH_ALL else
#define RECS_RETHROW
#endif
