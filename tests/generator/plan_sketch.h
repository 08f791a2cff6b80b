// Checked models in a few words, for testing the planner without a header to parse.
#pragma once

#include <string>
#include <vector>

#include "schedule/plan.h"

namespace recs::gen::test {

// The components are A, B, C, and P with its children X (whose child is Z) and Y. R and S are
// resources, and W is one that holds a scene pointer. E and F are events. The groups are Early and Late.
//
// A system is its name and then words:
//
//   A  A&  A&&             reads, writes, rejects
//   <A,B&,C&&,P?>          a view with such terms, and recs::with<P>
//   A*  A&*                reads, writes where it is present
//   commands<A>            commands that can set A
//   changed<A> send<E>     and so on: a parameter of recs, by its own name
//   if<R>                  a condition that reads R
//   cursor count commands  those parameters
//   set choose reset       returns its first parameter as const C&, C* or C&&
//   bool once impure late  as they say
//   after:f before:f       an order
//
// System n is on line n of sketch.h, and its word k in column k.
struct sketch {
    explicit sketch(const std::vector<std::string>& systems, std::vector<model::hook> hooks = {});

    // "f g | h", with a bar between stages.
    [[nodiscard]] std::string stages() const;
    // "f+g h | i": a plus fuses, a space puts side by side, and a bar ends a wave.
    [[nodiscard]] std::string waves() const;
    // "f/g:A", for each pair.
    [[nodiscard]] std::string ambiguities() const;
    // Each diagnostic and note on a line, as "line:column message".
    [[nodiscard]] std::string messages() const;

    model::schema schema;
    diagnostics::collector problems;
    schedule::plan plan;
};

model::hook hook_on(model::hook_kind kind, char component);

}  // namespace recs::gen::test
