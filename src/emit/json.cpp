// Members may be added within a version. Any other change to what is written needs a new one.
#include <array>
#include <span>

#include <nlohmann/json.hpp>

#include "emit/json_stream.h"
#include "emit/reports.h"
#include "model/results.h"
#include "schedule/ambiguities.h"
#include "schedule/early_reads.h"
#include "schedule/event_routes.h"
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
        return used.is_rejected() ? "reject" : used.is_alternative() ? "any_of" : "require";
    case model::access::reduce:
        return "reduce";
    case model::access::read:
        return "read";
    case model::access::write:
    case model::access::append:
        break;
    }
    return used.sends() ? "send" : "write";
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
    result.update({{"size", type.size},
                   {"type", text_or_null(type.shape_name)},
                   {"relaxed", type.relaxed},
                   {"saved", type.saved},
                   {"saved_name", type.saved_name},
                   {"was", type.was}});
    return result;
}

value link_of(const model::component& component) {
    const std::optional<model::link>& link = component.link;
    return link ? value{{"target", link->target_field}, {"tree", link->tree}, {"cascade", link->cascade}}
                : value{};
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
            {"unportable", text_or_null(record.first_problem())},
            {"fields", array_of(record.fields, field_of)},
            {"private_fields", array_of(record.private_fields, field_of)}};
}

// Edges and ambiguities can number millions, so they are written one at a time.
class schema_writer {
public:
    schema_writer(json_stream& out, const model::schema& schema, const schedule::plan& plan)
        : out_{out}, schema_{schema}, plan_{plan} {}

    void write() const {
        value result = declared(schema_);
        result["capacity"] = schema_.capacity;
        result["packed"] = schema_.packed;
        result["groups"] = array_of(schema_.groups, [](const model::group& group) -> value {
            return {{"name", text_or_null(group.name)}, {"value", group.value}};
        });
        result["components"] = array_of(schema_.components, [&](const model::component& each) {
            value entry = stored(each);
            entry.update({{"parent", each.parent ? value(component(*each.parent)) : value{}},
                          {"tag", each.tag},
                          {"transient", each.transient},
                          {"fresh", each.fresh},
                          {"link", link_of(each)}});
            return entry;
        });
        result["resources"] = array_of(schema_.resources, stored);
        result["events"] = events();
        out_.open_object();
        out_.write_members(result);
        out_.open_array("systems");
        for (const std::size_t id : plan_.order) {
            write_system(id);
        }
        out_.close();
        result.clear();
        result["hooks"] = array_of(schema_.hooks, [&](const model::hook& hook) {
            value entry = declared(hook);
            entry.update({{"when", hook.kind == model::hook_kind::on_set ? "on_set" : "on_reset"},
                          {"component", component(hook.component)},
                          {"parameters", parameters_of(hook.parameters)}});
            return entry;
        });
        for (const model::load_hook& hook : schema_.load_hooks) {
            value entry = declared(hook);
            entry.update({{"when", "on_load"},
                          {"component", hook.component ? value(component(*hook.component)) : value{}},
                          {"parameters", parameters_of(hook.parameters)}});
            result["hooks"].push_back(std::move(entry));
        }
        result["waves"] = array_of(plan_.waves, [&](const schedule::wave& wave) { return wave_of(wave); });
        out_.write_members(result);
        write_ambiguities();
        out_.write("early_reads",
                   array_of(schedule::find_early_reads(schema_, plan_),
                            [&](const schedule::early_read& read) -> value {
                                return {{"component", component(read.component)},
                                        {"reader", system(read.reader)},
                                        {"late_setter",
                                         read.late_setter ? value(system(*read.late_setter)) : value{}}};
                            }));
        out_.close();
    }

private:
    [[nodiscard]] const std::string& component(std::size_t id) const { return schema_.components[id].name; }
    [[nodiscard]] const std::string& system(std::size_t id) const { return schema_.systems[id].name; }

    [[nodiscard]] value events() const {
        value all = array_of(schema_.events, stored);
        const std::vector<schedule::event_route> routes = schedule::find_event_routes(schema_, plan_);
        for (std::size_t id = 0; id < routes.size(); ++id) {
            all[id].update({{"keep", schema_.events[id].keep},
                            {"senders", routes[id].senders},
                            {"readers", routes[id].readers}});
        }
        return all;
    }

    [[nodiscard]] value use_of(const model::use& used) const {
        value entry = {{"type", name_of(schema_, used.data)}, {"access", access_word(used)}};
        if (used.is_nullable()) {
            entry["optional"] = true;
        }
        if (used.is_alternative() && used.reaches_any()) {
            entry["term"] = used.term;
        }
        return entry;
    }

    [[nodiscard]] value parameters_of(const std::vector<model::parameter>& parameters) const {
        return array_of(parameters, [&](const model::parameter& parameter) {
            value entry = {{"kind", parameter.rule().name}};
            switch (parameter.rule().form) {
            case model::parameter_form::marked_reference:
            case model::parameter_form::marked_pointer:
                entry.update(use_of(parameter.uses.front()));
                break;
            case model::parameter_form::view:
            case model::parameter_form::output:
            case model::parameter_form::filter:
            case model::parameter_form::event_range:
                entry["terms"] =
                    array_of(parameter.uses, [&](const model::use& used) { return use_of(used); });
                break;
            case model::parameter_form::link_target:
            case model::parameter_form::link_holders:
                entry["link"] = name_of(schema_, parameter.uses.front().data);
                entry["terms"] = array_of(std::span{parameter.uses}.subspan(1),
                                          [&](const model::use& used) { return use_of(used); });
                break;
            case model::parameter_form::plain_value:
                break;
            }
            return entry;
        });
    }

    void write_ambiguities() const {
        out_.open_array("ambiguities");
        schedule::for_each_ambiguity(schema_, plan_, [&](const schedule::ambiguity& pair) {
            out_.open_object();
            out_.write_string("first", system(pair.first));
            out_.write_string("second", system(pair.second));
            out_.write_string("kind", word_for(conflict_kinds, pair.over.kind));
            out_.write_string("type", model::name_of(schema_, pair.over.data));
            out_.close();
        });
        out_.close();
    }

    void write_edge(std::size_t waiter, const schedule::edge& edge) const {
        out_.open_object();
        out_.write_string("system", system(edge.awaited));
        out_.write_literal("rule", std::to_string(static_cast<int>(edge.rule)));
        if (edge.rule == schedule::edge_rule::explicit_order) {
            out_.write_literal("type", "null");
        } else {
            out_.write_string("type", model::name_of(schema_, edge.data));
        }
        out_.write_literal("through_view", edge.through_view ? "true" : "false");
        out_.write_string("reason", schedule::reason_for(schema_, waiter, edge));
        out_.close();
    }

    void write_system(std::size_t id) const {
        const model::system& described = schema_.systems[id];
        const schedule::entity_filter& filter = plan_.footprints[id].filter;
        const auto named = [&](std::size_t each) { return component(each); };
        value entry = declared(described);
        entry["group"] = text_or_null(schema_.groups[described.group].name);
        entry["stage"] = plan_.stages[id];
        entry["once"] = described.once;
        entry["pure"] = described.pure;
        const std::optional<model::tree_order>& order = described.tree_order;
        entry["tree_order"] =
            order ? value{{"order", order->name()}, {"link", component(order->link)}} : value{};
        entry["parameters"] = parameters_of(described.parameters);
        entry["result"] = word_for(results, described.result);
        entry["result_type"] =
            returns_component(described.result) ? value(component(described.result_component)) : value{};
        entry["requires"] = array_of(filter.required, named);
        entry["rejects"] = array_of(filter.rejected, named);
        entry["conditions"] = array_of(described.conditions, [&](const model::condition& condition) {
            value asked = declared(condition);
            asked["parameters"] = parameters_of(condition.parameters);
            return asked;
        });
        out_.open_object();
        out_.write_members(entry);
        out_.open_array("waits_for");
        for (const schedule::edge& edge : plan_.edges[id]) {
            write_edge(id, edge);
        }
        out_.close();
        out_.write("why_alone", text_or_null(plan_.limits[id].why_alone));
        out_.write("why_undivided", text_or_null(plan_.limits[id].why_undivided));
        const std::optional<model::datum> resource = plan_.limits[id].could_reduce;
        out_.write("could_reduce", resource ? value(name_of(schema_, *resource)) : value{});
        out_.close();
    }

    [[nodiscard]] value wave_of(const schedule::wave& wave) const {
        const auto sweep_of = [&](const schedule::sweep& sweep) -> value {
            return {{"systems", array_of(sweep.systems, [&](std::size_t id) { return system(id); })},
                    {"why_not_fused", text_or_null(sweep.why_not_fused)}};
        };
        return {{"group", text_or_null(schema_.groups[wave.group].name)},
                {"sweeps", array_of(wave.sweeps, sweep_of)}};
    }

    json_stream& out_;
    const model::schema& schema_;
    const schedule::plan& plan_;
};

}  // namespace

void json(const model::program& program, const std::vector<schedule::plan>& plans, const sink& to) {
    json_stream out{to};
    out.open_object();
    out.write_members({{"format", "recs"}, {"version", json_version}});
    out.open_array("schemas");
    for (std::size_t i = 0; i < program.schemas.size(); ++i) {
        schema_writer{out, program.schemas[i], plans[i]}.write();
    }
    out.close();
    out.write("records", array_of(program.records, record_of));
    out.write("enums", array_of(program.enums, [](const model::enum_shape& shape) -> value {
                  return {{"name", shape.display}, {"enumerators", shape.enumerators}};
              }));
    out.close();
}

}  // namespace recs::gen::emit
