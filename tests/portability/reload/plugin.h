#pragma once

#include "farm.recs.h"
#include "recs/io_result.h"
#include "recs/profile.h"

namespace plugin {

using scene = recs::scene<farm::Schema>;

// Too long to lie inside a std::string, so that a missed destructor leaks.
inline const char* long_text() {
    return "a text that has to be allocated";
}

}  // namespace plugin

extern "C" {
plugin::scene* make_scene();
void tick(plugin::scene& scene);
void profile(plugin::scene& scene, recs::profiler<farm::Schema>& profiler);
void leave_work(plugin::scene& scene, recs::entity animal);
bool use_everything(plugin::scene& scene, recs::entity animal);
void misuse(plugin::scene& scene);
void read_level(plugin::scene& scene, recs::io_result& result);
}
