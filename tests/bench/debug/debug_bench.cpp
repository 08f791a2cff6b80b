// The rows of a debug build, and plain loops that call the same functions. The loops use bare pointers,
// because a vector's operator[] would be a call of its own.
#include <tuple>

#include "frame_loops.h"
#include "signatures_start.h"

namespace signatures {
namespace {

struct arrays {
    std::size_t count;
    std::vector<recs::entity> handles{count};
    std::vector<Velocity> velocities{count};
    std::vector<Wind> winds{count};
    std::vector<Position> positions{count};
    std::vector<Numbered> numbered{count};
    std::vector<Named> named{count};
    std::vector<Heading> headings{count};
    std::vector<Drift> drifts{count};

    arrays(frame::history past, std::uint32_t created) : count{created - created * past.percent_dead / 100} {}

    [[nodiscard]] double total() const {
        return bench::sum_of_weights(positions, numbered, named, headings, drifts);
    }
};

void drift_all(arrays& all) {
    Drift* const drifts = all.drifts.data();
    const Velocity* const velocities = all.velocities.data();
    for (std::size_t i = 0, count = all.count; i < count; ++i) {
        drift(drifts[i], velocities[i]);
    }
}

void move_all(arrays& all) {
    Position* const positions = all.positions.data();
    const Velocity* const velocities = all.velocities.data();
    for (std::size_t i = 0, count = all.count; i < count; ++i) {
        move(positions[i], velocities[i]);
    }
}

void number_all(arrays& all) {
    Numbered* const numbered = all.numbered.data();
    const Velocity* const velocities = all.velocities.data();
    for (std::size_t i = 0, count = all.count; i < count; ++i) {
        number(static_cast<recs::index>(i), numbered[i], velocities[i]);
    }
}

void name_all(arrays& all) {
    const recs::entity* const handles = all.handles.data();
    Named* const named = all.named.data();
    const Velocity* const velocities = all.velocities.data();
    for (std::size_t i = 0, count = all.count; i < count; ++i) {
        name(handles[i], named[i], velocities[i]);
    }
}

void steer_all(arrays& all) {
    Heading* const headings = all.headings.data();
    const Wind* const winds = all.winds.data();
    for (std::size_t i = 0, count = all.count; i < count; ++i) {
        steer(headings[i], winds[i]);
    }
}

// What a range-for costs before a view does anything: each row is a std::tuple.
void move_through_tuples(arrays& all) {
    const recs::entity* const handles = all.handles.data();
    Position* const positions = all.positions.data();
    const Velocity* const velocities = all.velocities.data();
    using row = std::tuple<recs::entity, Position&, const Velocity&>;
    for (std::size_t i = 0, count = all.count; i < count; ++i) {
        auto [e, position, velocity] = row{handles[i], positions[i], velocities[i]};
        move(position, velocity);
    }
}

template <void (*... Loops)(arrays&)>
struct looping : arrays {
    using arrays::arrays;
    void step() { (Loops(*this), ...); }
};

template <class Loops>
void add(const std::string& title, const std::string& work, double target) {
    for (const frame::history past : histories) {
        const std::string row = row_name(work, past);
        const std::string dead = ", " + std::to_string(past.percent_dead) + "% dead";
        bench::check<Loops>(row, "hand_loops", past, sample_size);
        bench::add<Loops>(row + "hand_loops", past, entities);
        bench::compare_schemas(title + dead, row, {row + "hand_loops"}, bench::goal::time_at_most, target,
                               target);
    }
}

const bool registered = [] {
    add<looping<drift_all>>("One impure system", "impure", 2);
    add<looping<move_all>>("One pure system", "pure", 2);
    add<looping<number_all>>("One system with an index", "index", 2);
    add<looping<name_all>>("One system with a handle", "entity", 2);
    add<looping<steer_all>>("One system that returns a component", "output", 2);
    add<looping<move_all, number_all, name_all, steer_all>>("Four systems, fused", "fused", 2);
    add<frame::on_packed_arrays>("The frame", "frame", 2);
    add<looping<move_all>>("`each`", "each", 3);
    add<looping<name_all>>("`each` with a handle", "each_entity", 3);
    add<looping<move_all>>("Range-for", "range_for", 8);
    const std::string row = row_name("range_for", histories[0]);
    bench::add<looping<move_through_tuples>>(row + "tuples", histories[0], entities);
    return bench::compare({{"Tuples alone", row + "tuples", {row + "hand_loops"}}});
}();

}  // namespace
}  // namespace signatures
