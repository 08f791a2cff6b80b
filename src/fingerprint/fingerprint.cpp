#include "fingerprint/fingerprint.h"

#include <algorithm>
#include <cstddef>
#include <set>
#include <utility>

#include "fingerprint/tokens.h"
#include "io/read_file.h"

namespace recs::gen::fingerprint {
namespace {

namespace fs = std::filesystem;
constexpr std::size_t npos = std::string_view::npos;

// A head is the tokens since the last `;`, `{` or `}` outside parentheses, each after a space.

bool is_marked(std::string_view head) {
    for (std::size_t at = head.find(" [ ["); at != npos; at = head.find(" [ [", at + 1)) {
        if (head.substr(at, head.find(']', at) - at).find(" recs :") != npos) {
            return true;
        }
    }
    return false;
}

bool has_word(std::string_view head, std::string_view word) {
    return (std::string(head) + ' ').find(' ' + std::string(word) + ' ') != npos;
}

// A function's attributes come before any `struct` in its signature.
bool is_record(std::string_view head) {
    head = head.substr(0, head.find(" [ ["));
    return has_word(head, "struct") || has_word(head, "class") || has_word(head, "union");
}

class declaration_list {
public:
    explicit declaration_list(std::string& lines) : lines_(lines) {}

    void add(const std::string& token) {
        if (token == "(") {
            ++parentheses_;
        } else if (token == ")" && parentheses_ > 0) {
            --parentheses_;
        }
        if (parentheses_ == 0 && (token == ";" || token == "{" || token == "}")) {
            end_head(token[0]);
        } else if (token != "inline") {
            head_ += ' ' + token;
        }
    }

    void end_head(char boundary) {
        const std::string head = std::exchange(head_, {});
        const scope outer = scopes_.back();
        const bool marked = is_marked(head);
        if (marked) {
            lines_ += outer.path + head + '\n';
        } else if (outer.lists_fields && !head.empty()) {
            lines_ += outer.path + head.substr(0, head.find(" =")) + '\n';
        }

        if (boundary == '{') {
            const bool record = is_record(head);
            const bool named = record || has_word(head, "namespace");
            scopes_.push_back(
                {named ? outer.path + head + " {" : outer.path, record && (marked || outer.lists_fields)});
        } else if (boundary == '}' && scopes_.size() > 1) {
            scopes_.pop_back();
        }
    }

private:
    struct scope {
        std::string path;
        bool lists_fields = false;
    };

    std::string& lines_;
    std::vector<scope> scopes_{1};
    std::string head_;
    std::size_t parentheses_ = 0;
};

std::vector<std::string> group_enum_names(const std::string& declarations) {
    std::vector<std::string> names;
    constexpr std::string_view argument = " group_enum = ";
    for (std::size_t at = declarations.find(argument); at != npos; at = declarations.find(argument, at + 1)) {
        const std::string value = declarations.substr(at, declarations.find_first_of(",)\n", at) - at - 1);
        names.push_back(value.substr(value.rfind(' ') + 1));
    }
    return names;
}

std::string enum_definitions(const std::string& code, const std::string& name) {
    std::string lines;
    for (std::size_t at = code.find(" enum "); at != npos; at = code.find(" enum ", at + 1)) {
        const std::size_t open = code.find_first_of("{;(", at);
        const std::size_t close = code.find('}', open);
        if (close != npos && code[open] == '{' &&
            has_word(std::string_view(code).substr(at, open - at), name)) {
            lines += code.substr(at, close - at + 1) + '\n';
        }
    }
    return lines;
}

class scanner {
public:
    scanner(const std::vector<fs::path>& include_dirs, const fs::path& output)
        : include_dirs_(include_dirs), output_(output) {}

    void visit(const fs::path& file) {
        if (!seen_.insert(fs::weakly_canonical(file)).second) {
            return;
        }
        summary_.files.push_back(file);
        std::error_code absent;
        if (fs::equivalent(file, output_, absent)) {
            return;
        }
        std::string text = io::read_regular_file(file).value_or("");
        if (text.find(label) != npos) {
            return;  // Another generated header.
        }

        const std::vector<std::string> all = tokens(std::move(text));
        std::string code;
        for (const std::string& token : all) {
            if (token[0] != '#') {
                code += ' ' + token;
            }
        }
        const bool has_marks = is_marked(code);
        code_.push_back(std::move(code));

        declaration_list declarations(summary_.declarations);
        for (const std::string& token : all) {
            if (token[0] == '#') {
                follow(token, file.parent_path());
            } else if (has_marks) {
                declarations.add(token);
            }
        }
        declarations.end_head(';');
    }

    summary finish() {
        for (const std::string& name : group_enum_names(summary_.declarations)) {
            for (const std::string& code : code_) {
                summary_.declarations += enum_definitions(code, name);
            }
        }
        return std::move(summary_);
    }

private:
    void follow(std::string_view directive, const fs::path& own_dir) {
        const auto skip = [&](std::size_t count) {
            directive.remove_prefix(std::min(directive.find_first_not_of(" \t", count), directive.size()));
        };
        skip(1);
        constexpr std::string_view keyword = "include";
        if (!directive.starts_with(keyword)) {
            return;
        }
        skip(keyword.size());
        const std::size_t end = directive.find_first_of("\">", 1);
        if (end == npos || (directive[0] != '"' && directive[0] != '<')) {
            return;
        }
        const std::string_view name = directive.substr(1, end - 1);
        if (name.starts_with("recs/")) {
            return;
        }

        std::vector<fs::path> dirs = include_dirs_;
        if (directive[0] == '"') {
            dirs.insert(dirs.begin(), own_dir);
        }
        std::error_code absent;
        const auto home = std::find_if(dirs.begin(), dirs.end(), [&](const fs::path& dir) {
            return fs::is_regular_file(dir / name, absent);
        });
        if (home != dirs.end()) {
            visit(*home / name);
        }
    }

    const std::vector<fs::path>& include_dirs_;
    const fs::path& output_;
    std::set<fs::path> seen_;
    std::vector<std::string> code_;  // Each file's tokens.
    summary summary_;
};

}  // namespace

summary summarise(const std::vector<fs::path>& headers, const std::vector<fs::path>& include_dirs,
                  const fs::path& output) {
    scanner files(include_dirs, output);
    for (const fs::path& header : headers) {
        files.visit(header);
    }
    return files.finish();
}

}  // namespace recs::gen::fingerprint
