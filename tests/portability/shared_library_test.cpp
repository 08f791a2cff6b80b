#include <utility>

#include "plugin.h"
#include "support/catch.h"

namespace {

void use_from_both_sides(plugin::scene& animals) {
    animals.set<herd::Age>(3, {100});
    animals.set<herd::Startled>(3);
    plugin::tick(animals);
    plugin::startle(animals, 100'000);
    CHECK(animals.has<herd::Startled>(100'000));
    animals.run();

    CHECK(animals.get<herd::Age>(3).ticks == 102);
    CHECK(animals.get<herd::Age>(100'000).ticks == 8);
    CHECK(animals.count<herd::Startled>() == 0);
    CHECK(animals.get<herd::Log>().startled == std::vector<recs::index>{3, 100'000});
}

}  // namespace

TEST_CASE("a scene that a shared library made is used and destroyed by the program") {
    use_from_both_sides(*plugin::make_scene());
}

TEST_CASE("a scene that the program made is used and destroyed by a shared library") {
    auto animals = std::make_unique<plugin::scene>();
    use_from_both_sides(*animals);
    plugin::dispose(std::move(animals));
}

#ifndef _WIN32
TEST_CASE("a program and a shared library have one check handler") {
    const recs::check_handler own = [](const char*) {};
    const recs::check_handler previous = recs::set_check_handler(own);
    CHECK(plugin::exchange_handler(nullptr) == own);
    CHECK(recs::set_check_handler(previous) == nullptr);
}
#endif
