// Where a packed scene puts its entities, and that no call can tell.
#include <algorithm>
#include <tuple>

#include "runtime/check_failure.h"
#include "runtime/packing/townsfolk.h"
#include "support/catch.h"

using namespace town;
using scene_type = recs::scene<Schema>;

TEST_CASE("pack() leaves each kind in one piece, and every handle with its own data") {
    const std::size_t count = GENERATE(5U, 3'000U, 8'950U, 9'000U);
    const bool deaths = GENERATE(false, true);
    CAPTURE(count, deaths);
    scene_type scene;
    const auto handles = in_town::add(scene, count);
    if (deaths) {
        destroy_one_in(3, scene, handles);
    }
    const auto kinds = in_town::kinds_of(scene, handles);
    const std::uint32_t hooks = scene.get<Records>().hooks;
    scene.pack();
    CHECK(broken_invariant(scene).empty());
    CHECK(in_town::pieces(scene) <= 4);
    CHECK((in_town::kinds_of(scene, handles) == kinds));
    CHECK(scene.get<Records>().hooks == hooks);

    const auto packed = order_of(scene);
    scene.pack();
    end_ticks(scene, 200);
    scene.run();
    CHECK((order_of(scene) == packed));
    CHECK(scene.get<Records>().misnamed == 0);
}

TEST_CASE("a full scene is sorted by ticks and by pack(), though its kinds must share words") {
    recs::scene<hamlet::Schema> scene;
    const auto handles = in_hamlet::add(scene, scene.capacity());
    const auto kinds = in_hamlet::kinds_of(scene, handles);
    GENERATE(false, true) ? scene.pack() : end_ticks(scene, 128);
    CHECK(in_hamlet::pieces(scene) == 4);
    CHECK((in_hamlet::kinds_of(scene, handles) == kinds));
    CHECK(scene.create() == recs::null);
    scene.destroy(handles[100]);
    const recs::entity heir = scene.create<hamlet::Ill>();
    CHECK((heir.index() == handles[100].index() && heir != handles[100]));
    CHECK(broken_invariant(scene).empty());
}

TEST_CASE("an index names the same entity in every call, however it was made") {
    scene_type scene;
    for (recs::index i = 0; i < 9'000; i += 7) {
        scene.set(i, Name{i});
        if (i % 2 == 0) {
            scene.set(i, Purse{i * 3});
        }
    }
    const recs::entity last = scene.entity_at(8'995);
    scene.defer().set(recs::index{14}, Purse{1});
    scene.defer().set<Ill>(last);
    scene.defer().set(recs::index{1}, Name{1});
    scene.pack();
    CHECK(in_town::pieces(scene) == 2);
    CHECK((scene.entity_at(8'995) == last && scene.entity_at(1) == recs::null));
    scene.run();
    CHECK((scene.get<Purse>(14).coins == 1 && scene.has<Ill>(8'995) && scene.entity_at(1).index() == 1));
    CHECK(scene.get<Records>().misnamed == 0);
    CHECK(scene.get<Purse>(7).coins == Purse{}.coins);
    CHECK(scene.get<Purse>(28).coins == 84);

    const auto rich = scene.view<const Purse>();
    CHECK((rich.contains(28) && !rich.contains(7) && !rich.contains(last)));
    CHECK((rich.try_get<Purse>(28)->coins == 84 && rich.try_get<Purse>(scene.entity_at(42))->coins == 126));
    CHECK((scene.destroy(last) && !scene.has<Name>(8'995)));
    CHECK(broken_invariant(scene).empty());
}

TEST_CASE("create fills the holes of its own kind, wherever that kind has gone") {
    scene_type scene;
    const auto handles = in_town::add(scene, 3'000);
    scene.create(Name{}, Purse{});
    scene.pack();
    const auto victim = std::find_if(handles.begin() + 500, handles.end(),
                                     [&](recs::entity e) { return in_town::kind_of(scene, e) == 1; });
    const Name* const place = &scene.get<Name>(*victim);
    scene.destroy(*victim);
    CHECK(&scene.get<Name>(scene.create(Purse{}, Sprite{}, Greeted{}, Name{})) == place);
}

TEST_CASE("init() ends every handle and puts the indices back in order") {
    scene_type scene;
    destroy_one_in(2, scene, in_town::add(scene, 2'000));
    const auto handles = in_town::add(scene, 2'000);
    scene.pack();
    scene.init();
    const auto order = order_of(scene);
    CHECK(std::is_sorted(order.begin(), order.end()));
    in_town::add(scene, 9'000);
    CHECK(std::none_of(handles.begin(), handles.end(), [&](recs::entity e) { return scene.alive(e); }));
    CHECK(broken_invariant(scene).empty());
}

TEST_CASE("kinds past the limit lose their gaps, and keep their data") {
    using tags = std::tuple<zoo::T0, zoo::T1, zoo::T2, zoo::T3, zoo::T4, zoo::T5, zoo::T6, zoo::T7, zoo::T8,
                            zoo::T9, zoo::T10>;
    recs::scene<zoo::Schema> scene;
    // Calls f(tag, whether the number's bit asks for it).
    const auto for_each_tag = [](std::uint32_t number, auto f) {
        std::apply([&](auto... tag) { ((f(tag, number % 2 == 1), number /= 2), ...); }, tags{});
    };
    std::vector<recs::entity> handles;
    for (std::uint32_t number = 0; number < scene.capacity(); ++number) {
        const recs::entity e = handles.emplace_back(scene.create(zoo::Number{number}));
        for_each_tag(number, [&](auto tag, bool wanted) { return wanted && scene.set(e, tag); });
        if (number % 300 == 0) {
            scene.set<zoo::Cage>(e);
            scene.get<zoo::Cage>(e).bars[1'499] = number;
        }
    }
    destroy_one_in(5, scene, handles);
    const bool by_ticks = GENERATE(false, true);
    by_ticks ? end_ticks(scene, 128) : scene.pack();
    REQUIRE(broken_invariant(scene).empty());

    const zoo::Number* const first = &std::get<1>(*scene.view<zoo::Number>().begin());
    const zoo::Number* next = first;
    std::size_t faults = 0;
    scene.view<zoo::Number>().each([&](recs::entity e, const zoo::Number& number) {
        // Ticks may leave whole words empty between the runs that they keep.
        const bool follows = &number == next || (by_ticks && (&number - first) % 64 == 0);
        next = &number + 1;
        faults += follows && handles[number.value] == e ? 0U : 1U;
        for_each_tag(number.value,
                     [&]<class T>(T, bool wanted) { faults += scene.has<T>(e) == wanted ? 0U : 1U; });
        const zoo::Cage* const cage = scene.try_get<zoo::Cage>(e);
        faults +=
            (cage != nullptr && cage->bars[1'499] == number.value) == (number.value % 300 == 0) ? 0U : 1U;
    });
    CHECK(faults == 0);
    scene.pack();
    const auto packed = order_of(scene);
    scene.pack();
    CHECK((order_of(scene) == packed));
}

TEST_CASE("pack() moves nothing in another schema, and is refused inside a hook") {
    recs::scene<fixed_town::Schema> fixed;
    const auto handles = in_fixed_town::add(fixed, 500);
    const fixed_town::Name* const place = &fixed.get<fixed_town::Name>(handles[250]);
    fixed.pack();
    end_ticks(fixed, 128);
    CHECK(&fixed.get<fixed_town::Name>(handles[250]) == place);

    recs::scene<zoo::Schema> scene;
    scene.get<zoo::Keeper>().on_arrival = [&] { scene.pack(); };
    CHECK(check_failure([&] { scene.create<zoo::Visitor>(); }) == "recs: pack(): called inside a hook");
}
