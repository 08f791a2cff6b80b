// Address space that reads as zero and takes memory only where it is written. WebAssembly has none, so
// there it is all memory from the start.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>

#include "recs/check.h"

#ifdef _WIN32
// Declared here because <windows.h> would leak its macros into every user.
#ifdef _WIN64
#define RECS_WIN32_SIZE unsigned long long
#else
#define RECS_WIN32_SIZE unsigned long
#endif
struct _MEMORY_BASIC_INFORMATION;
extern "C" {
__declspec(dllimport) RECS_WIN32_SIZE __stdcall VirtualQuery(const void*, _MEMORY_BASIC_INFORMATION*,
                                                             RECS_WIN32_SIZE);
__declspec(dllimport) void* __stdcall VirtualAlloc(void*, RECS_WIN32_SIZE, unsigned long, unsigned long);
__declspec(dllimport) int __stdcall VirtualFree(void*, RECS_WIN32_SIZE, unsigned long);
}
#undef RECS_WIN32_SIZE
#elif defined(__EMSCRIPTEN__)
#include <emscripten/heap.h>
#include <malloc.h>

#include <cstdlib>
// Not every allocator has it.
extern "C" struct mallinfo mallinfo() __attribute__((weak));
#else
#include <sys/mman.h>
#include <unistd.h>
#endif

namespace recs::detail::pages {

inline constexpr std::size_t smallest_size = 4096;

#ifdef _WIN32

inline constexpr unsigned long mem_commit = 0x1000, mem_reserve = 0x2000, mem_decommit = 0x4000,
                               mem_release = 0x8000, read_write = 0x04;

inline std::size_t size() {
    return smallest_size;
}
inline void* try_reserve(std::size_t bytes) {
    return VirtualAlloc(nullptr, bytes, mem_reserve, read_write);
}
inline void release(std::byte* first, std::size_t) {
    VirtualFree(first, 0, mem_release);
}

inline bool try_commit(std::byte* first, std::size_t bytes) {
    return bytes == 0 || VirtualAlloc(first, bytes, mem_commit, read_write) != nullptr;
}

// What was committed is committed again, empty, because the user may hold a reference into it.
inline bool try_drop(std::byte* first, std::size_t bytes) {
    struct {
        void *base, *allocation_base;
        unsigned long allocation_protection;
        std::size_t bytes;
        unsigned long state, protection, type;
    } region{};
    while (bytes != 0) {
        if (VirtualQuery(first, reinterpret_cast<_MEMORY_BASIC_INFORMATION*>(&region), sizeof region) == 0) {
            return false;
        }
        const std::size_t part = region.bytes < bytes ? region.bytes : bytes;
        if (region.state == mem_commit &&
            (VirtualFree(first, part, mem_decommit) == 0 || !try_commit(first, part))) {
            return false;
        }
        first += part;
        bytes -= part;
    }
    return true;
}

#elif defined(__EMSCRIPTEN__)

inline std::size_t size() {
    return smallest_size;
}

// Unless memory may grow, an allocation that fails ends the program with a message that names no cause.
inline bool can_fit(std::size_t bytes) {
    const std::size_t never_used = emscripten_get_heap_max() - *emscripten_get_sbrk_ptr();
    const std::size_t needed = bytes + 2 * smallest_size;  // For alignment, and the allocator's records.
    return needed <= never_used || &::mallinfo == nullptr || needed - never_used <= ::mallinfo().fordblks;
}

inline void* try_reserve(std::size_t bytes) {
    const std::size_t whole = (bytes + smallest_size - 1) / smallest_size * smallest_size;
    void* const first = can_fit(whole) ? std::aligned_alloc(smallest_size, whole) : nullptr;
    return first == nullptr ? nullptr : std::memset(first, 0, whole);
}
inline void release(std::byte* first, std::size_t) {
    std::free(first);
}
inline bool try_commit(std::byte*, std::size_t) {
    return true;
}
inline bool try_drop(std::byte*, std::size_t) {
    return false;
}

#else

inline std::size_t size() {
    return static_cast<std::size_t>(sysconf(_SC_PAGESIZE));
}

// Where huge pages are the default, one touched slot would take 2 MB.
inline void avoid_huge([[maybe_unused]] void* first, [[maybe_unused]] std::size_t bytes) {
#ifdef MADV_NOHUGEPAGE
    madvise(first, bytes, MADV_NOHUGEPAGE);
#endif
}

inline void* map(void* where, std::size_t bytes, int flags) {
#ifdef MAP_NORESERVE
    flags |= MAP_NORESERVE;
#endif
    void* const first = mmap(where, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANON | flags, -1, 0);
    if (first == MAP_FAILED) {  // NOLINT(performance-no-int-to-ptr)
        return nullptr;
    }
    avoid_huge(first, bytes);
    return first;
}

inline void* try_reserve(std::size_t bytes) {
    return map(nullptr, bytes, 0);
}
inline void release(std::byte* first, std::size_t bytes) {
    munmap(first, bytes);
}
inline bool try_commit(std::byte*, std::size_t) {
    return true;
}

inline bool try_drop(std::byte* first, std::size_t bytes) {
#ifdef __linux__
    avoid_huge(first, bytes);
    return madvise(first, bytes, MADV_DONTNEED) == 0;
#else
    return map(first, bytes, MAP_FIXED) != nullptr;  // Elsewhere madvise may keep the old contents.
#endif
}

#endif

inline constexpr std::size_t huge_size = std::size_t{2} << 20U;

// A hint: `boundary` ends a huge page's worth that is in use, and the next is likely to follow.
inline void use_huge_around([[maybe_unused]] std::byte* boundary, [[maybe_unused]] bool next_too) {
#if defined(__linux__) && defined(MADV_HUGEPAGE)
    constexpr int collapse = 25;  // MADV_COLLAPSE: older headers lack it, and older kernels refuse it.
    madvise(boundary - huge_size, next_too ? 2 * huge_size : huge_size, MADV_HUGEPAGE);
    madvise(boundary - huge_size, huge_size, collapse);
#endif
}

// Must precede the first access to a range.
inline void commit(std::byte* first, std::size_t bytes) {
    if (!try_commit(first, bytes)) {
        fail_out_of_memory("commit", bytes);
    }
}

inline constexpr const char* scene_advice =
    " for a scene; lower the schema's entity_capacity or the size of its components"
#ifdef __EMSCRIPTEN__
    ", or link with -sALLOW_MEMORY_GROWTH and enough -sMAXIMUM_MEMORY"
#endif
    ;

// Reserves `bytes`, of which the first `committed` are ready for use. `advice` ends the message of a failure.
inline std::byte* reserve(std::size_t bytes, std::size_t committed, const char* advice = "") {
    constexpr const char* refusal = "recs: out of memory: cannot %s %llu bytes%s";
    auto* const first = static_cast<std::byte*>(try_reserve(bytes));
    if (first == nullptr) {
        fail(refusal, "reserve", static_cast<unsigned long long>(bytes), advice);
    }
    if (!try_commit(first, committed)) {
        release(first, bytes);
        fail(refusal, "commit", static_cast<unsigned long long>(committed), advice);
    }
    return first;
}

// Zeroes a range and gives back the pages that lie wholly inside it.
inline void discard(std::byte* first, std::size_t bytes) {
    const auto zero = [](std::byte* from, std::size_t length) {
        commit(from, length);
        std::memset(from, 0, length);
    };
    const std::size_t page = size();
    const std::size_t head = (page - reinterpret_cast<std::uintptr_t>(first) % page) % page;
    const std::size_t whole = bytes > head ? (bytes - head) / page * page : 0;
    if (whole != 0 && try_drop(first + head, whole)) {
        zero(first, head);
        zero(first + head + whole, bytes - head - whole);
    } else {
        zero(first, bytes);
    }
}

// The same for a table, which must stay ready for use.
inline void zero_committed(void* first, std::size_t bytes) {
    discard(static_cast<std::byte*>(first), bytes);
    commit(static_cast<std::byte*>(first), bytes);
}

}  // namespace recs::detail::pages
