// Each route by which a managed component comes and goes: as it should run, and with each construction and
// assignment in turn throwing.
#include <array>
#include <functional>
#include <string>
#include <vector>

#include "recs/snapshot.h"
#include "runtime/check_failure.h"
#include "state/save_bytes.h"
#include "support/catch.h"
#include "village_checks.h"

namespace {

template <class Names>
struct village_routes {
    using Schema = typename Names::schema;
    using Name = typename Names::name;
    using Tool = typename Names::tool;
    using Stance = typename Names::stance;
    using Standing = typename Stance::Standing;
    using Crouching = typename Stance::Crouching;
    using Hiding = typename Crouching::Hiding;
    using Shout = typename Names::shout;
    using Token = typename Names::token;
    using Watched = typename Names::watched;
    using Pet = typename Names::pet;
    using Age = typename Names::age;
    using Wish = typename Names::wish;
    using Log = typename Names::log;

    recs::scene<Schema> scene;
    recs::entity ann = scene.create(Name{1}, Tool{2}, Crouching{3}, Watched{4});
    recs::entity bob = scene.create();

    village_routes() {
        scene.flush();
        scene.set(ann, Name{1});
        scene.template get<typename Names::world>() = {&scene, meddle};
    }

    static void meddle(recs::scene<Schema>& scene, recs::entity self, const Wish& wish) {
        if (wish.to_set_own_pet) {
            scene.set(self, Pet{10});
        }
        if (wish.to_reset_own_pet) {
            scene.template reset<Pet>(self);
        }
        if (wish.to_die) {
            scene.destroy(self);
        }
    }

    // The value of the component's counted part, or 0 if it is absent.
    template <class C>
    int value(recs::entity e) {
        const void* const found = scene.template try_get<C>(e);
        return found != nullptr ? static_cast<const Counted*>(found)->value() : 0;
    }

    void set_and_reset() {
        const Name copied{6};
        scene.set(bob, copied);
        scene.set(ann, copied);
        CHECK((value<Name>(bob) == 6 && value<Name>(ann) == 6 && copied.text.value() == 6));
        scene.set(ann, std::move(scene.template get<Name>(ann)));
        scene.template set<Name>(ann);
        CHECK(value<Name>(ann) == 6);
        scene.ref(bob).set(Tool{7, std::make_unique<int>(8)});
        CHECK(*scene.template get<Tool>(bob).handle == 8);
        scene.template reset<Name, Tool>(bob);
        scene.template set<Name, Token>(bob);
        CHECK((scene.template has<Name>(bob) && value<Name>(bob) == 0));
        scene.set(recs::index{9000}, Name{9});
        scene.set(std::array{ann, bob}, copied);
        scene.template reset_all<Name>();
        CHECK(scene.template count<Name>() == 0);
    }

    void cascades() {
        scene.template set<Hiding>(bob);
        CHECK((value<Stance>(bob) == 5 && scene.template has<Crouching>(bob)));
        scene.template set<Standing>(ann);
        CHECK_FALSE(scene.template has<Crouching>(ann));
        scene.template reset<Stance>(ann);
        scene.set(ann, Crouching{6});
        CHECK((value<Stance>(ann) == 5 && value<Crouching>(ann) == 6));
        scene.template reset_all<Stance>();
    }

    void create_and_destroy() {
        Name lent{6};
        const recs::entity twice = scene.create(lent, Age{}, Name{7}, Tool{8, std::make_unique<int>()});
        CHECK((value<Name>(twice) == 7 && lent.text.value() == 6));
        const recs::entity displaced = scene.create(Crouching{1}, Standing{}, Stance{2});
        CHECK((!scene.template has<Crouching>(displaced) && value<Stance>(displaced) == 2));
        const recs::entity brought_back = scene.create(Crouching{3}, Standing{}, Hiding{});
        CHECK((value<Crouching>(brought_back) == 3 && value<Stance>(brought_back) == 5));
        std::array<recs::entity, 3> many;
        scene.template create_many<Tool, Hiding, Watched>(many);
        CHECK(scene.template count<Tool>() == 5);
        scene.destroy(many);
        scene.destroy(ann);
        CHECK(scene.template get<Log>().unwatched == 4);
    }

    void results_and_transients() {
        scene.set(ann, Wish{.to_shout = true, .to_stand = true});
        scene.set(bob, Wish{.to_stand = true, .to_be_watched = true});
        scene.template set<Age>(bob);
        scene.run();
        CHECK((scene.template count<Shout>() == 0 && scene.template count<Tool>() == 0));
        CHECK(
            (scene.template has<Standing>(ann) && value<Stance>(bob) == 5 && scene.template has<Token>(bob)));
        CHECK((value<Watched>(bob) == 8 && value<Name>(bob) == 8 && !scene.template has<Watched>(ann)));
    }

    void system_that_reaches_the_scene() {
        const auto wishing = [&](Wish wish, bool has_pet) {
            return has_pet ? scene.create(wish, Pet{1}) : scene.create(wish);
        };
        const recs::entity adopts = wishing({.to_adopt = true}, false);
        const recs::entity sets = wishing({.to_adopt = true, .to_set_own_pet = true}, false);
        const recs::entity declines = wishing({.to_set_own_pet = true}, false);
        const recs::entity resets = wishing({.to_adopt = true, .to_reset_own_pet = true}, true);
        wishing({.to_adopt = true, .to_die = true}, false);
        wishing({.to_adopt = true, .to_die = true}, true);
        scene.run();
        CHECK((value<Pet>(adopts) == 9 && value<Pet>(sets) == 9 && !scene.template has<Pet>(declines)));
        CHECK((scene.template has<Pet>(resets) && scene.template count<Pet>() == 3));
    }

    void commands_applied_and_skipped() {
        auto later = scene.defer();
        const Name copied{6};
        later.set(ann, copied);
        later.set(bob, Tool{7, std::make_unique<int>(8)});
        later.template set<Hiding>(bob);
        later.create(Age{3}, copied, Standing{}, Tool{9});
        later.template create<Token, Crouching>();
        later.destroy(ann);
        later.set(ann, Name{10});
        scene.set(bob, Wish{.to_breed = true, .to_forget = true});
        scene.run();
        CHECK((*scene.template get<Tool>(bob).handle == 8 && scene.size() == 4 &&
               scene.template count<Tool>() == 3));
    }

    void commands_dropped() {
        scene.defer().set(ann, Name{6});
        scene.defer().create(Tool{7});
        scene.init();
        CHECK(census::all().alive() == 0);
        recs::scene<Schema> other;
        other.defer().create(Name{8});
        other.create(Watched{9}, Tool{10});
    }

    void snapshots() {
        recs::snapshot<Schema> before;
        scene.defer().create(Name{6}, Tool{7});
        scene.defer().set(bob, Tool{8});
        before.capture(scene);
        const Name* const kept = &scene.template get<Name>(ann);
        scene.set(ann, Name{9});
        scene.template set<Standing>(ann);
        scene.set(bob, Name{10});
        before.restore(scene);
        CHECK((kept->text.value() == 1 && value<Crouching>(ann) == 3 && !scene.template has<Name>(bob)));
        scene.flush();
        // What is not saved is gone. Its commands have no values, and yet the same effect on all the rest.
        CHECK((scene.size() == 3 && scene.template count<Name>() == 2 && scene.template count<Tool>() == 2));
        CHECK((!scene.template has<Tool>(ann) && value<Tool>(bob) == 0));
        before.capture(scene);
        recs::scene<Schema> other;
        before.restore(other);
        CHECK(recs::checksum(other) == recs::checksum(scene));
    }

    void loads() {
        scene.template set<Token>(bob);
        const std::string bytes = saved(scene);
        const std::uint64_t sum = recs::checksum(scene);
        scene.set(ann, Name{9});
        scene.template set<Standing>(ann);
        scene.set(bob, Name{10});
        scene.defer().set(bob, Name{11});
        const bool loaded = load_from(bytes, scene);
        CHECK((loaded && recs::checksum(scene) == sum && value<Crouching>(ann) == 3 &&
               !scene.template has<Tool>(ann)));
    }

    void shrink_and_move() {
        scene.template reset<Tool>(ann);
        scene.shrink_to_fit();
        recs::scene<Schema> other;
        other.create(Name{6});
        other = std::move(scene);
        scene = std::move(other);
        CHECK(value<Name>(ann) == 1);
    }

    using route = std::pair<const char*, void (village_routes::*)()>;
    static constexpr route all[] = {
        {"set and reset", &village_routes::set_and_reset},
        {"cascades", &village_routes::cascades},
        {"create and destroy", &village_routes::create_and_destroy},
        {"results and transients", &village_routes::results_and_transients},
        {"a system that reaches the scene", &village_routes::system_that_reaches_the_scene},
        {"commands applied and skipped", &village_routes::commands_applied_and_skipped},
        {"commands dropped", &village_routes::commands_dropped},
        {"snapshots", &village_routes::snapshots},
        {"loads", &village_routes::loads},
        {"shrink and move", &village_routes::shrink_and_move}};
};

// Whether the nth step threw.
bool fails_at(std::size_t nth, const std::function<void()>& work) {
    census::all().fail_at(nth);
    bool thrown = false;
    try {
        work();
    } catch (const planned_failure&) {
        thrown = true;
    }
    // No exception is swallowed.
    REQUIRE(thrown == (census::all().fail_at(0) == 0));
    return thrown;
}

}  // namespace

TEMPLATE_TEST_CASE("each route constructs and destroys exactly once, wherever a constructor throws", "",
                   village::names, packed_village::names) {
    using routes = village_routes<TestType>;
    for (const auto& each : routes::all) {
        std::size_t nth = 0;
        for (bool thrown = true; thrown;) {
            ++nth;
            CAPTURE(each.first, nth);
            {
                routes game;
                thrown = fails_at(nth, [&] { (game.*each.second)(); });
                REQUIRE(present_objects(game.scene) <= census::all().alive());
                game.scene.run();
                REQUIRE(has_exactly_its_objects(game.scene));
                CHECK(game.template value<typename routes::Name>(
                          game.scene.create(typename routes::Name{12})) == 12);
            }
            REQUIRE(census::all().alive() == 0);
            REQUIRE(census::all().faults() == 0);
        }
        CHECK(nth > 2);
    }
}

TEST_CASE("a value is constructed in its slot, and a command moves it") {
    using namespace village;
    recs::scene<Schema> scene;
    const recs::entity e = scene.create();
    CHECK(census::all().alive() == 0);
    const std::size_t before = census::all().constructions();
    scene.set<Name>(e);
    scene.create<Name>();
    CHECK(census::all().constructions() == before + 2);

    Name given{3};
    scene.defer().set(e, std::move(given));
    CHECK(given.text.value() == Counted::moved_from);  // NOLINT(bugprone-use-after-move)
    scene.flush();
    CHECK(scene.get<Name>(e).text.value() == 3);
}

TEST_CASE("a create that throws makes no entity, and one that is dropped destroys its values") {
    using namespace village;
    recs::scene<Schema> scene;
    CHECK(fails_at(2, [&] { scene.create<Age, Name, Tool>(); }));
    CHECK(scene.size() == 0);
    while (scene.create() != recs::null) {
    }
    scene.defer().create(Name{1}, Tool{2});
    scene.flush();
    CHECK(scene.dropped_creates() == 1);
    CHECK(census::all().alive() == 0);
}

TEST_CASE("get of an absent managed component goes to the check handler") {
    using namespace village;
    recs::scene<Schema> scene;
    const recs::entity e = scene.create();
    const std::string expected =
        "recs: get<village::Name>(index 0): it is absent, and so has no value; use try_get or has";
    CHECK(check_failure([&] { static_cast<void>(scene.get<Name>(e)); }) == expected);
    CHECK(check_failure([&] { static_cast<void>(std::as_const(scene).get<Name>(e.index())); }) == expected);
    CHECK(scene.try_get<Name>(e) == nullptr);
}

TEST_CASE("a packed scene moves each value with its entity, wherever a move throws") {
    using namespace packed_village;
    std::size_t nth = 0;
    for (bool thrown = true; thrown;) {
        CAPTURE(++nth);
        recs::scene<Schema> scene;
        std::vector<recs::entity> all;
        for (int i = 0; i < 24; ++i) {
            all.push_back(scene.create());
            i % 2 == 0 ? scene.set(all.back(), Name{i}) : scene.set(all.back(), Tool{i});
            i % 3 == 0 ? scene.set(all.back(), Pet{i}) : false;
        }
        const std::vector<recs::index> before = order_of(scene);
        thrown = fails_at(nth, [&] { scene.pack(); });
        REQUIRE(has_exactly_its_objects(scene));
        scene.pack();
        CHECK(order_of(scene) != before);
        for (int i = 0; i < 24; ++i) {
            const recs::entity e = all[static_cast<std::size_t>(i)];
            REQUIRE((i % 2 == 0 ? scene.get<Name>(e).text : scene.get<Tool>(e).wear).value() == i);
            REQUIRE((i % 3 != 0 || scene.get<Pet>(e).tricks.value() == i));
        }
        REQUIRE(has_exactly_its_objects(scene));
    }
    CHECK(nth > 24);
}
