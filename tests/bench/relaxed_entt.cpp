#include "entt_peer.h"
#include "relaxed_start.h"

namespace relaxed {
namespace {

struct with_entt {
    entt::registry registry;
    entt::storage_for_t<Name>& names = registry.storage<Name>();

    entt::entity create(const Name& name) {
        const entt::entity e = registry.create();
        registry.emplace<Particle>(e);
        names.emplace(e, name);
        return e;
    }

    void remove(entt::entity e) { names.erase(e); }
    void add(entt::entity e, Name&& name) { names.emplace(e, std::move(name)); }
    const Name& get(entt::entity e) { return names.get(e); }
};

const bool registered = (add_name_rows<with_entt>("entt"), true);

}  // namespace
}  // namespace relaxed
