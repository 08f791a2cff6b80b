// Lists the records and enums inside components and resources, with their fields.
#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <set>

#include "check/aliases.h"
#include "check/context.h"
#include "check/portable.h"
#include "check/unions.h"
#include "model/wrappers.h"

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

std::string last_part(const std::string& name) {
    return name.substr(name.find_last_of(':') + 1);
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
        : ctx_(ctx), program_(program), unions_(ctx), privates_(ctx) {}

    void run() {
        // A marked struct must go by its own name, even where an alias of it comes first.
        for (const bool structs : {true, false}) {
            for (declaration_id id = 0; id < ctx_.states.size(); ++id) {
                const unchecked::declaration& source = ctx_.declaration(id);
                if (ctx_.states[id].index && source.names_type() &&
                    (source.kind == unchecked::declaration_kind::structure) == structs) {
                    roots_.emplace(source.type, &source);
                    follow({source.type, source.name, source.code});
                }
            }
        }
        for (std::size_t next = 0; next < queue_.size();) {
            add(type_path(queue_[next++]));
        }
        for (const unchecked::type_id type : alternatives_) {
            if (model::shape* shape = shape_of(type)) {
                shape->alternative_name = last_part(ctx_.type(type).name);
            }
        }
        for (const auto& [place, type] : fully_public_) {
            program_.records[place].needs_layout |= unions_.is_inside_mixed(type);
        }
    }

    // Null for a type that has none.
    [[nodiscard]] model::shape* shape_of(unchecked::type_id id) const {
        const auto place = places_.find(id);
        if (place == places_.end()) {
            return nullptr;
        }
        if (ctx_.type(id).kind == type_kind::enumeration) {
            return &program_.enums[place->second];
        }
        return &program_.records[place->second];
    }

private:
    struct private_field {
        const unchecked::data_member* member;
        std::string owner;  // The base class that declares it, as "Base::", or nothing.
    };

    struct draft {
        model::record_shape shape;
        std::string scope;                          // Its code, fit to stand before "::".
        std::map<std::string, std::string> owners;  // From a name in saves to the field that has it.
        std::size_t mixed_unions = 0;
        bool hides_member = false;
        std::vector<private_field> private_fields;
    };

    model::shape name(const type_path& route) {
        const unchecked::type& type = ctx_.type(route.type);
        // Template arguments are spelt differently by each libclang, and on each platform.
        std::string display = type.name;
        if (type.name.empty() || type.from_template || displays_.contains(display)) {
            display =
                fmt::format("{} in {}", type.name.empty() ? "the unnamed type" : type.name, route.member);
        }
        displays_.insert(display);
        return {std::move(display), route.code, ""};
    }

    void add(const type_path& route) {
        const unchecked::type& type = ctx_.type(route.type);
        places_[route.type] =
            type.kind == type_kind::enumeration ? program_.enums.size() : program_.records.size();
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
        const auto root = roots_.find(route.type);
        record.shape.has_countable_fields =
            type.bases.empty() && (root == roots_.end() || root->second->traits.aggregate);
        const std::string path = type.name.empty() || type.from_template ? route.member : type.name;
        if (model::is_eigen_matrix(type.name)) {
            mark_hidden(record, "it is an Eigen type whose size is not fixed");
        } else {
            add_members(record, type, {}, {path, "", true});
        }
        if (record.shape.unportable.empty() && !type.has_codec) {
            add_private_fields(record, path);
        }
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

    // How the record gets at the members of itself or of one of its bases.
    struct inheritance {
        std::string path;   // For people.
        std::string owner;  // As in private_field.
        bool is_public = true;
    };

    void add_base(draft& record, const unchecked::base_class& base, const model::field& place,
                  const inheritance& from) {
        if (base.type && is_empty_class(ctx_, *base.type)) {
            return;
        }
        const unchecked::type* type = base.type ? &ctx_.type(*base.type) : nullptr;
        const bool is_public = from.is_public && base.is_public;
        const std::string name = type != nullptr ? last_part(type->name) : "";
        if (type != nullptr && is_value_base(*type) && is_public && place.mixed_union == 0 &&
            record.owners.emplace(name, name).second) {
            record.hides_member = true;
            record.shape.value_bases.push_back({name, "::" + type->name});
            follow({*base.type, from.path,
                    fmt::format("::recs::detail::plain_t<decltype(::recs::detail::base_of<::{}>(::std::"
                                "declval<{}&>()))>",
                                type->name, record.shape.code)});
        } else if (type != nullptr && type->origin == library::user && !is_value_base(*type)) {
            add_members(record, *type, place, {from.path, name.empty() ? "" : name + "::", is_public});
        } else {
            mark_hidden(record, fmt::format("its base class {}cannot be read",
                                            type != nullptr ? fmt::format("'{}' ", type->name) : ""));
        }
    }

    // `place` says where in the record's unions the members lie.
    void add_members(draft& record, const unchecked::type& type, model::field place,
                     const inheritance& from) {
        for (const unchecked::base_class& base : type.bases) {
            add_base(record, base, place, from);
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
            if (!member.is_public || !from.is_public) {
                if (opens_mixed && place.shadowed) {
                    record.hides_member = true;
                    record.shape.hidden_members.push_back(member.name);
                } else if (place.alias_of.empty()) {
                    note_private_field(record, member, type.is_union, from.owner);
                }
            } else if (member.name.empty()) {
                record.shape.has_anonymous_member = true;
                add_members(record, ctx_.type(member.type.id), place, from);
            } else {
                add_field(record, member, place, from.path);
            }
        }
    }

    void note_private_field(draft& record, const unchecked::data_member& member, bool in_union,
                            const std::string& owner) {
        record.hides_member = true;
        if (const std::string problem = in_union ? "lies in a union" : privates_.problem_with(member);
            !problem.empty()) {
            mark_unportable(record,
                            fmt::format("its member '{}' is not public, and {}", member.name, problem));
        }
        record.private_fields.push_back({&member, owner});
    }

    // They follow the public ones, so that a clash of names is known before any code names them.
    void add_private_fields(draft& record, const std::string& path) {
        std::set<std::string> names;
        for (const private_field& each : record.private_fields) {
            if (record.owners.contains(each.member->name) || !names.insert(each.member->name).second) {
                mark_unportable(record, fmt::format("it has two members called '{}'", each.member->name));
                return;
            }
        }
        for (const auto& [member, owner] : record.private_fields) {
            const std::size_t place = record.shape.private_fields.size();
            record.shape.private_fields.push_back(field_from(record, *member, {}));
            program_.names.emplace_back(model::member_access{
                record.shape.code, place, fmt::format("{}::{}{}", record.scope, owner, member->name)});
            follow({member->type.id, path + "::" + member->name,
                    fmt::format("::recs::detail::private_t<{}, {}>", record.shape.code, place)});
        }
    }

    model::field field_from(draft& record, const unchecked::data_member& member, model::field field) {
        field.name = member.name;
        field.kind = kind_of(ctx_.type(member.type.id));
        field.bit_field = member.bit_field;
        field.packed = member.packed;
        if (member.marked) {
            field.was = earlier_names(ctx_.declaration(*member.marked));
        }
        claim_saved_name(record, member, member.name);
        for (const std::string& earlier : field.was) {
            claim_saved_name(record, member, earlier);
        }
        return field;
    }

    void add_field(draft& record, const unchecked::data_member& member, const model::field& place,
                   const std::string& path) {
        const auto has_name = [&](const model::field& each) { return each.name == member.name; };
        if (record.owners.contains(member.name) && std::erase_if(record.shape.fields, has_name) > 0) {
            mark_hidden(record, fmt::format("it has two members called '{}'", member.name));
            return;
        }
        model::field& field = record.shape.fields.emplace_back(field_from(record, member, place));
        if (const std::string problem = problem_in_member(ctx_, member.type.id);
            !problem.empty() && !place.shadowed && place.mixed_union == 0) {
            field.problem = "holds " + problem;
        }
        follow({member.type.id, path + "::" + member.name,
                fmt::format("::recs::detail::plain_t<decltype({}::{})>", record.scope, member.name)});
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

    // Queues the records and enums in a type. The route's code already names what lies below any arrays.
    void follow(type_path route) {
        while (ctx_.type(route.type).kind == type_kind::array) {
            route.type = ctx_.type(route.type).element->id;
        }
        const unchecked::type& type = ctx_.type(route.type);
        const bool is_declared = type.kind == type_kind::record || type.kind == type_kind::enumeration;
        if ((!is_declared && !type.encoded) || !seen_.insert(route.type).second) {
            return;
        }
        if (!roots_.contains(route.type)) {
            route.code = shortened(std::move(route.code), program_);
        }
        if (type.origin == library::user && (type.defined || type.kind == type_kind::enumeration)) {
            queue_.push_back(route);
        }
        program_.has_random_engine = program_.has_random_engine || model::is_random_engine(type.name);
        if (type.encoded) {
            follow({*type.encoded, route.member + " (encoded)",
                    fmt::format("::recs::detail::encoded_t<{}>", route.code)});
        }
        const std::vector<unchecked::type_id> held = held_types(type);
        for (std::size_t i = 0; i < held.size(); ++i) {
            if (type.name == "std::variant") {
                alternatives_.insert(held[i]);
            }
            const std::string part = type.name == "std::pair" ? (i == 0 ? ".first" : ".second")
                                     : held.size() == 1       ? ""
                                                              : fmt::format(".{}", i);
            follow({held[i], route.member + part,
                    fmt::format("::recs::detail::argument_t<{}, {}>", route.code, i)});
        }
    }

    const context& ctx_;
    model::program& program_;
    union_rules unions_;
    private_member_rules privates_;
    std::map<unchecked::type_id, const unchecked::declaration*> roots_;
    std::map<unchecked::type_id, std::size_t> places_;  // Among the program's records, or its enums.
    std::set<unchecked::type_id> alternatives_;
    std::map<std::size_t, unchecked::type_id> fully_public_;  // By place in the program's records.
    std::vector<type_path> queue_;
    std::set<unchecked::type_id> seen_;
    std::set<std::string> displays_;
};

}  // namespace

void resolve_shapes(context& ctx, model::program& program) {
    shape_resolver resolver(ctx, program);
    resolver.run();
    for (declaration_id id = 0; id < ctx.states.size(); ++id) {
        const declaration_state& state = ctx.states[id];
        if (!state.index || !ctx.declaration(id).names_type()) {
            continue;
        }
        if (const model::shape* shape = resolver.shape_of(ctx.declaration(id).type)) {
            model::schema& schema = ctx.schemas[*state.schema].model;
            (state.role == role::component ? schema.components[*state.index].shape_name
                                           : schema.resources[*state.index].shape_name) = shape->display;
        }
    }
}

}  // namespace recs::gen::check
