// Lists the records and enums inside components and resources, with their fields.
#include <fmt/core.h>

#include <map>
#include <set>

#include "check/aliases.h"
#include "check/context.h"
#include "check/unions.h"

namespace recs::gen::check {
namespace {

using model::field_kind;
using unchecked::library;
using unchecked::type_kind;

field_kind kind_of(const unchecked::type& type) {
    switch (type.kind) {
    case type_kind::boolean:
        return field_kind::boolean;
    case type_kind::index:
    case type_kind::integer:
        return field_kind::integer;
    case type_kind::floating:
        return field_kind::floating;
    case type_kind::enumeration:
        return field_kind::enumeration;
    case type_kind::array:
        return field_kind::array;
    case type_kind::record:
        return field_kind::record;
    default:
        return field_kind::other;
    }
}

// A way to a type: how people and how a compiler are told which it is.
struct type_path {
    unchecked::type_id type = 0;
    std::string member;
    std::string code;
};

class shape_resolver {
public:
    shape_resolver(const context& ctx, model::program& program)
        : ctx_(ctx), program_(program), unions_(ctx) {}

    void run() {
        for (declaration_id id = 0; id < ctx_.states.size(); ++id) {
            const declaration_state& state = ctx_.states[id];
            if (state.index && (state.role == role::component || state.role == role::resource)) {
                enqueue({ctx_.declaration(id).type, "", ctx_.declaration(id).code});
            }
        }
        for (std::size_t next = 0; next < queue_.size();) {
            add(type_path(queue_[next++]));
        }
        for (const auto& [place, type] : fully_public_) {
            program_.records[place].needs_layout |= unions_.is_inside_mixed(type);
        }
    }

private:
    struct draft {
        model::record_shape shape;
        std::string scope;                          // Its code, fit to stand before "::".
        std::map<std::string, std::string> owners;  // From a name in saves to the field that has it.
        std::size_t mixed_unions = 0;
        bool hides_member = false;
    };

    void enqueue(type_path route) {
        if (seen_.insert(route.type).second) {
            queue_.push_back(std::move(route));
        }
    }

    model::shape name(const type_path& route) {
        const unchecked::type& type = ctx_.type(route.type);
        // Template arguments are spelt differently by each libclang, and on each platform.
        std::string display = type.name;
        if (type.name.empty() || type.from_template || displays_.contains(display)) {
            display =
                fmt::format("{} in {}", type.name.empty() ? "the unnamed type" : type.name, route.member);
        }
        displays_.insert(display);
        return {std::move(display), route.code};
    }

    void add(const type_path& route) {
        const unchecked::type& type = ctx_.type(route.type);
        if (type.kind == type_kind::enumeration) {
            model::enum_shape& shape = program_.enums.emplace_back();
            static_cast<model::shape&>(shape) = name(route);
            for (const unchecked::enumerator& each : type.enumerators) {
                shape.enumerators.push_back(each.name);
            }
            return;
        }
        draft record;
        static_cast<model::shape&>(record.shape) = name(route);
        record.scope = route.code.substr(route.code.find(':'));
        record.shape.is_union = type.is_union;
        add_members(record, type, {}, type.name.empty() || type.from_template ? route.member : type.name);
        record.shape.needs_layout = record.mixed_unions != 0;
        for (const unchecked::data_member& member : type.fields) {
            record.shape.filled_by_member |= type.is_union && member.is_public && member.fills_parent &&
                                             !member.bit_field && !member.name.empty();
        }
        if (!record.hides_member && !record.shape.fields.empty()) {
            fully_public_.emplace(program_.records.size(), route.type);
        }
        program_.records.push_back(std::move(record.shape));
    }

    static void mark_unportable(draft& record, std::string reason) {
        if (record.shape.unportable.empty()) {
            record.shape.unportable = std::move(reason);
        }
    }

    static void mark_hidden(draft& record, std::string reason) {
        record.hides_member = true;
        mark_unportable(record, std::move(reason));
    }

    // `place` says where in the record's unions the members lie.
    void add_members(draft& record, const unchecked::type& type, model::field place,
                     const std::string& path) {
        for (const unchecked::base_class& base : type.bases) {
            const unchecked::type* inherited = base.type ? &ctx_.type(*base.type) : nullptr;
            if (inherited != nullptr && inherited->fields.empty() && inherited->bases.empty()) {
                continue;
            }
            if (inherited != nullptr && base.is_public && inherited->origin == library::user) {
                add_members(record, *inherited, place, path);
            } else {
                mark_hidden(record,
                            fmt::format("its base class {}cannot be read",
                                        inherited != nullptr ? fmt::format("'{}' ", inherited->name) : ""));
            }
        }
        const bool opens_mixed = place.mixed_union == 0 && unions_.is_mixed(type);
        if (opens_mixed) {
            place.mixed_union = ++record.mixed_unions;
            mark_unportable(record, unions_.add_mixed(type));
        }
        for (const unchecked::data_member& member : type.fields) {
            if (type.is_union && &member != type.fields.data()) {
                place.shadowed = true;
                place.alternative += opens_mixed ? 1 : 0;
                place.alias_of =
                    place.mixed_union == 0 && type.fields[0].is_public ? type.fields[0].name : "";
            }
            if (!member.is_public) {
                if (opens_mixed && place.shadowed) {
                    record.hides_member = true;
                    record.shape.hidden_members.push_back(member.name);
                } else if (place.alias_of.empty()) {
                    mark_hidden(record, fmt::format("its member '{}' is not public", member.name));
                }
            } else if (member.name.empty()) {
                record.shape.has_anonymous_member = true;
                add_members(record, ctx_.type(member.type.id), place, path);
            } else {
                add_field(record, member, place, path);
            }
        }
    }

    void add_field(draft& record, const unchecked::data_member& member, const model::field& place,
                   const std::string& path) {
        const auto has_name = [&](const model::field& each) { return each.name == member.name; };
        if (record.owners.contains(member.name) && std::erase_if(record.shape.fields, has_name) > 0) {
            mark_hidden(record, fmt::format("it has two members called '{}'", member.name));
            return;
        }
        model::field field = place;
        field.name = member.name;
        field.kind = kind_of(ctx_.type(member.type.id));
        field.bit_field = member.bit_field;
        if (member.marked) {
            field.was = earlier_names(ctx_.declaration(*member.marked));
        }
        claim_saved_name(record, member, member.name);
        for (const std::string& earlier : field.was) {
            claim_saved_name(record, member, earlier);
        }
        record.shape.fields.push_back(std::move(field));

        const std::string problem = follow({member.type.id, path + "::" + member.name,
                                            fmt::format("decltype({}::{})", record.scope, member.name)});
        if (!problem.empty() && !place.shadowed && place.mixed_union == 0) {
            mark_unportable(record, fmt::format("its member '{}' holds {}", member.name, problem));
        }
    }

    void claim_saved_name(draft& record, const unchecked::data_member& member, const std::string& name) {
        const auto [entry, is_free] = record.owners.emplace(name, member.name);
        if (is_free) {
            return;
        }
        ctx_.problems.error("duplicate-saved-name", member.where,
                            fmt::format("a save could not tell whether '{}' in '{}' means '{}' or '{}'", name,
                                        record.shape.display, member.name, entry->second),
                            {fix("rename one, or remove the 'recs::was'")});
    }

    // Queues the records and enums inside a field. Returns what in it has no portable value, if anything.
    std::string follow(type_path route) {
        const unchecked::type* type = &ctx_.type(route.type);
        while (type->kind == type_kind::array ||
               ((type->name == "std::array" || type->name == "std::vector") && !type->arguments.empty())) {
            route.type = type->element ? type->element->id : type->arguments[0].id;
            type = &ctx_.type(route.type);
        }
        route.code = shortened(fmt::format("::recs::detail::element_t<{}>", route.code), program_);
        if (type->name == "std::pair" && type->arguments.size() == 2) {
            const std::string first = follow({type->arguments[0].id, route.member + ".first",
                                              fmt::format("decltype({}::first)", route.code)});
            const std::string second = follow({type->arguments[1].id, route.member + ".second",
                                               fmt::format("decltype({}::second)", route.code)});
            return first.empty() ? second : first;
        }
        if (type->element) {
            return "a pointer or reference";
        }
        if (type->kind == type_kind::other) {
            return "a type that is not standard C++";
        }
        if (type->kind != type_kind::record && type->kind != type_kind::enumeration) {
            return {};
        }
        if (type->origin == library::user) {
            if (type->kind == type_kind::record && !type->defined) {
                return fmt::format("a '{}', whose definition recs-gen cannot see", type->name);
            }
            enqueue(std::move(route));
        } else if (type->kind == type_kind::record && type->name != "std::basic_string" &&
                   type->name != "recs::entity") {
            return fmt::format("a '{}'", type->name);
        }
        return {};
    }

    const context& ctx_;
    model::program& program_;
    union_rules unions_;
    std::map<std::size_t, unchecked::type_id> fully_public_;  // By place in the program's records.
    std::vector<type_path> queue_;
    std::set<unchecked::type_id> seen_;
    std::set<std::string> displays_;
};

}  // namespace

void resolve_shapes(const context& ctx, model::program& program) {
    shape_resolver(ctx, program).run();
}

}  // namespace recs::gen::check
