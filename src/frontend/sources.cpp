#include "frontend/sources.h"

#include <fmt/core.h>

#include "io/paths.h"
#include "io/read_file.h"

namespace recs::gen::frontend {
namespace {

namespace fs = std::filesystem;

using io::is_within;
using io::real_path;

fs::path absolute_without_dots(const fs::path& file) {
    std::error_code ignored;
    return io::without_dots(fs::absolute(file, ignored));
}

std::vector<fs::path> included_files(CXTranslationUnit unit) {
    std::vector<fs::path> files;
    clang_getInclusions(
        unit,
        [](CXFile file, CXSourceLocation*, unsigned, CXClientData data) {
            static_cast<std::vector<fs::path>*>(data)->emplace_back(take_string(clang_getFileName(file)));
        },
        &files);
    return files;
}

}  // namespace

sources::sources(const request& input, scratch_directory& scratch)
    : scratch_(scratch), runtime_(real_path(input.runtime_include / "recs")) {
    const fs::path& first = input.headers.front();
    output_ = real_path(input.output.empty() ? fs::path(first).replace_extension(".recs.h") : input.output);
    if (first.is_relative()) {
        shown_relative_to_ = real_path(".");
    }

    std::set<fs::path> listed;
    for (const fs::path& header : input.headers) {
        if (listed.insert(real_path(header)).second) {
            header_includes_ +=
                fmt::format("#include \"{}\"\n", absolute_without_dots(header).generic_string());
        }
        scan(absolute_without_dots(header));
    }
    scratch_.write("output.h", "#pragma once\n#include \"recs/scene.h\"\n" + header_includes_);
    // Covers the includes that rewriting cannot see, such as one whose name is a macro.
    if (!listed.contains(output_)) {
        replace(output_, {fmt::format("#include \"{}\"\n", output_stand_in()), {}, false});
    }
}

// Not as unsaved files: libclang's indexer (14 to 22) frees those while the translation unit lives.
void sources::replace(const fs::path& file, rewritten with) {
    if (file.string().find(';') != std::string::npos) {
        if (!with.marks.empty()) {
            unswappable_.push_back(file);
        }
        return;
    }
    const std::string copy = fmt::format("rewritten-{}.h", replacements_.size());
    scratch_.write(copy, with.text);
    remap_flags_.insert(remap_flags_.end(), {"-Xclang", "-remap-file", "-Xclang",
                                             fmt::format("{};{}", file.string(), scratch_.path_of(copy))});
    replacements_.emplace(real_path(file), std::move(with));
}

bool sources::names_output(const fs::path& includer, const fs::path& name) const {
    if (name.filename() != output_.filename()) {
        return false;
    }
    if (name.string().ends_with(".recs.h")) {
        return true;
    }
    // An output with an everyday name must not hide another file of that name.
    std::error_code ignored;
    const fs::path sibling = includer.parent_path() / name;
    if (real_path(sibling) == output_) {
        return true;
    }
    return !fs::exists(sibling, ignored) &&
           output_.generic_string().ends_with(std::string(1, '/').append(name.generic_string()));
}

bool sources::scan(const fs::path& file) {
    if (!scanned_.insert(file).second || scratch_.holds(file)) {
        return false;
    }
    const std::string text = io::read_regular_file(file).value_or("");
    const auto mentions = [&](std::string_view word) { return text.find(word) != std::string::npos; };
    if (!mentions("recs") && !mentions("-Wattributes") && !mentions("-Wunknown-attributes") &&
        !mentions(output_.filename().string())) {
        return false;
    }
    rewritten result = rewrite(text, [&](std::string_view name) { return names_output(file, name); });
    if (result.text == text || replacements_.contains(real_path(file))) {
        return false;
    }
    const bool includes_output = result.includes_output;
    replace(file, std::move(result));
    return includes_output;
}

void sources::discover(CXIndex index, const std::vector<std::string>& flags) {
    // Inside a function body that is skipped, the headers are preprocessed but not parsed.
    scratch_.write("discover.cpp", fmt::format("void recs_discover() {{\n{}}}\n", header_includes_));
    // An include of the output may have cut the list short, so look again once it is redirected.
    for (bool again = true; again;) {
        const std::vector<const char*> all = arguments(flags);
        const owned_unit unit(clang_parseTranslationUnit(index, scratch_.path_of("discover.cpp").c_str(),
                                                         all.data(), static_cast<int>(all.size()), nullptr, 0,
                                                         CXTranslationUnit_SkipFunctionBodies));
        again = false;
        for (const fs::path& file : unit ? included_files(unit.get()) : std::vector<fs::path>()) {
            again = scan(file) || again;
        }
    }
}

std::vector<const char*> sources::arguments(const std::vector<std::string>& flags) const {
    std::vector<const char*> all;
    for (const std::vector<std::string>* list : {&flags, &remap_flags_}) {
        for (const std::string& flag : *list) {
            all.push_back(flag.c_str());
        }
    }
    return all;
}

std::vector<fs::path> sources::files_read(CXTranslationUnit unit) const {
    std::vector<fs::path> files;
    std::set<fs::path> seen;
    for (const fs::path& file : included_files(unit)) {
        const bool is_output = file.filename() == output_.filename() && real_path(file) == output_;
        if (!scratch_.holds(file) && !is_output && seen.insert(file).second) {
            files.push_back(absolute_without_dots(file));
        }
    }
    return files;
}

std::string sources::display_name(const fs::path& file) const {
    const fs::path name = absolute_without_dots(file);
    const bool relative = !shown_relative_to_.empty() && is_within(name, shown_relative_to_);
    return (relative ? name.lexically_relative(shown_relative_to_) : name).generic_string();
}

const sources::opened_file& sources::open(CXFile file) {
    if (const auto known = opened_.find(file); known != opened_.end()) {
        return known->second;
    }
    const fs::path path = take_string(clang_getFileName(file));
    opened_file opened{scratch_.holds(path) ? "" : display_name(path),
                       diagnostics::source_text(io::read_regular_file(path).value_or(""))};
    if (const auto entry = replacements_.find(real_path(path)); entry != replacements_.end()) {
        opened.replacement = &entry->second;
    }
    return opened_.emplace(file, std::move(opened)).first->second;
}

model::position sources::position_of(file_offset place) {
    if (place.file == nullptr || open(place.file).name.empty()) {
        return {};
    }
    const opened_file& file = open(place.file);
    const auto [line, column] = file.text.line_and_column(place.offset);
    return {file.name, line, column};
}

model::position sources::position_in_mark(file_offset mark, std::size_t token) {
    if (const rewritten* replacement = mark.file != nullptr ? open(mark.file).replacement : nullptr) {
        const auto tokens = replacement->marks.find(mark.offset);
        if (token > 0 && tokens != replacement->marks.end() && token < tokens->second.size()) {
            mark.offset = static_cast<unsigned>(tokens->second[token]);
        }
    }
    return position_of(mark);
}

bool sources::is_runtime(const model::position& where) const {
    return !where.file.empty() && is_within(real_path(where.file), runtime_);
}

}  // namespace recs::gen::frontend
