#include "check/record_fields.h"

#include <fmt/core.h>

#include <map>
#include <set>
#include <utility>

#include "model/wrappers.h"

namespace recs::gen::check {
namespace {

using model::field_kind;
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

class record_reader {
public:
    record_reader(const context& ctx, union_rules& unions, private_member_rules& privates,
                  const type_path& route)
        : ctx_(ctx), unions_(unions), privates_(privates), type_(ctx.type(route.type)),
          path_(type_.name.empty() || type_.from_template ? route.member : type_.name),
          scope_(route.code.substr(route.code.find(':'))), is_in_saves_(privates.is_in_saves(route.type)) {}

    record_contents run(const model::shape& names) && {
        model::record_shape& shape = result_.shape;
        static_cast<model::shape&>(shape) = names;
        shape.is_union = type_.is_union;
        if (model::is_eigen_matrix(type_.name)) {
            mark_hidden("it is an Eigen type whose size is not fixed");
        } else {
            add_members(type_, {}, {});
        }
        // These follow the public fields, so that a clash of names is known before any code uses them.
        check_hidden_names();
        shape.has_private_parts =
            shape.unportable.empty() && !(private_fields_.empty() && value_bases_.empty());
        if (shape.has_private_parts && !type_.has_codec && is_in_saves_) {
            add_private_fields();
            add_value_bases();
        }
        shape.needs_layout = mixed_unions_ != 0;
        for (const unchecked::data_member& member : type_.fields) {
            shape.filled_by_member |= type_.is_union && member.is_public && member.fills_parent &&
                                      !member.bit_field && !member.name.empty();
        }
        return std::move(result_);
    }

private:
    // How the record gets at the members of one of its bases.
    struct inheritance {
        std::string owner;  // The base's own name. Empty for the record itself.
        bool is_public = true;
    };

    struct private_field {
        const unchecked::data_member* member;
        std::string owner;
    };

    void mark_unportable(std::string reason) {
        if (result_.shape.unportable.empty()) {
            result_.shape.unportable = std::move(reason);
        }
    }

    void mark_hidden(std::string reason) {
        result_.hides_member = true;
        mark_unportable(std::move(reason));
    }

    void add_base(const unchecked::base_class& base, const model::field& place, const inheritance& from) {
        if (!base.type) {
            mark_hidden("its base class cannot be read");
            return;
        }
        if (is_empty_class(ctx_, *base.type)) {
            return;
        }
        const unchecked::type& type = ctx_.type(*base.type);
        const inheritance inherited{std::string(last_part(type.name)), from.is_public && base.is_public};
        if (is_value_base(type) && inherited.is_public && place.mixed_union == 0) {
            result_.hides_member = true;
            class_names_.insert(inherited.owner);
            value_bases_.emplace_back(*base.type, inherited.owner);
        } else if (type.origin == unchecked::library::user && !is_value_base(type)) {
            add_members(type, place, inherited);
        } else {
            mark_hidden(fmt::format("its base class '{}' cannot be read", type.name));
        }
    }

    // `place` says where in the record's unions the members lie.
    void add_members(const unchecked::type& type, model::field place, const inheritance& from) {
        class_names_.emplace(last_part(type.name));
        for (const unchecked::base_class& base : type.bases) {
            add_base(base, place, from);
        }
        const bool opens_mixed = place.mixed_union == 0 && unions_.is_mixed(type);
        if (opens_mixed) {
            place.mixed_union = ++mixed_unions_;
            mark_unportable(unions_.add_mixed(type));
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
                    result_.hides_member = true;
                    result_.shape.hidden_members.push_back(member.name);
                } else if (place.alias_of.empty()) {
                    note_private_field(member, type.is_union, from.owner);
                }
            } else if (member.name.empty()) {
                result_.shape.has_anonymous_member = true;
                add_members(ctx_.type(member.type.id), place, from);
            } else {
                add_field(member, place);
            }
        }
    }

    void note_private_field(const unchecked::data_member& member, bool in_union, const std::string& owner) {
        result_.hides_member = true;
        if (const std::string problem = in_union ? "lies in a union" : privates_.problem_with(member);
            !problem.empty()) {
            mark_unportable(fmt::format("its member '{}' is not public, and {}", member.name, problem));
        }
        private_fields_.push_back({&member, owner});
    }

    // Code reaches a base by its own name, so no other class of the hierarchy may have that.
    void check_hidden_names() {
        std::set<std::string> names;
        const auto check = [&](const std::string& name, const std::string& base) {
            if (owners_.contains(name) || !names.insert(name).second) {
                mark_unportable(fmt::format("it has two members called '{}'", name));
            } else if (!base.empty() && class_names_.count(base) > 1) {
                mark_unportable(fmt::format("two of its classes are called '{}'", base));
            }
        };
        for (const auto& [member, owner] : private_fields_) {
            check(member->name, owner);
        }
        for (const auto& [type, name] : value_bases_) {
            check(name, name);
        }
    }

    void add_private_fields() {
        for (const auto& [member, owner] : private_fields_) {
            const std::size_t place = result_.shape.private_fields.size();
            result_.shape.private_fields.push_back(field_from(*member, {}));
            result_.accesses.push_back(
                {result_.shape.code, place,
                 fmt::format("{}::{}{}", scope_, owner.empty() ? "" : owner + "::", member->name)});
            result_.inner_types.push_back(
                {member->type.id, path_ + "::" + member->name,
                 fmt::format("::recs::detail::private_t<{}, {}>", result_.shape.code, place)});
        }
    }

    // The keyword gets past a member function of the same name.
    void add_value_bases() {
        for (const auto& [type, name] : value_bases_) {
            result_.shape.value_bases.push_back(name);
            result_.inner_types.push_back(
                {type, path_, fmt::format("::recs::detail::plain_t<struct {}::{}>", scope_, name)});
        }
    }

    model::field field_from(const unchecked::data_member& member, model::field field) {
        field.name = member.name;
        field.kind = kind_of(ctx_.type(member.type.id));
        field.bit_field = member.bit_field;
        field.packed = member.packed;
        if (member.marked) {
            field.was = earlier_names(ctx_.declaration(*member.marked));
        }
        claim_saved_name(member, member.name);
        for (const std::string& earlier : field.was) {
            claim_saved_name(member, earlier);
        }
        return field;
    }

    void add_field(const unchecked::data_member& member, const model::field& place) {
        const auto has_name = [&](const model::field& each) { return each.name == member.name; };
        if (owners_.contains(member.name) && std::erase_if(result_.shape.fields, has_name) > 0) {
            mark_hidden(fmt::format("it has two members called '{}'", member.name));
            return;
        }
        model::field& field = result_.shape.fields.emplace_back(field_from(member, place));
        if (const std::string problem = problem_in_member(ctx_, member.type.id);
            !problem.empty() && !place.shadowed && place.mixed_union == 0) {
            field.problem = "holds " + problem;
        }
        result_.inner_types.push_back(
            {member.type.id, path_ + "::" + member.name,
             fmt::format("::recs::detail::plain_t<decltype({}::{})>", scope_, member.name)});
    }

    void claim_saved_name(const unchecked::data_member& member, const std::string& name) {
        const auto [entry, is_free] = owners_.emplace(name, member.name);
        if (is_free) {
            return;
        }
        ctx_.problems.error("duplicate-saved-name", member.where,
                            fmt::format("a save could not tell whether '{}' in '{}' means '{}' or '{}'", name,
                                        result_.shape.display, member.name, entry->second),
                            {fix("rename one, or remove the 'recs::was'")});
    }

    const context& ctx_;
    union_rules& unions_;
    private_member_rules& privates_;
    const unchecked::type& type_;
    std::string path_;   // For people.
    std::string scope_;  // Its code, fit to stand before "::".
    bool is_in_saves_;
    record_contents result_;
    std::map<std::string, std::string> owners_;  // From a name in saves to the field that has it.
    std::multiset<std::string> class_names_;
    std::size_t mixed_unions_ = 0;
    std::vector<private_field> private_fields_;
    std::vector<std::pair<unchecked::type_id, std::string>> value_bases_;
};

}  // namespace

record_contents read_record(const context& ctx, union_rules& unions, private_member_rules& privates,
                            const type_path& route, const model::shape& names) {
    return record_reader(ctx, unions, privates, route).run(names);
}

}  // namespace recs::gen::check
