#include "emit/header_parameters.h"

#include "emit/header_parts.h"

namespace recs::gen::emit {

std::string id_list(const schedule::id_set& ids) {
    return "ids<" + joined(strings_of(ids, [](std::size_t id) { return std::to_string(id); })) + ">";
}

void parameter_tables::write_system(text& out, const model::system& system, std::size_t position,
                                    const schedule::entity_filter& filter) {
    const std::size_t first_output = outputs_;
    const std::string name = string_literal(system.saved_name);
    std::vector<std::string> terms = strings_of(filter.any_of, id_list);
    std::vector<std::string> readers;
    for (const model::parameter& parameter : system.parameters) {
        for (const model::use& used : parameter.uses) {
            if (used.watches()) {
                terms.push_back(fmt::format("watching<{}>", watches_.size()));
                watches_.push_back(fmt::format("{{{}, watch::{}, {}, {}}}", used.data.id,
                                               parameter.rule().spelling, name, position));
            } else if (used.receives()) {
                if (used.is_inbox()) {
                    terms.push_back(fmt::format("addressed<{}>", readers_.size()));
                }
                readers.push_back(std::to_string(readers_.size()));
                readers_.push_back(fmt::format("{{{}, {}, {}}}", used.data.id, used.is_inbox(), name));
            } else if (used.sends() || used.reduces()) {
                ++outputs_;
            }
        }
    }
    if (filter.tests_life) {
        terms.emplace_back("living");
    }
    if (!terms.empty()) {
        out.line("        using more_terms = list<{}>;", joined(terms));
    }
    if (!readers.empty()) {
        out.line("        using own_readers = ids<{}>;", joined(readers));
    }
    // A sweep's outputs begin with those of its first system, whether or not that has any.
    if (first_output != 0) {
        out.line("        static constexpr index first_output = {};", first_output);
    }
}

void parameter_tables::write_schema(text& out) const {
    if (!watches_.empty()) {
        out.line("    // For each watch: component, what it looks for, system, position.");
        out.line("    static constexpr watch_row watches[] = {{{}}};", wrapped(watches_, member_indent));
    }
    if (!readers_.empty()) {
        out.line("    // For each reader: event, whether it is an inbox, system.");
        out.line("    static constexpr reader_row readers[] = {{{}}};", wrapped(readers_, member_indent));
    }
    if (outputs_ != 0) {
        out.line("    static constexpr index output_count = {};", outputs_);
    }
}

}  // namespace recs::gen::emit
