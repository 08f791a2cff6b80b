// Loads each input as it is and with its checksum mended. docs/save-format.md says how to run it.
#include <cstdlib>

#include "after.recs.h"
#include "before.recs.h"
#include "library.recs.h"
#include "library_changes.recs.h"
#include "links.recs.h"
#include "recs/snapshot.h"
#include "save_bytes.h"
#include "saved.recs.h"
#include "support/invariants.h"
#include "towns.recs.h"
#include "unions.recs.h"

namespace {

void require(bool condition) {
    if (!condition) {
        std::abort();
    }
}

template <class Schema, class Component>
void try_loading(const std::string& bytes) {
    static recs::scene<Schema> scene;
    static recs::scene<Schema> copy;
    const std::uint64_t untouched = recs::checksum(scene);
    if (!load_from(bytes, scene)) {
        require(recs::checksum(scene) == untouched);
        return;
    }
    recs::index in_use = 0;
    for (const recs::entity e : scene.entities()) {
        require(scene.alive(e));
        ++in_use;
    }
    require(in_use == scene.size());
    require(load_from(saved(scene), copy) && recs::checksum(copy) == recs::checksum(scene));
    // Enough for a packed scene to finish the round that it was in.
    for (int tick = 0; tick < 64; ++tick) {
        scene.end_tick();
        copy.end_tick();
    }
    require(recs::checksum(copy) == recs::checksum(scene));
    in_use = scene.size();
    const recs::entity made = scene.template create<Component>();
    require(made == copy.template create<Component>());
    require(scene.destroy(made) == (in_use < scene.capacity()));
}

template <class Schema>
void try_links(const std::string& bytes) {
    static recs::scene<Schema> scene;
    if (load_from(bytes, scene)) {
        require(broken_invariant(scene).empty());
        scene.destroy(scene.entity_at(1));
        require(broken_invariant(scene).empty());
    }
}

// Unread events and unseen changes show only when systems run.
template <class Schema, class Log>
void try_running(const std::string& bytes) {
    static recs::scene<Schema> scene;
    static recs::scene<Schema> copy;
    if (!load_from(bytes, scene)) {
        return;
    }
    require(load_from(saved(scene), copy));
    for (recs::scene<Schema>* const each : {&scene, &copy}) {
        each->template get<Log>() = {};
        each->end_tick();
        each->run();
        each->run();
    }
    require(scene.template get<Log>().text == copy.template get<Log>().text);
    require(scene.dropped_events() == copy.dropped_events());
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    const std::string input(data, size);
    const std::string mended = framed(payload_of(input), size > 8 && data[8] == 1 ? 1 : 2);
    try_loading<before::Schema, before::Body>(input);
    try_loading<before::Schema, before::Body>(mended);
    try_loading<after::Schema, after::Body>(mended);
    try_loading<overlaid::Schema, overlaid::Loot>(mended);
    try_loading<reordered::Schema, reordered::Loot>(mended);
    try_loading<reduced::Schema, reduced::Loot>(mended);
    try_loading<hamlet::Schema, hamlet::Name>(mended);
    try_loading<fixed_town::Schema, fixed_town::Name>(mended);
    try_loading<library::Schema, library::Holders>(mended);
    try_loading<earlier::Schema, earlier::Bag>(mended);
    try_loading<later::Schema, later::Bag>(mended);
    try_running<first_version::Schema, first_version::Log>(mended);
    try_running<second_version::Schema, second_version::Log>(mended);
    try_links<tree_links::Schema>(mended);
    try_links<loose_links::Schema>(mended);
    return 0;
}
