// Finds the records and enums inside components and resources, and code that names each.
#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include "check/context.h"
#include "check/field_walks.h"
#include "check/portable.h"
#include "check/record_fields.h"
#include "check/unions.h"
#include "fingerprint/sha1.h"
#include "model/wrappers.h"

namespace recs::gen::check {
namespace {

using unchecked::library;
using unchecked::type_kind;

// "Handle<Mesh>". The names of numbers and of the standard's types differ between platforms, so it leaves
// those out.
std::string short_name(const context& ctx, unchecked::type_id id) {
    std::string arguments;
    for (const unchecked::type_use argument : ctx.type(id).arguments) {
        const unchecked::type& type = ctx.type(argument.id);
        if ((type.kind == type_kind::record || type.kind == type_kind::enumeration) &&
            type.origin == library::user) {
            arguments.append(arguments.empty() ? "<" : ",").append(short_name(ctx, argument.id));
        }
    }
    return std::string(last_part(ctx.type(id).name)) + (arguments.empty() ? "" : arguments + '>');
}

// The code itself, or the name of a new alias for it. Each level repeats the code of the one around it, so
// without aliases a header would grow with the square of the depth.
std::string shortened(std::string code, model::program& program) {
    constexpr std::size_t max_length = 512;  // About ten levels.
    if (code.size() <= max_length) {
        return code;
    }
    // Two generated headers may declare one alias, so long as it names the same type.
    const std::string name = "recs_type_" + fingerprint::short_digest(code);
    program.prefixes.emplace_back(model::type_alias{name, std::move(code)});
    return "::recs::detail::" + name;
}

class shape_resolver {
public:
    shape_resolver(const context& ctx, model::program& program)
        : ctx_(ctx), program_(program), unions_(ctx), privates_(ctx), with_handles_(types_with_handles(ctx)) {
    }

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
                shape->alternative_name = short_name(ctx_, type);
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

    [[nodiscard]] bool holds_handles(unchecked::type_id id) const { return with_handles_.contains(id); }

    [[nodiscard]] bool hides_parts(unchecked::type_id id) const {
        const auto place = places_.find(id);
        return place != places_.end() && ctx_.type(id).kind == type_kind::record &&
               !program_.records[place->second].unportable.empty();
    }

private:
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
        record_contents contents = read_record(ctx_, unions_, privates_, route, name(route));
        contents.shape.holds_handles = holds_handles(route.type);
        const auto root = roots_.find(route.type);
        contents.shape.has_countable_fields =
            type.bases.empty() && (root == roots_.end() || root->second->traits.aggregate);
        program_.prefixes.insert(program_.prefixes.end(), contents.accesses.begin(), contents.accesses.end());
        for (type_path& inner : contents.inner_types) {
            follow(std::move(inner));
        }
        if (!contents.hides_member && !contents.shape.fields.empty()) {
            fully_public_.emplace(program_.records.size(), route.type);
        }
        program_.records.push_back(std::move(contents.shape));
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
    std::set<unchecked::type_id> with_handles_;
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
    const std::set<unchecked::type_id> falsely_copyable = falsely_copyable_types(ctx);
    for (declaration_id id = 0; id < ctx.states.size(); ++id) {
        const declaration_state& state = ctx.states[id];
        if (!state.index || !ctx.declaration(id).names_type()) {
            continue;
        }
        const unchecked::type_id type = ctx.declaration(id).type;
        model::schema& schema = ctx.schemas[*state.schema].model;
        model::stored_type& stored = type_of(schema, datum_of(state));
        stored.holds_handles = resolver.holds_handles(type);
        if (const model::shape* shape = resolver.shape_of(type)) {
            stored.shape_name = shape->display;
        }
        if (state.role == role::component && schema.components[*state.index].compared) {
            schema.components[*state.index].uncopyable = falsely_copyable.contains(type);
            schema.components[*state.index].opaque = !can_compare_fields(
                ctx, type, [&](unchecked::type_id inner) { return resolver.hides_parts(inner); });
        }
    }
}

}  // namespace recs::gen::check
