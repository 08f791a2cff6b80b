// What a recs::prefab holds, and what a queue keeps of one.
#pragma once

#include <cstddef>
#include <cstring>
#include <memory>
#include <span>
#include <utility>

#include "recs/detail/prefab/entity_batch.h"
#include "recs/detail/scene/queued_prefab.h"

namespace recs::detail {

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

}  // namespace recs::detail
