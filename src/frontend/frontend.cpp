#include "frontend/frontend.h"

#include <fmt/core.h>

#include <cstdlib>
#include <utility>

#include "frontend/bodies.h"
#include "frontend/borrowed_headers.h"
#include "frontend/compiler_errors.h"
#include "frontend/declarations.h"
#include "frontend/flags.h"
#include "frontend/installation.h"
#include "frontend/parse.h"
#include "frontend/trial_parse.h"
#include "io/read_file.h"

namespace recs::gen::frontend {
namespace {

bool headers_are_readable(const request& input, diagnostics::collector& problems) {
    if (input.headers.empty()) {
        problems.error("unreadable-header", {}, "no header was given",
                       {diagnostics::fix("name at least one")});
    }
    for (const std::filesystem::path& header : input.headers) {
        if (!io::read_regular_file(header)) {
            problems.error("unreadable-header", {}, fmt::format("cannot read '{}'", header.string()),
                           {diagnostics::fix("check that the path names a file that you may read")});
        } else if (std::filesystem::absolute(header).string().find_first_of("\"\r\n") != std::string::npos) {
            problems.error("unreadable-header", {}, fmt::format("no #include can name '{}'", header.string()),
                           {diagnostics::fix("use a path without quotes or line breaks")});
        }
    }
    return !problems.has_errors();
}

std::vector<std::string> flags_for(const request& input, const std::filesystem::path& resources,
                                   const sources& files, scratch_directory& scratch) {
    std::vector<std::string> all = adapt_flags(input.flags, libclang_major());
    const std::vector<std::string> macros = rewrite_definitions(files.output_stand_in());
    all.insert(all.end(), macros.begin(), macros.end());
    all.insert(all.end(), {"-xc++", "-DRECS_GENERATING", "-resource-dir", resources.string(),
                           "-ferror-limit=0", "-fno-spell-checking", "-fno-delayed-template-parsing",
                           "-Wno-everything", "-Wunknown-attributes", "-Wsystem-headers"});
    if (!input.runtime_include.empty()) {
        all.push_back("-I" + input.runtime_include.string());
    }
    all.insert(all.end(), {"-idirafter", borrow_headers(input.private_dirs, resources, scratch)});
    return all;
}

void libclang_failed(const request& input, diagnostics::collector& problems) {
    if (const std::vector<std::string> refused = refused_flags(input.flags); !refused.empty()) {
        const char* const advice = refused.front().starts_with("-m")
                                       ? "name the compiler with --compiler, or use a newer libclang"
                                       : "use a newer libclang, or generate for a like target with --target=";
        problems.error("libclang-failed", {},
                       fmt::format("libclang {} does not know '{}'", libclang_major(), refused.front()),
                       {diagnostics::fix(advice)});
        return;
    }
    problems.error(
        "libclang-failed", {}, fmt::format("{} could not parse the headers", libclang_version()),
        {diagnostics::fix("check the compiler flags: one is invalid, or names a second source file")});
}

}  // namespace

void parse_on_calling_thread() {
#ifdef _WIN32
    _putenv_s("LIBCLANG_NOTHREADS", "1");
#else
    setenv("LIBCLANG_NOTHREADS", "1", 1);
#endif
    const owned_index first(clang_createIndex(0, 0));
}

result read(const request& input, diagnostics::collector& problems) {
    if (!headers_are_readable(input, problems)) {
        return {};
    }
    const auto resources = find_resource_directory(input.flags, problems);
    if (!resources) {
        return {};
    }

    scratch_directory scratch;
    sources files(input, scratch);
    const std::vector<std::string> flags = flags_for(input, *resources, files, scratch);

    const owned_index index(clang_createIndex(0, 0));
    marks marked;
    probes questions;
    bool searched = false;
    owned_unit unit;
    if (scratch.good()) {
        files.discover(index.get(), flags);
        unit = parse(index.get(), flags, files, scratch, questions, [&](CXTranslationUnit so_far) {
            if (!std::exchange(searched, true)) {
                marked.find(so_far, files, problems);
            }
            questions.can_be_answered();
            read_declarations(marked, files, questions);
        });
    }
    if (!scratch.good()) {
        problems.error("no-temporary-directory", {}, "cannot write temporary files",
                       {diagnostics::fix("set TMPDIR to a writable directory with free space")});
        return {};
    }
    for (const std::filesystem::path& file : files.unswappable()) {
        problems.error("unreadable-header", {},
                       fmt::format("cannot read attributes from '{}'", files.display_name(file)),
                       {diagnostics::fix("use a path without a semicolon")});
    }
    if (!files.unswappable().empty()) {
        return {};
    }
    if (!unit) {
        libclang_failed(input, problems);
        return {};
    }

    result output{std::nullopt, files.files_read(unit.get())};
    if (!report_compiler_errors(unit.get(), files, marked, questions, problems) ||
        !questions.can_be_answered()) {
        if (!problems.has_errors()) {
            libclang_failed(input, problems);
        }
        return output;
    }
    model::unchecked::program program = read_declarations(marked, files, questions);
    read_bodies(marked, files, program);
    program.start = {files.display_name(input.headers.front()), 0, 0};
    output.program = std::move(program);
    return output;
}

}  // namespace recs::gen::frontend
