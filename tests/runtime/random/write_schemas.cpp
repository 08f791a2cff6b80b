// write_schemas FILE FIRST_SEED COUNT: a header with a random schema for each seed, and then half as
// many packed ones.
#include <fstream>
#include <iostream>
#include <string>

#include "runtime/random/description.h"

namespace reference {
namespace {

class schema_writer {
public:
    schema_writer(std::ostream& out, std::uint32_t seed, bool packed)
        : out_{out}, seed_{seed}, schema_{random_description(seed, packed)} {}

    void write() const {
        out_ << "\nnamespace seed" << seed_ << " {\nenum class Group { G0, G1 };\n"
             << "struct [[recs::schema(entity_capacity = " << schema_.capacity
             << ", group_enum = Group, pure, packed = " << schema_.packed << ")]] Schema {};\n";
        for (const char* resource : {"R0", "R1", "Hooks"}) {
            out_ << "struct [[recs::resource]] " << resource
                 << " { std::uint32_t value; recs::entity link; float sum; };\n";
        }
        for (id e = 0; e < event_count; ++e) {
            out_ << "struct [[recs::event(keep = " << schema_.keep[e] << ")]] E" << e
                 << " { std::uint32_t value = 0; recs::entity link; };\n";
        }
        for (id r = 0; r < resource_count; ++r) {
            out_ << "inline void merge" << r << "(R" << r << "& total, const R" << r
                 << "& part) { reference::merge(total, part); }\n";
        }
        // Unused, but they put the others on both sides of the 64th component.
        for (int filler = 0; seed_ % 2 == 1 && filler < 58; ++filler) {
            out_ << "struct [[recs::component(saved = false)]] Filler" << filler << " {};\n";
        }
        write_children(std::nullopt);
        out_ << "struct [[recs::component]] Born {};\n"
             << "[[recs::on_set]] inline void born(Born&, recs::entity e) { reference::births.push_back(e); "
                "}\n";
        for (id c = 0; c < schema_.components.size(); ++c) {
            write_hooks(c);
        }
        for (id s = 0; s < schema_.systems.size(); ++s) {
            write_system(s);
        }
        // Saves are slow to compile, so most schemas leave them out.
        out_ << "struct Names {\n    static constexpr std::uint32_t seed = " << seed_ << ";\n"
             << "    static constexpr bool packed = " << schema_.packed << ";\n"
             << "    static constexpr bool saves = " << (seed_ % (schema_.packed ? 2 : 4) == 0) << ";\n"
             << "    using schema = Schema;\n    using resources = std::tuple<R0, R1, Hooks>;\n"
             << "    using events = std::tuple<E0, E1>;\n    using group = Group;\n"
             << "    using lone_systems = reference::functions<";
        for (id s = 0; s < lone_system_count; ++s) {
            out_ << (s == 0 ? "s" : ", s") << s;
        }
        out_ << ">;\n    using components = std::tuple<";
        for (id c = 0; c < schema_.components.size(); ++c) {
            out_ << (c == 0 ? "" : ", ") << name(c);
        }
        out_ << ">;\n};\n}\n";
    }

private:
    [[nodiscard]] std::string name(id c) const {
        const auto parent = schema_.components[c].parent;
        return (parent ? name(*parent) + "::C" : "C") + std::to_string(c);
    }

    void write_children(std::optional<id> parent) const {
        for (id c = 0; c < schema_.components.size(); ++c) {
            const component& one = schema_.components[c];
            if (one.parent == parent) {
                out_ << "struct [[recs::component" << "(transient = " << one.transient
                     << ", fresh = " << one.fresh << ")]] C" << c << " {\n";
                if (!one.tag) {
                    out_ << "std::uint32_t value = " << one.default_value << ";\n";
                }
                out_ << (one.linked ? "recs::entity link;\n" : "");
                write_children(c);
                out_ << "};\n";
            }
        }
    }

    void write_hooks(id c) const {
        for (const bool on_set : {true, false}) {
            const char* const moment = on_set ? "on_set" : "on_reset";
            if (schema_.components[c].hooked) {
                out_ << "[[recs::" << moment << "]] inline void " << moment << c << "(" << name(c)
                     << "&, recs::index i, Hooks& hooks) { hooks.value += reference::hook_mark(" << c
                     << ", i, " << std::boolalpha << on_set << "); }\n";
            }
            if (c == announced_component) {
                out_ << "[[recs::" << moment << "]] inline void announce_" << moment << "(" << name(c)
                     << "&, recs::entity e, recs::send<E0>& out) {\n"
                     << "    if (reference::is_announced(e)) { out.to(e, {" << (on_set ? 1 : 0)
                     << ", e}); }\n}\n";
            }
        }
    }

    [[nodiscard]] std::string spell_any_of(const parameter& one) const {
        return "recs::any_of<" + name(one.any_of[0]) + ", " + name(one.any_of[1]) + ">";
    }

    [[nodiscard]] std::string spell_view(const parameter& one) const {
        const std::string access = one.what == takes::write_view ? "" : "const ";
        return "recs::view<" + access + name(one.target) +
               (one.maybe ? ", recs::maybe<" + access + name(*one.maybe) + ">" : "") +
               (one.without ? ", recs::without<" + name(*one.without) + ">" : "") +
               (one.any_of.empty() ? "" : ", " + spell_any_of(one)) + ">";
    }

    // The parameter's type, and the call of `body` that it goes to.
    [[nodiscard]] std::pair<std::string, std::string> spell(const parameter& one) const {
        const std::string type = name(one.target);
        const std::string number = std::to_string(one.target);
        const std::string resource = "R" + number;
        switch (one.what) {
        case takes::read:
            return {"const " + type + "&", "read"};
        case takes::write:
            return {type + "&", "write"};
        case takes::reject:
            return {type + "&&", ""};
        case takes::read_resource:
        case takes::if_resource:
            return {"const " + resource + "&", "read"};
        case takes::write_resource:
            return {resource + "&", "write"};
        case takes::read_view:
        case takes::write_view:
        case takes::if_view:
            return {spell_view(one), "reach<" + type + (one.maybe ? ", " + name(*one.maybe) : "") + ">"};
        case takes::commands:
            return {"recs::commands<" + type + ", Born>&", "queue"};
        case takes::self:
            return {"recs::entity", "hold"};
        case takes::optional_read:
            return {"const " + type + "*", "use_if_there"};
        case takes::optional_write:
            return {type + "*", "use_if_there"};
        case takes::with:
            return {"recs::with<" + type + ">", ""};
        case takes::without:
            return {"recs::without<" + type + ">", ""};
        case takes::any_of:
            return {spell_any_of(one), ""};
        case takes::added:
            return {"recs::added<" + type + ">", ""};
        case takes::changed:
            return {"recs::changed<" + type + ">", ""};
        case takes::removed:
            return {"recs::removed<" + type + ">", ""};
        case takes::send:
            return {"recs::send<E" + number + ">&", "send"};
        case takes::inbox:
            return {"recs::inbox<E" + number + ">", "open"};
        case takes::events:
            return {"recs::events<E" + number + ">", "listen"};
        case takes::reduce:
            return {"recs::reduce<" + resource + ", merge" + number + ">&", "contribute"};
        case takes::index:
            return {"recs::index", "stir"};
        case takes::cursor:
            return {"recs::cursor", "stir"};
        case takes::count:
            break;
        }
        return {"recs::count", "stir"};
    }

    // The return type, and what is returned.
    [[nodiscard]] std::pair<std::string, std::string> spell_result(const system& one) const {
        const std::string type = name(one.parameters[0].target);
        switch (one.result) {
        case returns::set:
            return {"const " + type + "&", "p0"};
        case returns::choose:
            return {type + "*", "body.chooses() ? &p0 : nullptr"};
        case returns::reset:
            return {type + "&&", "static_cast<" + type + "&&>(p0)"};
        case returns::keep_going:
            return {"bool", "body.goes_on()"};
        case returns::nothing:
            break;
        }
        return {"void", ""};
    }

    static bool is_condition(const parameter& one) {
        return one.what == takes::if_resource || one.what == takes::if_view;
    }

    // Returns their names.
    [[nodiscard]] std::string write_conditions(id s) const {
        std::string names;
        for (const parameter& one : schema_.systems[s].parameters) {
            if (is_condition(one)) {
                const std::string name = (is_view(one.what) ? "if_view" : "if_resource") + std::to_string(s);
                out_ << "inline bool " << name << "(" << spell(one).first
                     << " p) { return reference::allows(p." << (is_view(one.what) ? "size()" : "value")
                     << "); }\n";
                names += (names.empty() ? "" : ", ") + name;
            }
        }
        return names;
    }

    void write_system(id s) const {
        const system& one = schema_.systems[s];
        const std::string conditions = write_conditions(s);
        const auto [result, returned] = spell_result(one);
        out_ << "[[recs::system(Group::G" << one.group << ")" << (one.once ? ", recs::once" : "")
             << (one.pure ? "" : ", recs::impure")
             << (conditions.empty() ? "" : ", recs::run_if(" + conditions + ")")
             << (one.after ? ", recs::after(s" + std::to_string(*one.after) + ")" : "") << "]]\ninline "
             << result << " s" << s << "(";
        std::string statements;
        std::string last_statement;
        for (id p = 0; p < one.parameters.size() && !is_condition(one.parameters[p]); ++p) {
            const auto [type, call] = spell(one.parameters[p]);
            const std::string argument = call.empty() ? "" : "p" + std::to_string(p);
            out_ << (p == 0 ? "" : ", ") << type << " " << argument;
            (p == 0 && !one.once ? last_statement : statements) +=
                call.empty() ? "" : "    body." + call + "(" + argument + ");\n";
        }
        out_ << ") {\n    reference::body body{{" << s << ", " << schema_.capacity << ", " << one.once
             << "}};\n"
             << statements << last_statement << (returned.empty() ? "" : "    return " + returned + ";\n")
             << "}\n";
    }

    std::ostream& out_;
    std::uint32_t seed_;
    description schema_;
};

}  // namespace
}  // namespace reference

int main(int argc, char** argv) {
    if (argc != 4) {
        std::cerr << "usage: write_schemas FILE FIRST_SEED COUNT\n";
        return 2;
    }
    std::ofstream out{argv[1]};
    out << "#pragma once\n#include <tuple>\n#include \"runtime/random/body.h\"\n";
    std::string all;
    const auto first = static_cast<std::uint32_t>(std::stoul(argv[2]));
    const auto count = static_cast<std::uint32_t>(std::stoul(argv[3]));
    for (std::uint32_t seed = first; seed < first + count + count / 2; ++seed) {
        reference::schema_writer{out, seed, seed >= first + count}.write();
        all += (seed == first ? "seed" : ", seed") + std::to_string(seed) + "::Names";
    }
    out << "\nusing random_schemas = std::tuple<" << all << ">;\n";
    return out.flush() ? 0 : 1;
}
