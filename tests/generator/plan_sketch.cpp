#include "generator/plan_sketch.h"

#include <algorithm>
#include <map>
#include <sstream>
#include <string_view>
#include <utility>

#include <fmt/format.h>

#include "model/results.h"
#include "schedule/ambiguities.h"

namespace recs::gen::test {
namespace {

using model::parameter_kind;

constexpr std::string_view component_names = "ABCPXZY";
constexpr std::string_view resource_names = "RSW";
constexpr std::string_view event_names = "EF";

std::vector<std::string> split(const std::string& text, char separator) {
    std::vector<std::string> words;
    std::istringstream stream{text};
    for (std::string word; std::getline(stream, word, separator);) {
        words.push_back(word);
    }
    return words;
}

void declare_types(model::schema& schema) {
    const std::optional<std::size_t> parents[] = {{}, {}, {}, {}, 3, 4, 3};
    const std::size_t subtree_ends[] = {1, 2, 3, 7, 6, 6, 7};
    for (std::size_t c = 0; c < component_names.size(); ++c) {
        model::component& added = schema.components.emplace_back();
        added.name = component_names[c];
        added.parent = parents[c];
        added.subtree_end = subtree_ends[c];
    }
    for (const char name : resource_names) {
        schema.resources.emplace_back().name = name;
    }
    schema.resources.back().reaches_scene = true;
    for (const char name : event_names) {
        schema.events.emplace_back().name = name;
    }
    schema.groups = {{"Early", 0}, {"Late", 1}};
}

// Of "A", "A&", "A&&" or "A?".
model::use use_of(const std::string& word, bool in_view) {
    const bool is_resource = resource_names.find(word[0]) != std::string_view::npos;
    const std::string suffix = word.substr(1);
    return {is_resource ? model::datum{model::datum_kind::resource, resource_names.find(word[0])}
                        : model::component_datum(component_names.find(word[0])),
            is_resource || in_view ? model::reach::any_entity : model::reach::own_entity,
            suffix == "&&" ? model::match::rejected : model::match::required,
            suffix.empty()  ? model::access::read
            : suffix == "&" ? model::access::write
                            : model::access::none};
}

model::parameter parameter_of(const std::string& word) {
    static const std::map<std::string, parameter_kind> named{{"cursor", parameter_kind::cursor},
                                                             {"count", parameter_kind::count},
                                                             {"commands", parameter_kind::commands}};
    model::parameter made;
    if (named.contains(word)) {
        made.kind = named.at(word);
    } else if (const model::parameter_rule* rule =
                   model::rule_spelled("recs::" + word.substr(0, word.find('<')))) {
        made.kind = rule->kind;
        const std::string_view names[] = {component_names, resource_names, event_names};
        for (std::size_t at = rule->spelling.size() + 1; at < word.size(); at += 2) {
            made.uses.emplace_back(rule->each).data.id =
                names[static_cast<std::size_t>(rule->each.data.kind)].find(word[at]);
        }
    } else if (word.ends_with('*')) {
        made.kind = parameter_kind::optional;
        made.uses.emplace_back(use_of(word.substr(0, word.size() - 1), false)).match = model::match::nullable;
    } else if (word[0] == '<') {
        made.kind = parameter_kind::view;
        for (const std::string& term : split(word.substr(1, word.size() - 2), ',')) {
            made.uses.push_back(use_of(term, true));
        }
    } else {
        made.uses = {use_of(word, false)};
        made.kind = made.uses[0].is_of_component() ? parameter_kind::component : parameter_kind::resource;
    }
    return made;
}

void add_word(const model::schema& schema, model::system& system, const std::string& word,
              const model::position& where) {
    static const std::map<std::string, model::result_kind> results{{"set", model::result_kind::set},
                                                                   {"choose", model::result_kind::set_if},
                                                                   {"reset", model::result_kind::reset},
                                                                   {"bool", model::result_kind::keep_going}};
    if (results.contains(word)) {
        system.result = results.at(word);
        system.result_component = system.parameters.front().uses.front().data.id;
    } else if (const std::size_t colon = word.find(':'); colon != std::string::npos) {
        const auto other =
            std::find_if(schema.systems.begin(), schema.systems.end(),
                         [&](const model::system& one) { return one.name == word.substr(colon + 1); });
        system.orders.push_back({word[0] == 'a' ? model::order_kind::after : model::order_kind::before,
                                 static_cast<std::size_t>(other - schema.systems.begin()), where});
    } else if (word.starts_with("if<")) {
        model::condition& condition = system.conditions.emplace_back();
        condition.name = "ready";
        condition.parameters = {parameter_of(word.substr(3, word.size() - 4))};
        condition.parameters[0].uses[0].in_condition = true;
    } else if (word == "once") {
        system.once = true;
    } else if (word == "impure") {
        system.pure = false;
    } else if (word == "late") {
        system.group = 1;
    } else {
        system.parameters.emplace_back(parameter_of(word)).where = where;
    }
}

}  // namespace

model::hook hook_on(model::hook_kind kind, char component) {
    model::hook made;
    made.kind = kind;
    made.component = component_names.find(component);
    return made;
}

sketch::sketch(const std::vector<std::string>& systems, std::vector<model::hook> hooks) {
    declare_types(schema);
    schema.hooks = std::move(hooks);
    for (const std::string& text : systems) {
        schema.systems.emplace_back().name = split(text, ' ').front();
    }
    for (unsigned line = 1; line <= systems.size(); ++line) {
        model::system& system = schema.systems[line - 1];
        system.where = {"sketch.h", line, 1};
        system.pure = true;
        const std::vector<std::string> words = split(systems[line - 1], ' ');
        for (unsigned column = 2; column <= words.size(); ++column) {
            add_word(schema, system, words[column - 1], {"sketch.h", line, column});
        }
        make_output_optional(system);
        for (const model::use& used : uses_of(system.parameters)) {
            if (used.watch == model::watch::changed) {
                schema.components[used.data.id].compared = true;
            }
        }
    }
    plan = schedule::make_plan(schema, problems);
}

std::string sketch::stages() const {
    std::string text;
    for (std::size_t i = 0; i < plan.order.size(); ++i) {
        if (i != 0) {
            text += plan.stages[plan.order[i]] == plan.stages[plan.order[i - 1]] ? " " : " | ";
        }
        text += schema.systems[plan.order[i]].name;
    }
    return text;
}

std::string sketch::waves() const {
    std::string text;
    const char* separator = "";
    for (const schedule::wave& wave : plan.waves) {
        for (const schedule::sweep& sweep : wave.sweeps) {
            for (const std::size_t system : sweep.systems) {
                text += std::exchange(separator, "+") + schema.systems[system].name;
            }
            separator = " ";
        }
        separator = " | ";
    }
    return text;
}

std::string sketch::ambiguities() const {
    std::string text;
    schedule::for_each_ambiguity(schema, plan, [&](const schedule::ambiguity& one) {
        text += fmt::format("{}{}/{}:{}", text.empty() ? "" : " ", schema.systems[one.first].name,
                            schema.systems[one.second].name, model::name_of(schema, one.over.data));
    });
    return text;
}

std::string sketch::messages() const {
    std::string text;
    for (const diagnostics::diagnostic& one : problems.all()) {
        text += fmt::format("{}:{} {}: {} [{}]\n", one.where.line, one.where.column,
                            one.level == diagnostics::severity::error ? "error" : "warning", one.message,
                            one.name);
        for (const diagnostics::note& attached : one.notes) {
            text += fmt::format("{}:{} {}\n", attached.where.line, attached.where.column, attached.message);
        }
    }
    return text;
}

}  // namespace recs::gen::test
