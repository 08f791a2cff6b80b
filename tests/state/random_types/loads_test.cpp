// Random types under random edits: every load is exact or refused.
#include <iterator>
#include <sstream>

#include "random_access.h"
#include "recs/save.h"
#include "recs/snapshot.h"
#include "support/catch.h"

namespace random_types {
namespace {

constexpr std::uint32_t trials = 24;

// A scene in which one entity holds one component, so that only one edit decides each load.
template <class Version>
struct sample {
    sample(std::size_t component, std::uint32_t trial) : small_numbers{trial % 3 == 0} {
        writer source{trial * 1000 + static_cast<std::uint32_t>(component), small_numbers, scene.create()};
        owner = scene.create();
        Version::components[component].write(scene, owner, source);
        values = source.result();
    }

    std::string faults_against(const written& expected, recs::entity holder, std::size_t component,
                               int removed) {
        reader loaded{expected};
        Version::components[component].read(scene, holder, loaded);
        return loaded.faults(removed);
    }

    recs::scene<typename Version::schema> scene;
    bool small_numbers;
    recs::entity owner;
    written values;
};

bool names_a_field(const std::string& message, std::size_t component) {
    const std::size_t start = message.find("'C" + std::to_string(component) + '.');
    return start != std::string::npos && message.find(".f", start) != std::string::npos;
}

template <class Before, class After>
void check_load(std::size_t component, std::uint32_t trial) {
    const change& edit = After::components[component].edit;
    sample<Before> source{component, trial};
    std::stringstream file;
    REQUIRE(recs::save(source.scene, file));

    sample<After> target{component, trial + trials + 1};
    const recs::io_result result = recs::load(target.scene, file);
    INFO(edit.description << ", trial " << trial << ": " << result.message());
    if (!result) {
        CHECK(edit.expected != outcome::loads);
        CHECK(!(edit.expected == outcome::loads_small_numbers && source.small_numbers));
        CHECK(names_a_field(result.message(), component));
        CHECK(target.faults_against(target.values, target.owner, component, -1) == std::string());
        return;
    }
    CHECK(edit.expected != outcome::refused);
    CHECK(target.faults_against(source.values, source.owner, component, edit.removed) == std::string());
    CHECK(result.dropped().empty() == (edit.removed == -1));
    if constexpr (std::is_same_v<Before, After>) {
        CHECK(recs::checksum(target.scene) == recs::checksum(source.scene));
    }
}

template <class Before, class... Edited>
void check_versions(std::tuple<Before, Edited...> /*versions*/) {
    for (std::size_t component = 0; component < std::size(Before::components); ++component) {
        for (std::uint32_t trial = 0; trial < trials; ++trial) {
            check_load<Before, Before>(component, trial);
            (check_load<Before, Edited>(component, trial), ...);
        }
    }
}

}  // namespace

TEMPLATE_LIST_TEST_CASE("a save of random types loads exactly or is refused by name", "[save]",
                        random_seeds) {
    check_versions(TestType{});
}

}  // namespace random_types
