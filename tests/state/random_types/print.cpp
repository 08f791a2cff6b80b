#include "print.h"

#include <set>

namespace random_types {
namespace {

std::string name_of(const member& field) {
    return (field.renamed ? "renamed" : "f") + std::to_string(field.id);
}

std::string name_of(const enumerator& each) {
    return (each.renamed ? "renamed" : "e") + std::to_string(each.id);
}

std::string integer_name(const type& number) {
    return (number.is_signed ? "std::int" : "std::uint") + std::to_string(number.bits) + "_t";
}

class declaration_printer {
public:
    declaration_printer(std::ostream& out, const component& source, const std::string& name)
        : out_{out}, source_{source}, name_{name} {}

    void run() {
        out_ << "namespace " << name_ << "_types {\n";
        declare_parts(source_.types[source_.root]);
        out_ << "}\n";
        print_record(source_.types[source_.root], "struct [[recs::component]] " + name_);
    }

private:
    [[nodiscard]] std::string alias(std::size_t id) const { return name_ + "_types::T" + std::to_string(id); }

    void declare_parts(const type& whole) {
        if (whole.is == form::array) {
            declare(whole.element);
        }
        for (const member& each : whole.members) {
            if (each.anonymous) {
                declare_parts(source_.types[each.type]);
            } else {
                declare(each.type);
            }
        }
    }

    void declare(std::size_t id) {
        if (declared_.insert(id).second) {
            declare_parts(source_.types[id]);
            const std::string meaning = define(source_.types[id], "Type" + std::to_string(id));
            out_ << "using T" << id << " = " << meaning << ";\n";
        }
    }

    // Prints a definition if the type needs one, and returns code for the type.
    std::string define(const type& next, const std::string& name) {
        const std::string length = std::to_string(next.length);
        switch (next.is) {
        case form::integer:
            return integer_name(next);
        case form::boolean:
            return "bool";
        case form::floating:
            return next.bits == 32 ? "float" : "double";
        case form::handle:
            return "recs::entity";
        case form::array:
            return next.standard_array ? "std::array<" + alias(next.element) + ", " + length + ">"
                                       : alias(next.element) + "[" + length + "]";
        case form::enumeration:
            print_enum(next, name);
            return next.in_template ? name + "<1>::Enum" : name;
        case form::structure:
        case form::choice:
            break;
        }
        print_record(next, std::string(next.in_template ? "template <int> " : "") +
                               (next.is == form::choice ? "union " : "struct ") + name);
        return next.in_template ? name + "<1>" : name;
    }

    void print_enum(const type& next, const std::string& name) {
        out_ << (next.in_template ? "template <int One> struct " + name + " { enum class Enum"
                                  : "enum class " + name)
             << " : " << integer_name(next) << " {";
        for (const enumerator& each : next.enumerators) {
            out_ << ' ' << name_of(each) << " = " << each.value << (next.in_template ? " * One," : ",");
        }
        out_ << (next.in_template ? " }; };\n" : " };\n");
    }

    void print_record(const type& record, const std::string& head) {
        out_ << (record.packed ? "#pragma pack(push, 1)\n" : "") << head << " {\n";
        for (const member& each : record.members) {
            if (each.anonymous) {
                print_record(source_.types[each.type], "union");
                continue;
            }
            out_ << "    " << (each.renamed ? "[[recs::was(\"f" + std::to_string(each.id) + "\")]] " : "")
                 << alias(each.type) << ' ' << name_of(each)
                 << (each.bits != 0 ? " : " + std::to_string(each.bits) : "") << ";\n";
        }
        out_ << "};\n" << (record.packed ? "#pragma pack(pop)\n" : "");
    }

    std::ostream& out_;
    const component& source_;
    const std::string& name_;
    std::set<std::size_t> declared_;
};

class access_printer {
public:
    access_printer(std::ostream& out, const component& source, const std::string& name, bool writes)
        : out_{out}, source_{source}, name_{name}, writes_{writes} {}

    // `key` names the value in every version, and `code` in this one.
    void print(std::size_t id, const std::string& key, const std::string& code, unsigned bits) {
        const type& here = source_.types[id];
        for (std::size_t i = 0; i < here.length; ++i) {
            const std::string index = '[' + std::to_string(i) + ']';
            print(here.element, key + index, code + index, 0);
        }
        if (here.is == form::choice) {
            print_union(here, key, code);
        } else if (here.is == form::structure) {
            for (const member& each : here.members) {
                print_member(each, key, code);
            }
        } else if (here.is != form::array) {
            print_value(id, key, code, bits != 0 ? bits : here.bits);
        }
    }

private:
    void print_member(const member& each, const std::string& key, const std::string& code) {
        print(each.type, key + '<' + std::to_string(each.id) + '>',
              each.anonymous ? code : code + '.' + name_of(each), each.bits);
    }

    void print_union(const type& choice, const std::string& key, const std::string& code) {
        out_ << "    switch (values.live_member(\"" << key << "\", {";
        for (const member& each : choice.members) {
            out_ << each.id << ", ";
        }
        out_ << "})) {\n";
        for (const member& each : choice.members) {
            out_ << "    case " << each.id << ":\n";
            print_member(each, key, code);
            out_ << "    break;\n";
        }
        out_ << "    default:\n    break;\n    }\n";
    }

    void print_value(std::size_t id, const std::string& key, const std::string& code, unsigned bits) {
        const type& here = source_.types[id];
        const std::string alias = name_ + "_types::T" + std::to_string(id);
        std::string details;
        for (const enumerator& each : here.enumerators) {
            details +=
                "{" + std::to_string(each.id) + ", static_cast<int>(" + alias + "::" + name_of(each) + ")}, ";
        }
        if (here.is == form::enumeration) {
            details = ", {" + details + "}";
        } else if (writes_ && here.is == form::integer) {
            details = ", " + std::to_string(bits);
        }
        if (writes_) {
            out_ << "    " << code << " = values.next<" << alias << ">(\"" << key << '"' << details << ");\n";
        } else {
            out_ << "    values.check<" << alias << ">(\"" << key << "\", " << code << details << ");\n";
        }
    }

    std::ostream& out_;
    const component& source_;
    const std::string& name_;
    bool writes_;
};

}  // namespace

void print_declarations(std::ostream& out, const component& source, const std::string& name) {
    declaration_printer{out, source, name}.run();
}

void print_access(std::ostream& out, const component& source, const std::string& name) {
    out << "inline void write_values(" << name << "& c, random_types::writer& values) {\n";
    access_printer{out, source, name, true}.print(source.root, "", "c", 0);
    out << "}\ninline void read_values(const " << name << "& c, random_types::reader& values) {\n";
    access_printer{out, source, name, false}.print(source.root, "", "c", 0);
    out << "}\n";
}

}  // namespace random_types
