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
            out_ << "struct [[recs::resource]] " << resource << " { std::uint32_t value; };\n";
        }
        // Unused, but they put the others on both sides of the 64th component.
        for (int filler = 0; seed_ % 2 == 1 && filler < 58; ++filler) {
            out_ << "struct [[recs::component]] Filler" << filler << " {};\n";
        }
        write_children(std::nullopt);
        for (id c = 0; c < schema_.components.size(); ++c) {
            write_hooks(c);
        }
        for (id s = 0; s < schema_.systems.size(); ++s) {
            write_system(s);
        }
        out_ << "struct Names {\n    static constexpr std::uint32_t seed = " << seed_ << ";\n"
             << "    static constexpr bool packed = " << schema_.packed << ";\n"
             << "    using schema = Schema;\n    using resources = std::tuple<R0, R1, Hooks>;\n"
             << "    using components = std::tuple<";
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
        }
    }

    // The parameter's type, and the call of `body` that it goes to.
    [[nodiscard]] std::pair<std::string, std::string> spell(const parameter& one) const {
        const std::string type = name(one.target);
        const std::string resource = "R" + std::to_string(one.target);
        const std::string without = one.without ? ", recs::without<" + name(*one.without) + ">" : "";
        switch (one.what) {
        case takes::read:
            return {"const " + type + "&", "read"};
        case takes::write:
            return {type + "&", "write"};
        case takes::reject:
            return {type + "&&", ""};
        case takes::read_resource:
            return {"const " + resource + "&", "read"};
        case takes::write_resource:
            return {resource + "&", "write"};
        case takes::read_view:
            return {"recs::view<const " + type + without + ">", "reach"};
        case takes::write_view:
            return {"recs::view<" + type + without + ">", "reach"};
        case takes::commands:
            return {"recs::commands<" + type + ">&", "queue"};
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

    void write_system(id s) const {
        const system& one = schema_.systems[s];
        const auto [result, returned] = spell_result(one);
        out_ << "[[recs::system(Group::G" << one.group << ")" << (one.once ? ", recs::once" : "")
             << (one.pure ? "" : ", recs::impure")
             << (one.after ? ", recs::after(s" + std::to_string(*one.after) + ")" : "") << "]]\ninline "
             << result << " s" << s << "(";
        std::string statements;
        for (id p = 0; p < one.parameters.size(); ++p) {
            const auto [type, call] = spell(one.parameters[p]);
            const std::string argument = call.empty() ? "" : "p" + std::to_string(p);
            out_ << (p == 0 ? "" : ", ") << type << " " << argument;
            statements += call.empty() ? "" : "    body." + call + "(" + argument + ");\n";
        }
        out_ << ") {\n    reference::body body{{" << s << "}, " << schema_.capacity << "};\n"
             << statements << (returned.empty() ? "" : "    return " + returned + ";\n") << "}\n";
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
