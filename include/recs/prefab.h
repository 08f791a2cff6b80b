// Entities to make copies of. See docs/prefabs.md.
#pragma once
#include "recs/detail/base/macros_begin.h"

#include <cstddef>
#include <cstring>
#include <initializer_list>
#include <memory>
#include <span>
#include <utility>

#include "recs/detail/prefab/capturer.h"
#include "recs/detail/prefab/spawner.h"
#include "recs/scene.h"

namespace recs {
namespace detail {

// A system may spawn before the generated header is included, so all that needs the schema is bound here.
// So is the class of a queued copy, which must not depend on the library that happened to queue it.
struct prefab_contents {
    std::shared_ptr<const entity_batch> batch;
    spawn_result (*copy_in)(std::byte*, const entity_batch&, std::span<const root_value>) = nullptr;
    queued_prefab* (*copy_for_queue)(const prefab_contents&) = nullptr;
    const char* first_component = "";  // Tells schemas apart, even across shared libraries.

    [[nodiscard]] spawn_result spawn(scene_tables tables, std::span<const root_value> values) const {
        const std::shared_ptr<const entity_batch> kept = batch;  // A hook may assign to the prefab.
        return kept != nullptr ? copy_in(tables.base, *kept, values) : spawn_result{};
    }
};

class queued_contents final : public queued_prefab {
public:
    explicit queued_contents(prefab_contents contents) : contents_{std::move(contents)} {}

    static queued_prefab* make(const prefab_contents& contents) { return new queued_contents{contents}; }

    [[nodiscard]] queued_prefab* copy() const override { return make(contents_); }

    // recs::commands does not name its schema, so the compiler could not tell.
    [[nodiscard]] spawn_result spawn(scene_tables tables, std::span<const root_value> values) const override {
        if (std::strcmp(contents_.first_component, tables.row(0).name) != 0) {
            fail("recs: queued spawn: %s", "the prefab is of another schema");
        }
        return contents_.spawn(tables, values);
    }

private:
    prefab_contents contents_;
};

}  // namespace detail

// An entity with all that would be destroyed with it, outside any scene. Copies share their memory.
template <class Schema>
class prefab {
public:
    // False if the handle is not alive, and the prefab is then empty.
    bool capture(const scene<Schema>& source, entity root) {
        *this = source.alive(root) ? detail::prefab_access<Schema>::make(
                                         detail::capturer<Schema>::run(detail::core_of(source), root))
                                   : prefab{};
        return !empty();
    }

    [[nodiscard]] bool empty() const { return contents_.batch == nullptr; }
    // How many entities each copy has.
    [[nodiscard]] index size() const { return empty() ? 0 : static_cast<index>(contents_.batch->size()); }

private:
    friend detail::prefab_access<Schema>;

    detail::prefab_contents contents_;
};

namespace detail {

template <class Schema>
struct prefab_access {
    static const prefab_contents& contents_of(const prefab<Schema>& original) { return original.contents_; }
    static queued_prefab* for_queue(const prefab<Schema>& original) {
        return original.empty() ? nullptr : original.contents_.copy_for_queue(original.contents_);
    }

    static entity spawn(scene_tables tables, const prefab<Schema>& original,
                        std::initializer_list<root_value> values) {
        return original.contents_.spawn(tables, {values.begin(), values.size()}).root;
    }

    static prefab<Schema> make(std::unique_ptr<entity_batch> batch) {
        for (std::size_t position = 0; position != batch->size(); ++position) {
            const std::span<const boxed_value> values{batch->begin_of(position), batch->end_of(position)};
            batch->kinds.push_back(kind_key(
                schema_layout<Schema>::layout, [&](std::size_t i) { return values[i].component; },
                values.size()));
        }
        prefab<Schema> made;
        made.contents_ = {std::move(batch), spawner<Schema>::copy_in, queued_contents::make,
                          schema<Schema>::storage[0].name};
        return made;
    }
};

// Null for an empty one.
template <class Schema>
const entity_batch* batch_of(const prefab<Schema>& original) {
    return prefab_access<Schema>::contents_of(original).batch.get();
}

// The batch has at least one entity.
template <class Schema>
prefab<Schema> prefab_from(std::unique_ptr<entity_batch> batch) {
    return prefab_access<Schema>::make(std::move(batch));
}

}  // namespace detail
}  // namespace recs

#include "recs/detail/base/macros_end.h"
