#include "options.h"

#include <algorithm>
#include <cstddef>
#include <sstream>
#include <string_view>

#include <CLI/CLI.hpp>

#include "failure.h"
#include "files.h"
#include "frontend/installation.h"
#include "shell_words.h"

namespace recs::gen::cli {
namespace {

using word_list = std::vector<std::string>;

constexpr const char* usage = "recs-gen [options] HEADER... [-- COMPILER_FLAGS]";
constexpr const char* footer = R"(Example:
  recs-gen game.h -o game.recs.h -I include -- -isystem vendor/glm
  Then #include "game.recs.h" and use recs::scene<game::Schema>.

Exit status: 0 on success, 1 for errors in the input or a failed --check, 2 for a wrong call.)";

class help_layout : public CLI::Formatter {
public:
    std::string make_usage(const CLI::App*, std::string) const override {
        return "\nUsage: " + std::string(usage) + "\n";
    }
    std::string make_positionals(const CLI::App*) const override { return ""; }
    std::string make_option_name(const CLI::Option* option, bool) const override {
        return option->check_lname("std") ? "-std=" : option->get_name(false, true);
    }
    std::string make_option_opts(const CLI::Option* option) const override {
        if (option->get_items_expected_max() == 0) {
            return "";
        }
        return (option->check_lname("std") ? "" : " ") + option->get_type_name();
    }
};

[[noreturn]] void refuse(const std::string& cause) {
    throw failure(wrong_call, cause + "\nusage: " + usage + "\nTry 'recs-gen --help'.");
}

output_kind kind_named(const std::string& name) {
    if (name != "header" && name != "json" && name != "dot") {
        refuse("--emit takes header, json or dot, not '" + name + "'");
    }
    return name == "json" ? output_kind::json : name == "dot" ? output_kind::dot : output_kind::header;
}

word_list read_argument_file(const std::string& file) {
    word_list words;
    bool among_flags = false;
    std::istringstream text(read_or_fail(file, wrong_call));
    for (std::string line; std::getline(text, line);) {
        std::erase(line, '\r');
        // Among the compiler's flags, such a line is split later, by that compiler's rules.
        among_flags = among_flags || line == "--";
        if (line.starts_with(shell_prefix) && !among_flags) {
            std::ranges::copy(split_shell_words(line.substr(shell_prefix.size()), host_quoting),
                              std::back_inserter(words));
        } else if (!line.empty()) {
            words.push_back(line);
        }
    }
    return words;
}

// Moves what follows `--` to the end of `flags`.
void split_off_flags(word_list& words, word_list& flags) {
    const auto dashes = std::ranges::find(words, "--");
    if (dashes != words.end()) {
        flags.insert(flags.end(), dashes + 1, words.end());
    }
    words.erase(dashes, words.end());
}

// The words that CLI11 reads: argument files expanded, compiler flags taken out, and -std= in a form it
// knows.
word_list own_words(word_list words, options& settings) {
    word_list last_flags;
    split_off_flags(words, last_flags);
    word_list own;
    for (std::size_t i = 0; i < words.size(); ++i) {
        const bool joined = words[i].starts_with("--arguments=");
        if (!joined && (words[i] != "--arguments" || i + 1 == words.size())) {
            own.push_back(words[i]);
            continue;
        }
        const std::string file = joined ? words[i].substr(words[i].find('=') + 1) : words[++i];
        settings.argument_files.emplace_back(file);
        word_list more = read_argument_file(file);
        split_off_flags(more, settings.flags);
        own.insert(own.end(), more.begin(), more.end());
    }
    settings.flags.insert(settings.flags.end(), last_flags.begin(), last_flags.end());

    for (std::string& word : own) {
        if (word.empty()) {
            refuse("an argument is empty");
        }
        if (word.starts_with("-std=")) {
            word = '-' + word;
        }
    }
    return own;
}

}  // namespace

std::optional<options> parse_options(const word_list& words) {
    options settings;
    settings.program = words.at(0);
    word_list own = own_words({words.begin() + 1, words.end()}, settings);

    word_list headers, include_dirs, definitions;
    std::string output, database, source, standard, depfile, nested_arguments, kind;
    CLI::App app("Reads the [[recs::...]] declarations in C++ headers and writes the header of their scene.");
    app.formatter(std::make_shared<help_layout>());
    constexpr std::size_t option_column_width = 22;  // Fits the longest option with its value.
    app.get_formatter()->column_width(option_column_width);
    app.footer(footer);
    app.allow_extras();
    app.add_option("HEADER", headers);
    app.add_option("-o", output, "where to write; default: standard output")->type_name("FILE");
    app.add_option("-p", database, "take the flags from DIR/compile_commands.json")->type_name("DIR");
    app.add_option("--source", source, "with -p, take the flags of this source")->type_name("FILE");
    app.add_option("--compiler", settings.compiler, "the compiler that will build the headers; default: $CXX")
        ->type_name("CXX")
        ->take_last();
    app.add_option("-I", include_dirs, "add an include path")->type_name("DIR")->allow_extra_args(false);
    app.add_option("-D", definitions, "define a macro")->type_name("NAME[=VALUE]")->allow_extra_args(false);
    app.add_option("--std", standard, "the language standard; default: c++20")
        ->type_name("STANDARD")
        ->take_last();
    app.add_option("--depfile", depfile, "write a Make-style list of every file read")->type_name("FILE");
    app.add_option("--arguments", nested_arguments, "read more arguments from FILE, one to a line")
        ->type_name("FILE");
    app.add_flag("--check", settings.check, "write nothing; fail if the file given by -o is out of date");
    app.add_flag("--explain", settings.explain,
                 "print the stages, the reason for each edge, ambiguities, sweeps and memory");
    app.add_option("--emit", kind, "header (default), json or dot")->type_name("KIND");
    app.add_flag("--werror", settings.werror, "treat warnings as errors");
    app.set_help_flag("-h,--help", "print this help");
    app.set_version_flag(
        "--version", [] { return "recs-gen " RECS_VERSION "\nlibclang: " + frontend::libclang_version(); },
        "print the versions of recs-gen and libclang");

    try {
        std::ranges::reverse(own);  // As CLI11 takes them.
        app.parse(own);
    } catch (const CLI::Success& answer) {
        app.exit(answer);
        return std::nullopt;
    } catch (const CLI::ParseError& error) {
        refuse(error.what());
    }

    if (output == "-") {
        output.clear();
    }
    if (!app.remaining().empty()) {
        refuse("unknown option '" + app.remaining().front() +
               "'; compiler flags other than -I, -D and -std= go after '--'");
    }
    if (!nested_arguments.empty()) {
        refuse("an --arguments file cannot name another");
    }
    if (headers.empty()) {
        refuse("no header to read");
    }
    if (!source.empty() && database.empty()) {
        refuse("--source needs -p DIR");
    }
    if (output.empty() && (settings.check || !depfile.empty())) {
        refuse(std::string(settings.check ? "--check" : "--depfile") + " needs -o FILE");
    }
    if (app.count("--emit") != 0) {
        settings.emit = kind_named(kind);
        if (settings.explain && output.empty()) {
            refuse("--explain takes standard output, so --emit needs -o FILE");
        }
    }

    settings.headers.assign(headers.begin(), headers.end());
    settings.output = output;
    settings.depfile = depfile;
    settings.database = database;
    settings.source = source;
    word_list flags;
    for (const std::string& dir : include_dirs) {
        flags.push_back("-I" + dir);
    }
    for (const std::string& definition : definitions) {
        flags.push_back("-D" + definition);
    }
    if (!standard.empty()) {
        flags.push_back("-std=" + standard);
    }
    settings.flags.insert(settings.flags.begin(), flags.begin(), flags.end());
    return settings;
}

}  // namespace recs::gen::cli
