// Every place in which the handle of a queued create can be put.
#pragma once

#include <array>
#include <atomic>
#include <map>
#include <memory>
#include <optional>
#include <queue>
#include <set>
#include <stdexcept>
#include <tuple>
#include <variant>
#include <vector>

#include "recs/scene.h"

namespace provisional {

class Boxed {
public:
    Boxed() = default;
    explicit Boxed(recs::entity e) : bits_{e.bits()} {}
    [[nodiscard]] recs::entity get() const { return recs::entity::from_bits(bits_); }

private:
    std::uint64_t bits_ = 0;
};

}  // namespace provisional

template <>
struct recs::codec<provisional::Boxed> {
    static recs::entity encode(const provisional::Boxed& boxed) { return boxed.get(); }
    static provisional::Boxed decode(const recs::entity& e) { return provisional::Boxed{e}; }
};

namespace provisional {

enum class Group { Simulate, Last };
struct [[recs::schema(entity_capacity = 9'000, group_enum = Group, pure)]] Schema {};

struct [[recs::component]] Gun {
    recs::entity last_shot;
    bool loaded = true;
};
struct [[recs::component]] Bullet {
    int speed = 0;
};
struct [[recs::component]] Trail {
    char pad = 0;
    recs::entity of;
};
struct [[recs::component]] Copy {
    recs::entity handle;
};
struct [[recs::component]] Officer {
    recs::entity subordinate;
};
struct [[recs::component]] Barracks {};
struct [[recs::component]] Nest {
    recs::entity egg;
};
struct [[recs::component]] Hen {
    recs::entity chick;
};
struct [[recs::component]] Car {
    int left = 0;
    recs::entity ahead;
};
struct [[recs::resource]] Train {
    recs::entity last;
};
struct [[recs::component]] Cursed {};
struct [[recs::component]] Jammed {};

class [[recs::component(relaxed)]] Secret {
public:
    Secret() = default;
    explicit Secret(recs::entity e) : hidden_{e} {}
    [[nodiscard]] recs::entity get() const { return hidden_.at(0); }

private:
    std::vector<recs::entity> hidden_;
};

struct [[recs::resource(relaxed)]] Roster {
    std::array<recs::entity, 2> pair;
    std::optional<recs::entity> maybe;
    std::variant<int, recs::entity> either;
    std::tuple<int, recs::entity> both;
    std::set<recs::entity> sorted;
    std::map<recs::entity, recs::entity> partners;
    std::priority_queue<recs::entity> heap;
    Boxed boxed;
    std::uint64_t bits = 0;
};

// Neither can be walked safely, and the second would not compile.
struct [[recs::resource(saved = false)]] Jobs {
    std::atomic<bool> locked;
    recs::entity done;
};

struct Body;

struct Bodies {
    Bodies();
    ~Bodies();
    std::map<recs::entity, std::unique_ptr<Body>> by_owner;
};

struct [[recs::resource(saved = false)]] Physics {
    Bodies bodies;
};

struct [[recs::event]] Fired {
    recs::entity bullet;
};
struct [[recs::resource(saved = false)]] Seen {
    std::vector<recs::entity> greeted, named;
};

[[recs::system]] inline void fire(Gun& gun, recs::commands<Bullet, Trail>& later, recs::send<Fired>& fired) {
    if (gun.loaded) {
        gun = {later.create(Bullet{1}), false};
        later.set(gun.last_shot, Bullet{2});
        later.create(Trail{0, gun.last_shot});
        fired.to(gun.last_shot, {gun.last_shot});
    }
}

[[recs::system]] inline void greet(recs::entity self, recs::inbox<Fired> fired, Seen& seen) {
    seen.greeted.push_back(self);
    seen.named.push_back(fired.front().bullet);
}

// Another system, so what it copies is not rewritten.
[[recs::system]] inline void copy(Copy& kept, const Gun& gun) {
    kept.handle = kept.handle == recs::null ? gun.last_shot : kept.handle;
}

[[recs::system]] inline void misuse(const Copy& kept, recs::commands<Bullet>& later) {
    later.destroy(kept.handle);
}

[[recs::system]] inline void recruit(const Barracks&, recs::view<Officer> officers, Roster& roster,
                                     recs::commands<Secret>& later) {
    const recs::entity made = later.create();
    later.set(made, Secret{made});
    officers.each([&](Officer& officer) { officer.subordinate = made; });
    roster = {{recs::null, made}, made, made,        {0, made},  {made},
              {{made, made}},     {},   Boxed{made}, made.bits()};
    roster.heap.push(made);
}

[[recs::on_set]] inline void lay(Nest& nest, recs::commands<Bullet>& later) {
    nest.egg = later.create<Bullet>();
}
// It runs while the create of the handle that it passes on is being applied.
[[recs::on_set]] inline void couple(Car& car, Train& train, recs::commands<Car>& later) {
    if (car.left != 0) {
        train.last = later.create(Car{car.left - 1, train.last});
    }
}
[[recs::on_set]] inline void curse(Cursed&) {
    throw std::runtime_error{"cursed"};
}

[[recs::system(Group::Last)]] inline void hatch(Hen& hen, recs::commands<Bullet>& later) {
    hen.chick = later.create<Bullet>();
}

[[recs::system, recs::impure]] inline void jam(const Gun&, const Jammed&) {
    throw std::runtime_error{"jammed"};
}

}  // namespace provisional
