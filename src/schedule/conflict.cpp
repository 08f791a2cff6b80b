#include "schedule/conflict.h"

#include <algorithm>
#include <compare>

namespace recs::gen::schedule {
namespace {

enum class change { own_write, flip, write_anywhere };

// One system changes a datum that the other uses. Two systems may clash in several ways, and reports give
// the lowest, comparing these in order. All but `kind` and `data` serve only to break ties.
struct clash {
    conflict_kind kind = conflict_kind::component;
    change how = change::own_write;
    // Through a view, a reader is named before a second writer. Otherwise the second writer comes first.
    bool user_is_named_later = false;
    bool user_reaches_any = false;
    bool changed_by_second = false;
    model::datum data;

    friend auto operator<=>(const clash&, const clash&) = default;
};

std::optional<clash> clash_over_value(const model::use& writer, const model::use& user,
                                      bool changed_by_second) {
    if (!writer.writes() || !(user.writes() || counts_as_read(user))) {
        return std::nullopt;
    }
    const bool through_view = is_through_view(writer) || is_through_view(user);
    return clash{.kind = through_view               ? conflict_kind::view
                         : writer.is_of_component() ? conflict_kind::component
                                                    : conflict_kind::resource,
                 .how = writer.reaches_any() ? change::write_anywhere : change::own_write,
                 .user_is_named_later = through_view ? user.writes() : !user.writes(),
                 .user_reaches_any = user.reaches_any(),
                 .changed_by_second = changed_by_second,
                 .data = writer.data};
}

std::optional<clash> clash_over_presence(const footprint& flipper, const model::use& user,
                                         bool changed_by_second) {
    if (!depends_on_presence(user) || !flipper.flips(user.data)) {
        return std::nullopt;
    }
    return clash{.kind = user.reaches_any() ? conflict_kind::view : conflict_kind::flip,
                 .how = change::flip,
                 .changed_by_second = changed_by_second,
                 .data = user.data};
}

// As if every entity could match both systems.
std::optional<conflict> conflict_over_uses(const footprint& a, const footprint& b) {
    std::optional<clash> lowest;
    const auto consider = [&](const std::optional<clash>& next) {
        if (next && (!lowest || *next < *lowest)) {
            lowest = next;
        }
    };
    for_each_shared_datum(a, b, [&](const model::use& of_a, const model::use& of_b) {
        consider(clash_over_value(of_a, of_b, false));
        consider(clash_over_value(of_b, of_a, true));
    });
    for (const model::use& of_b : b.uses) {
        consider(clash_over_presence(a, of_b, false));
    }
    for (const model::use& of_a : a.uses) {
        consider(clash_over_presence(b, of_a, true));
    }
    return lowest ? std::optional(conflict{lowest->kind, lowest->data}) : std::nullopt;
}

// One sets what the other resets.
std::optional<conflict> opposite_flips(const footprint& a, const footprint& b) {
    for (const auto& component : {a.gained.shared_with(b.lost), b.gained.shared_with(a.lost)}) {
        if (component) {
            return conflict{conflict_kind::flip, model::component_datum(*component)};
        }
    }
    return std::nullopt;
}

bool never_share_an_entity(const model::schema& schema, const entity_filter& a, const entity_filter& b) {
    const auto shuts_out = [&](const entity_filter& one, const entity_filter& other) {
        return std::ranges::any_of(other.required,
                                   [&](std::size_t component) { return excludes(schema, one, component); });
    };
    return shuts_out(a, b) || shuts_out(b, a);
}

}  // namespace

std::optional<conflict> conflict_across_entities(const footprint& a, const footprint& b) {
    const std::optional<conflict> first = conflict_over_uses(a, b);
    const bool crosses =
        first && (first->kind == conflict_kind::resource || first->kind == conflict_kind::view);
    return crosses ? first : std::nullopt;
}

bool would_conflict_on_one_entity(const footprint& a, const footprint& b) {
    return conflict_over_uses(a, b).has_value();
}

std::optional<conflict> any_conflict(const model::schema& schema, const footprint& a, const footprint& b) {
    const std::optional<conflict> over_uses = conflict_over_uses(a, b);
    if (over_uses && over_uses->kind != conflict_kind::component) {
        return over_uses;
    }
    // What is left takes an entity that both systems visit.
    const std::optional<conflict> on_one_entity = over_uses ? over_uses : opposite_flips(a, b);
    return on_one_entity && !never_share_an_entity(schema, a.filter, b.filter) ? on_one_entity : std::nullopt;
}

const model::use* watch_woken_by(const footprint& other, const footprint& watcher) {
    return watcher.find_use([&](const model::use& used) {
        return used.watches() &&
               (other.flips(used.data) || (used.watch == model::watch::changed && other.writes(used.data)));
    });
}

bool changes_life(const footprint& flipper, const footprint& other) {
    return other.filter.tests_life && !(flipper.gained.empty() && flipper.lost.empty());
}

}  // namespace recs::gen::schedule
