// Entities that have no link, in a scene where others have, beside the same in a schema without links.
#include <vector>

#include "harness.h"
#include "unlinked.recs.h"

namespace {

template <class Schema, class Fuel, class Parent>
struct sweeping {
    recs::scene<Schema> scene;
    std::vector<recs::entity> unlinked = std::vector<recs::entity>(200'000);

    sweeping() {
        for (int pair = 0; pair < 1'000; ++pair) {
            scene.create(Fuel{}, Parent{scene.create(Fuel{})});
        }
        create();
    }

    void create() {
        for (recs::entity& e : unlinked) {
            e = scene.create(Fuel{100});
        }
    }

    void step() { scene.run(); }
};

template <class... Types>
struct renewing : sweeping<Types...> {
    void step() {
        for (const recs::entity e : this->unlinked) {
            this->scene.destroy(e);
        }
        this->create();
    }
};

template <class... Types>
void add_rows(const std::string& who) {
    bench::add<sweeping<Types...>>("unlinked_sweep/" + who);
    bench::add<renewing<Types...>>("unlinked_renew/" + who);
}

const bool registered = [] {
    add_rows<with_link::Schema, with_link::Fuel, with_link::Parent>("recs");
    add_rows<without_link::Schema, without_link::Fuel, without_link::Parent>("no_link");
    return bench::compare({{"Sweeping entities that have no link",
                            "unlinked_sweep/recs",
                            {"unlinked_sweep/no_link"},
                            bench::goal::time_at_most,
                            1.1},
                           {"Destroying and creating them",
                            "unlinked_renew/recs",
                            {"unlinked_renew/no_link"},
                            bench::goal::time_at_most,
                            1.1}});
}();

}  // namespace
