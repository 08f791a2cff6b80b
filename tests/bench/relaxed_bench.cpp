// Systems over relaxed components beside plain loops, and adding and removing one that holds a string.
#include "recs_contender.h"
#include "relaxed_start.h"

namespace relaxed {
namespace {

template <class Written, class... Read>
struct in_scene {
    recs::scene<Schema> scene;

    explicit in_scene(std::uint32_t count) {
        while (scene.size() < count) {
            scene.create<Written, Read...>();
        }
    }

    void step() { scene.run(); }
    [[nodiscard]] double total() { return bench::weigh<Written>(scene); }
};

template <auto System, class Written, class... Read>
struct in_arrays {
    std::vector<Written> written;
    std::tuple<std::vector<Read>...> read;

    explicit in_arrays(std::uint32_t count) : written(count), read{std::vector<Read>(count)...} {}

    void step() {
        bench::packed_loop<System>(written.size(), nullptr, written.data(),
                                   std::get<std::vector<Read>>(read).data()...);
    }

    [[nodiscard]] double total() const { return bench::sum_of_weights(written); }
};

template <auto System, class... Cs>
void add_system(const std::string& title, const std::string& row) {
    bench::check<in_scene<Cs...>>(row, "recs", bench::sample_size);
    bench::check<in_arrays<System, Cs...>>(row, "hand_loops", bench::sample_size);
    bench::add<in_scene<Cs...>>(row + "recs", bench::million);
    bench::add<in_arrays<System, Cs...>>(row + "hand_loops", bench::million);
    bench::compare({{title, row + "recs", {row + "hand_loops"}, bench::goal::time_at_most, 1.1}});
}

struct with_recs {
    recs::scene<Schema> scene;

    recs::entity create(const Name& name) { return scene.create(Particle{}, name); }
    void remove(recs::entity e) { scene.reset<Name>(e); }
    void add(recs::entity e, Name&& name) { scene.set(e, std::move(name)); }
    const Name& get(recs::entity e) { return scene.get<Name>(e); }
};

const bool registered = [] {
    add_system<advance, Particle>("A system over a class of floats", "relaxed_floats/");
    add_system<drift, Place, Drift>("A system over Eigen vectors", "relaxed_eigen/");
    add_name_rows<with_recs>("recs");
    return bench::compare({
        {"Remove and add a short string", "short_name/recs", bench::peers_of("short_name/"),
         bench::goal::times_faster, 2},
        {"Remove and add a long string", "long_name/recs", bench::peers_of("long_name/"),
         bench::goal::times_faster, 2},
    });
}();

}  // namespace
}  // namespace relaxed
