// What is allocated, what is resident, and what happens when there is no more. Built without
// sanitizers, which replace the allocator and have memory of their own.
#include <atomic>
#include <cstdlib>
#include <new>
#include <vector>

#include "pasture.recs.h"
#include "recs/thread_pool.h"
#include "runtime/check_failure.h"
#include "support/catch.h"
#include "support/skip.h"

#ifdef __linux__
#include <sys/mman.h>
#include <sys/resource.h>
#include <unistd.h>
#endif

namespace {

std::atomic<long> allocations{0};
std::atomic<bool> heap_is_full{false};

}  // namespace

void* operator new(std::size_t size, const std::nothrow_t&) noexcept {
    ++allocations;
    return heap_is_full ? nullptr : std::malloc(size == 0 ? 1 : size);
}

void* operator new(std::size_t size) {
    if (void* const memory = operator new(size, std::nothrow)) {
        return memory;
    }
    throw std::bad_alloc{};
}

void operator delete(void* memory) noexcept {
    std::free(memory);
}

void operator delete(void* memory, std::size_t) noexcept {
    std::free(memory);
}

TEST_CASE("a steady tick allocates nothing") {
    recs::thread_pool pool(GENERATE(1U, 3U), std::chrono::nanoseconds{0});
    recs::scene<herd::Schema> scene;
    for (int i = 0; i < 15'000; ++i) {
        scene.create(herd::Age{i % 3});
    }
    const auto allocations_in = [&](int ticks) {
        const long before = allocations;
        for (int tick = 0; tick < ticks; ++tick) {
            scene.defer().reset<herd::Rare>(19'000);
            scene.defer().set<herd::Rare>(19'000);
            scene.run(pool);
        }
        return allocations - before;
    };
    CHECK(allocations_in(12) > 0);
    CHECK(allocations_in(6) == 0);
    CHECK(scene.get<herd::Deaths>().total == 90'000);
}

TEST_CASE("a full heap is reported, and leaves the scene usable") {
    recs::scene<herd::Schema> scene;
    scene.create(herd::Age{2});
    const std::string message = check_failure([&] {
        // The heap must work again by the time that the message is copied.
        static recs::check_handler report;
        report = recs::set_check_handler([](const char* text) {
            heap_is_full = false;
            report(text);
        });
        heap_is_full = true;
        scene.run();
    });
    heap_is_full = false;
    CHECK_THAT(message, ContainsSubstring("recs: out of memory: cannot allocate "));
    const recs::entity old = scene.create(herd::Age{2});
    scene.run();
    CHECK_FALSE(scene.alive(old));
}

#ifdef __linux__

namespace {

constexpr std::size_t megabyte = std::size_t{1} << 20U;

// Of a whole array with an element for each slot.
template <class C>
std::size_t resident_bytes(const C& first_slot, recs::index slots = recs::scene<steppe::Schema>::capacity()) {
    const auto page = static_cast<std::size_t>(sysconf(_SC_PAGESIZE));
    auto* const first = const_cast<char*>(reinterpret_cast<const char*>(&first_slot));
    std::vector<unsigned char> pages(sizeof(C) * slots / page);
    REQUIRE(mincore(first - reinterpret_cast<std::uintptr_t>(first) % page, pages.size() * page,
                    pages.data()) == 0);
    std::size_t resident = 0;
    for (const unsigned char state : pages) {
        resident += (state & 1U) * page;
    }
    return resident;
}

}  // namespace

TEST_CASE("resident memory follows the touched slots, and shrink_to_fit gives it back", "[.resident]") {
    recs::scene<steppe::Schema> scene;
    const steppe::Soil& first = scene.get<steppe::Soil>(0);
    scene.set<steppe::Soil, steppe::Dust>(8'000'002);
    scene.run();
    CHECK(scene.get<steppe::Dust>(8'000'002).grains == 3);
    scene.init();
    CHECK(resident_bytes(first) < megabyte);

    for (recs::index i = 0; i < 262'144; ++i) {
        scene.set<steppe::Soil>(i);
    }
    CHECK(resident_bytes(first) >= 16 * megabyte);
    scene.reset_all<steppe::Soil>();
    scene.set<steppe::Soil>(100'000);
    scene.shrink_to_fit();
    CHECK(resident_bytes(first) < megabyte);
}

TEST_CASE("a large component takes memory only for the entities that hold it", "[.resident]") {
    recs::scene<survey::Schema> scene;
    const survey::Terrain& first = scene.get<survey::Terrain>(scene.create<survey::Terrain>());
    scene.set<survey::Terrain>(40);
    CHECK(resident_bytes(first, scene.capacity()) < 3 * megabyte);
    scene.reset<survey::Terrain>(40);
    scene.shrink_to_fit();
    CHECK(resident_bytes(first, scene.capacity()) < 2 * megabyte);
}

TEST_CASE("a scene that never asks for a handle has no generations in memory", "[.resident]") {
    constexpr recs::index slots = 600'000;
    recs::scene<steppe::Schema> scene;
    const std::uint32_t& first = *recs::detail::slots{recs::detail::core_of(scene).tables()}.generations();
    for (recs::index i = 0; i < slots; ++i) {
        scene.set<steppe::Soil, steppe::Dust>(i);
    }
    scene.run();
    scene.reset_all<steppe::Soil>();
    CHECK(resident_bytes(first) == 0);

    for (recs::index i = 0; i < slots; ++i) {
        scene.destroy(scene.entity_at(i));
    }
    CHECK(resident_bytes(first) >= slots * sizeof(first));
}

TEST_CASE("exhausted address space is reported", "[.address_space]") {
    // `ulimit -v` and `ulimit -d`, which both count pages that were never touched.
    const auto limit = GENERATE(RLIMIT_AS, RLIMIT_DATA);
    rlimit before{};
    REQUIRE(getrlimit(limit, &before) == 0);
    const rlimit tight{256 * megabyte, before.rlim_max};
    REQUIRE(setrlimit(limit, &tight) == 0);
    rlimit in_force{};
    getrlimit(limit, &in_force);
    const std::string message = check_failure([] { const recs::scene<steppe::Schema> scene; });
    REQUIRE(setrlimit(limit, &before) == 0);
    if (in_force.rlim_cur != tight.rlim_cur) {
        report_skip("this emulator ignores limits on address space");
        return;
    }
    CHECK_THAT(message, ContainsSubstring("recs: out of memory: cannot reserve ") &&
                            ContainsSubstring("lower the schema's entity_capacity"));
}

#else

TEST_CASE("resident memory and address space", "[.resident][.address_space]") {
    report_skip("these tests use the system calls of Linux");
}

#endif
