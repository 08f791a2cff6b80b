// Members may be added within a version. Any other change to what is written needs a new one.
#include <array>

#include <nlohmann/json.hpp>

#include "emit/reports.h"
#include "model/results.h"
#include "schedule/ambiguities.h"
#include "schedule/early_reads.h"
#include "schedule/reasons.h"

namespace recs::gen::emit {
namespace {

using value = nlohmann::ordered_json;

constexpr int json_version = 1;

// Each in the order of its enum.
constexpr std::array field_kinds = {"bool", "integer", "float", "enum", "array", "record", "other"};
constexpr std::array results = {"nothing", "keep_going", "set", "set_or_reset", "set_or_reset", "reset"};
constexpr std::array conflict_kinds = {"resource", "view", "flip", "component"};

template <class Words, class Enum>
const char* word_for(const Words& words, Enum which) {
    return words.at(static_cast<std::size_t>(which));
}

const char* access_word(const model::use& used) {
    switch (used.access) {
    case model::access::none:
        return used.is_rejected() ? "reject" : "require";
    case model::access::read:
        return "read";
    case model::access::write:
    case model::access::append:
        break;
    }
    return "write";
}

template <class Range, class F>
value array_of(const Range& items, F convert) {
    value array = value::array();
    for (const auto& item : items) {
        array.push_back(convert(item));
    }
    return array;
}

value text_or_null(const std::string& text) {
    return text.empty() ? value{} : value(text);
}

value declared(const model::declaration& declaration) {
    return {{"name", declaration.name}, {"file", declaration.where.file}, {"line", declaration.where.line}};
}

value stored(const model::stored_type& type) {
    value result = declared(type);
    result.update(
        {{"size", type.size}, {"saved", type.saved}, {"saved_name", type.saved_name}, {"was", type.was}});
    return result;
}

value record_of(const model::record_shape& record) {
    const auto field_of = [](const model::field& field) -> value {
        return {{"name", field.name},
                {"kind", word_for(field_kinds, field.kind)},
                {"bit_field", field.bit_field},
                {"shadowed", field.shadowed},
                {"was", field.was}};
    };
    return {{"name", record.display},
            {"union", record.is_union},
            {"unportable", text_or_null(record.unportable)},
            {"fields", array_of(record.fields, field_of)}};
}

class schema_writer {
public:
    schema_writer(const model::schema& schema, const schedule::plan& plan) : schema_{schema}, plan_{plan} {}

    [[nodiscard]] value write() const {
        value result = declared(schema_);
        result["capacity"] = schema_.capacity;
        result["groups"] = array_of(schema_.groups, [](const model::group& group) -> value {
            return {{"name", text_or_null(group.name)}, {"value", group.value}};
        });
        result["components"] = array_of(schema_.components, [&](const model::component& each) {
            value entry = stored(each);
            entry.update({{"parent", each.parent ? value(component(*each.parent)) : value{}},
                          {"tag", each.tag},
                          {"transient", each.transient},
                          {"fresh", each.fresh}});
            return entry;
        });
        result["resources"] = array_of(schema_.resources, stored);
        result["systems"] = array_of(plan_.order, [&](std::size_t id) { return system_of(id); });
        result["hooks"] = array_of(schema_.hooks, [&](const model::hook& hook) {
            value entry = declared(hook);
            entry.update({{"when", hook.kind == model::hook_kind::on_set ? "on_set" : "on_reset"},
                          {"component", component(hook.component)},
                          {"parameters", parameters_of(hook.parameters)}});
            return entry;
        });
        result["waves"] = array_of(plan_.waves, [&](const schedule::wave& wave) { return wave_of(wave); });
        result["ambiguities"] = array_of(schedule::find_ambiguities(schema_, plan_),
                                         [&](const schedule::ambiguity& pair) -> value {
                                             return {{"first", system(pair.first)},
                                                     {"second", system(pair.second)},
                                                     {"kind", word_for(conflict_kinds, pair.over.kind)},
                                                     {"type", model::name_of(schema_, pair.over.data)}};
                                         });
        result["early_reads"] = array_of(
            schedule::find_early_reads(schema_, plan_), [&](const schedule::early_read& read) -> value {
                return {{"component", component(read.component)},
                        {"reader", system(read.reader)},
                        {"late_setter", read.late_setter ? value(system(*read.late_setter)) : value{}}};
            });
        return result;
    }

private:
    [[nodiscard]] const std::string& component(std::size_t id) const { return schema_.components[id].name; }
    [[nodiscard]] const std::string& system(std::size_t id) const { return schema_.systems[id].name; }

    [[nodiscard]] value use_of(const model::use& used) const {
        return {{"type", name_of(schema_, used.data)}, {"access", access_word(used)}};
    }

    [[nodiscard]] value parameters_of(const std::vector<model::parameter>& parameters) const {
        return array_of(parameters, [&](const model::parameter& parameter) {
            value entry = {{"kind", parameter.rule().name}};
            switch (parameter.rule().form) {
            case model::parameter_form::marked_reference:
                entry.update(use_of(parameter.uses.front()));
                break;
            case model::parameter_form::view:
            case model::parameter_form::queue:
                entry["terms"] =
                    array_of(parameter.uses, [&](const model::use& used) { return use_of(used); });
                break;
            case model::parameter_form::plain_value:
                break;
            }
            return entry;
        });
    }

    [[nodiscard]] value edge_of(std::size_t waiter, const schedule::edge& edge) const {
        const bool is_explicit = edge.rule == schedule::edge_rule::explicit_order;
        return {{"system", system(edge.awaited)},
                {"rule", static_cast<int>(edge.rule)},
                {"type", is_explicit ? value{} : value(model::name_of(schema_, edge.data))},
                {"through_view", edge.through_view},
                {"reason", schedule::reason_for(schema_, waiter, edge)}};
    }

    [[nodiscard]] value system_of(std::size_t id) const {
        const model::system& described = schema_.systems[id];
        const schedule::entity_filter& filter = plan_.footprints[id].filter;
        const auto named = [&](std::size_t each) { return component(each); };
        value entry = declared(described);
        entry["group"] = text_or_null(schema_.groups[described.group].name);
        entry["stage"] = plan_.stages[id];
        entry["once"] = described.once;
        entry["pure"] = described.pure;
        entry["parameters"] = parameters_of(described.parameters);
        entry["result"] = word_for(results, described.result);
        entry["result_type"] =
            returns_component(described.result) ? value(component(described.result_component)) : value{};
        entry["requires"] = array_of(filter.required, named);
        entry["rejects"] = array_of(filter.rejected, named);
        entry["waits_for"] =
            array_of(plan_.edges[id], [&](const schedule::edge& edge) { return edge_of(id, edge); });
        entry["why_alone"] = text_or_null(plan_.limits[id].why_alone);
        entry["why_undivided"] = text_or_null(plan_.limits[id].why_undivided);
        return entry;
    }

    [[nodiscard]] value wave_of(const schedule::wave& wave) const {
        const auto sweep_of = [&](const schedule::sweep& sweep) -> value {
            return {{"systems", array_of(sweep.systems, [&](std::size_t id) { return system(id); })},
                    {"why_not_fused", text_or_null(sweep.why_not_fused)}};
        };
        return {{"group", text_or_null(schema_.groups[wave.group].name)},
                {"sweeps", array_of(wave.sweeps, sweep_of)}};
    }

    const model::schema& schema_;
    const schedule::plan& plan_;
};

}  // namespace

std::string json(const model::program& program, const std::vector<schedule::plan>& plans) {
    value document = {{"format", "recs"}, {"version", json_version}, {"schemas", value::array()}};
    for (std::size_t i = 0; i < program.schemas.size(); ++i) {
        document["schemas"].push_back(schema_writer{program.schemas[i], plans[i]}.write());
    }
    document["records"] = array_of(program.records, record_of);
    document["enums"] = array_of(program.enums, [](const model::enum_shape& shape) -> value {
        return {{"name", shape.display}, {"enumerators", shape.enumerators}};
    });
    // A file's name need not be UTF-8.
    return document.dump(2, ' ', false, value::error_handler_t::replace) + '\n';
}

}  // namespace recs::gen::emit
