#include "runtime/random/subject.h"

#include <sstream>
#include <tuple>
#include <utility>

#include "random_schemas.recs.h"
#include "recs/save.h"
#include "recs/snapshot.h"
#include "support/invariants.h"

namespace reference {
namespace {

template <class Names, class = typename Names::components, class = typename Names::resources,
          class = typename Names::events, class = typename Names::lone_systems>
class real_scene;

template <class Names, class... Cs, class... Rs, class... Es, auto... Systems>
class real_scene<Names, std::tuple<Cs...>, std::tuple<Rs...>, std::tuple<Es...>, functions<Systems...>>
    : public subject {
public:
    void set(id c, recs::index i, const fields& data) override {
        std::array{&set_one<Cs>...}[c](scene_, i, data);
    }
    void reset(id c, recs::index i) override { std::array{&reset_one<Cs>...}[c](scene_, i); }
    void write(id c, recs::index i, const fields& data) override {
        std::array{&write_one<Cs>...}[c](scene_, i, data);
    }
    void write_resource(id r, std::uint32_t value) override {
        *std::array{&scene_.template get<Rs>().value...}[r] = value;
    }
    recs::entity create() override { return scene_.template create<>(); }
    void destroy(recs::entity e) override { scene_.destroy(e); }
    void send(id e, const letter& one) override { std::array{&send_one<Es>...}[e](scene_, one); }
    void run(recs::thread_pool* pool) override { pool != nullptr ? scene_.run(*pool) : scene_.run(); }

    void run(std::size_t first, std::size_t last, recs::thread_pool* pool) override {
        const auto from = static_cast<typename Names::group>(first);
        const auto to = static_cast<typename Names::group>(last);
        pool != nullptr ? scene_.run(from, to, *pool) : scene_.run(from, to);
    }

    void run_alone(id s) override {
        id place = 0;
        ((place++ == s ? scene_.template run<Systems>() : void()), ...);
    }

    void end_tick() override { scene_.end_tick(); }
    void pack() override { scene_.pack(); }
    std::deque<recs::entity> take_births() override { return std::exchange(births, {}); }
    void swap_scenes() override { std::swap(scene_, spare_); }
    void capture() override { snapshot_.capture(scene_); }
    void restore() override { snapshot_.restore(scene_); }

    std::optional<std::string> save_and_load([[maybe_unused]] bool into_second_scene) override {
        if constexpr (Names::saves) {
            std::stringstream file;
            const recs::io_result saved = recs::save(scene_, file);
            into_second_scene ? swap_scenes() : void();
            return saved ? recs::load(scene_, file).message() : saved.message();
        } else {
            return std::nullopt;
        }
    }

    [[nodiscard]] bool has_moves_outstanding() const override { return is_moving(scene_); }
    [[nodiscard]] std::vector<recs::index> order() const override { return order_of(scene_); }
    [[nodiscard]] std::string broken() const override { return broken_invariant(scene_); }
    [[nodiscard]] cell at(id c, recs::index i) const override {
        return std::array{&cell_of<Cs>...}[c](scene_, i);
    }
    [[nodiscard]] recs::entity entity_at(recs::index i) const override { return scene_.entity_at(i); }

    [[nodiscard]] summary summarise() const override {
        return {
            {scene_.template count<Cs>()...}, scene_.size(),           {resource<Rs>()...}, {recent<Es>()...},
            scene_.dropped_events(),          scene_.dropped_creates()};
    }

private:
    using scene_type = recs::scene<typename Names::schema>;

    template <class C>
    static C value_of([[maybe_unused]] const fields& data) {
        C made;
        if constexpr (requires { made.link; }) {
            made = {data.value, data.link};
        } else if constexpr (!std::is_empty_v<C>) {
            made = {data.value};
        }
        return made;
    }

    template <class C>
    static void set_one(scene_type& scene, recs::index i, [[maybe_unused]] const fields& data) {
        if constexpr (std::is_empty_v<C>) {
            scene.template set<C>(i);
        } else {
            scene.set(i, value_of<C>(data));
        }
    }

    template <class C>
    static void reset_one(scene_type& scene, recs::index i) {
        scene.template reset<C>(i);
    }

    template <class C>
    static void write_one([[maybe_unused]] scene_type& scene, [[maybe_unused]] recs::index i,
                          [[maybe_unused]] const fields& data) {
        if constexpr (!std::is_empty_v<C>) {
            scene.template get<C>(i) = value_of<C>(data);
        }
    }

    template <class E>
    static void send_one(scene_type& scene, const letter& one) {
        const E event{one.value, one.link};
        one.target == recs::null ? scene.send(event) : scene.send(one.target, event);
    }

    template <class C>
    static cell cell_of(const scene_type& scene, recs::index i) {
        cell found{scene.template has<C>(i), {}};
        if constexpr (!std::is_empty_v<C>) {
            const C& data = scene.template get<C>(i);
            found.data.value = data.value;
            if constexpr (requires { data.link; }) {
                found.data.link = data.link;
            }
        }
        return found;
    }

    template <class R>
    [[nodiscard]] fields resource() const {
        const R& data = scene_.template get<R>();
        return {data.value, data.link, data.sum};
    }

    template <class E>
    [[nodiscard]] std::vector<letter> recent() const {
        std::vector<letter> all;
        for (const auto [target, event] : scene_.template events<E>()) {
            all.push_back({target, event.value, event.link});
        }
        return all;
    }

    scene_type scene_;
    scene_type spare_;
    recs::snapshot<typename Names::schema> snapshot_;
};

template <class Names>
std::unique_ptr<subject> make_subject() {
    return std::make_unique<real_scene<Names>>();
}

template <class... Names>
std::vector<compiled_schema> list_of(std::tuple<Names...>) {
    return {{Names::seed, Names::packed, make_subject<Names>}...};
}

}  // namespace

std::vector<compiled_schema> compiled_schemas() {
    return list_of(random_schemas{});
}

}  // namespace reference
