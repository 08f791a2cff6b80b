// A string needs the hooks that flecs's C++ API would give it. A toggle keeps the value, so it does not take
// part.
#include <memory>

#include "flecs_peer.h"
#include "relaxed_start.h"

namespace relaxed {
namespace {

using bench::flecs_storage;

ecs_type_hooks_t hooks_of_name() {
    ecs_type_hooks_t hooks{};
    hooks.ctor = [](void* at, std::int32_t count, const ecs_type_info_t*) {
        std::uninitialized_value_construct_n(static_cast<Name*>(at), count);
    };
    hooks.dtor = [](void* at, std::int32_t count, const ecs_type_info_t*) {
        std::destroy_n(static_cast<Name*>(at), count);
    };
    hooks.move = [](void* to, void* from, std::int32_t count, const ecs_type_info_t*) {
        std::move(static_cast<Name*>(from), static_cast<Name*>(from) + count, static_cast<Name*>(to));
    };
    hooks.move_ctor = [](void* to, void* from, std::int32_t count, const ecs_type_info_t*) {
        std::uninitialized_move_n(static_cast<Name*>(from), count, static_cast<Name*>(to));
    };
    return hooks;
}

template <flecs_storage Storage>
struct with_flecs {
    bench::flecs_world<Particle, Name> world;

    with_flecs() {
        const ecs_type_hooks_t hooks = hooks_of_name();
        ecs_set_hooks_id(world.raw(), world.template id<Name>(), &hooks);
        world.template store<Name>(Storage);
    }

    ecs_entity_t create(const Name& name) {
        const ecs_entity_t e = world.create(world.template table<Particle>(), Particle{});
        add(e, Name{name});
        return e;
    }

    void remove(ecs_entity_t e) { ecs_remove_id(world.raw(), e, world.template id<Name>()); }

    void add(ecs_entity_t e, Name&& name) {
        ::new (ecs_emplace_id(world.raw(), e, world.template id<Name>(), sizeof(Name), nullptr))
            Name{std::move(name)};
    }

    const Name& get(ecs_entity_t e) { return world.template get<Name>(e); }
};

const bool registered = [] {
    bench::for_each_flecs_storage([]<flecs_storage Storage>(const std::string& name) {
        if constexpr (Storage != flecs_storage::toggle) {
            add_name_rows<with_flecs<Storage>>(name);
        }
    });
    return true;
}();

}  // namespace
}  // namespace relaxed
