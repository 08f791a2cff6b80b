// Systems that add to resources, in a game that uses a little of everything each tick.
#pragma once

#include <algorithm>
#include <stdexcept>
#include <vector>

#include "recs/scene.h"

namespace sums {

struct [[recs::schema(entity_capacity = 20'000, pure)]] Schema {};

struct [[recs::component]] Mass {
    float value = 0;
};
struct [[recs::component]] Marked {};
struct [[recs::component]] Spark {
    recs::entity child;
};
struct [[recs::component]] Ember {};
struct [[recs::event]] Heat {
    float amount = 0;
};

struct [[recs::resource]] Total {
    float mass = 0;
    int merges = 0;
};
struct [[recs::resource]] Lightest {
    float mass = 1e9F;
};
struct [[recs::resource]] Order {
    std::vector<recs::index> firsts;
};

inline void merge(Total& total, const Total& part) {
    total.mass += part.mass;
    ++total.merges;
}

inline void merge(Lightest& total, const Lightest& part) {
    total.mass = std::min(total.mass, part.mass);
}
inline void merge(Order& total, const Order& part) {
    total.firsts.push_back(part.firsts.front());
}

[[recs::system]] inline void weigh(const Mass& mass, recs::reduce<Total, merge>& total,
                                   recs::reduce<Lightest, merge>& lightest) {
    total->mass += mass.value;
    (*lightest).mass = std::min(lightest->mass, mass.value);
}

// An overload, whose signature the generated header must tell from the first.
[[recs::system]] inline void weigh(recs::index i, recs::with<Marked>, recs::reduce<Order, merge>& order) {
    order->firsts.push_back(i);
}

[[recs::system]] inline void glow(recs::entity self, Spark& spark, recs::commands<Ember>& later,
                                  recs::send<Heat>& heat) {
    later.destroy(spark.child);
    spark.child = later.create<Ember>();
    heat.to(self, {1});
    heat.to(spark.child, {1});
}

[[recs::system]] inline void warm(Mass& mass, recs::inbox<Heat> heat) {
    mass.value += heat.front().amount;
}
[[recs::system]] inline void notice(recs::changed<Mass>) {}

// Its list of events lies in the same lanes as the parts above.
struct [[recs::event(relaxed)]] Brittle {
    Brittle() = default;
    Brittle(const Brittle&) { throw std::runtime_error{"brittle"}; }
    Brittle(Brittle&&) = default;
    Brittle& operator=(Brittle&&) = default;
    std::vector<int> shards[4];
};
struct [[recs::component]] Hammer {};

[[recs::system]] inline void shatter(const Hammer&, recs::send<Heat>&, recs::send<Brittle>& pieces) {
    const Brittle original;
    pieces.broadcast(original);
}

}  // namespace sums
