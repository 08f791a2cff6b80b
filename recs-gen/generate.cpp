#include "generate.h"

#include <algorithm>
#include <cstdio>

#include <fmt/core.h>

#include "depfile.h"
#include "diagnostics/print.h"
#include "emit/header.h"
#include "emit/reports.h"
#include "files.h"
#include "fingerprint/fingerprint.h"
#include "fingerprint/sha1.h"
#include "gather_flags.h"
#include "locations.h"
#include "overwrite_guard.h"
#include "read_headers.h"
#include "schedule/plan.h"
#include "shell_words.h"

namespace recs::gen::cli {
namespace {

namespace fs = std::filesystem;

void append(std::vector<fs::path>& to, const std::vector<fs::path>& more) {
    to.insert(to.end(), more.begin(), more.end());
}

// All paths are from the output's folder, and flags are left out, so that no machine shows in the bytes.
emit::header_options header_options_for(const options& settings, const fingerprint::summary& fingerprinted) {
    emit::header_options result;
    result.regenerate_command = "recs-gen";
    for (const fs::path& header : settings.headers) {
        const std::string include = relative_include(header, settings.output.parent_path());
        if (std::ranges::find(result.includes, include) != result.includes.end()) {
            continue;
        }
        result.includes.push_back(include);
        result.regenerate_command += ' ' + quote_shell_word(include, quoting::posix);
    }
    const std::string name = settings.output.empty() ? settings.headers.front().stem().string() + ".recs.h"
                                                     : settings.output.filename().string();
    result.regenerate_command += " -o " + quote_shell_word(name, quoting::posix);
    result.preamble = {std::string(fingerprint::label) + fingerprint::sha1(fingerprinted.declarations)};
    return result;
}

// The one place that chooses what kind of text a run gives.
text_source render(const options& settings, const model::program& program,
                   const std::vector<schedule::plan>& plans, const fingerprint::summary& fingerprinted) {
    if (settings.emit == output_kind::json) {
        return [&](const emit::sink& to) { emit::json(program, plans, to); };
    }
    if (settings.emit == output_kind::dot) {
        return [&](const emit::sink& to) { emit::dot(program, plans, to); };
    }
    return source_of(emit::header(program, plans, header_options_for(settings, fingerprinted)));
}

void check_output(const fs::path& output, const text_source& text) {
    // Git may have checked it out with CRLF.
    if (!holds_text(output, text, line_ends::any)) {
        std::error_code ignored;
        const bool old = fs::is_regular_file(output, ignored);
        throw failure(bad_input, fmt::format("'{}' {}; run the same command without --check to regenerate it",
                                             output.string(), old ? "is out of date" : "does not exist"));
    }
}

}  // namespace

exit_status generate(const options& settings) {
    const fs::path executable = own_executable(settings.program);
    const gathered_flags flags = gather_flags(settings);
    const fingerprint::summary fingerprinted =
        fingerprint::summarise(settings.headers, flags.include_dirs, settings.output);
    std::vector<fs::path> inputs = {executable};
    append(inputs, settings.argument_files);
    append(inputs, flags.files_read);
    append(inputs, fingerprinted.files);
    refuse_to_overwrite_inputs(settings, inputs);

    diagnostics::collector problems;
    const pipeline::loaded input =
        read_headers(settings, flags, runtime_include_dir(executable, flags.include_dirs), problems);
    std::vector<schedule::plan> plans;
    if (input.program) {
        for (const model::schema& schema : input.program->schemas) {
            plans.push_back(schedule::make_plan(schema, problems));
        }
    }
    if (settings.werror) {
        problems.turn_warnings_into_errors();
    }
    std::fputs(diagnostics::print(problems).c_str(), stderr);
    note_old_libclang(problems, flags);
    if (problems.has_errors() || !input.program) {
        return bad_input;
    }
    append(inputs, input.files_read);
    refuse_to_overwrite_inputs(settings, inputs);

    if (settings.explain) {
        write_standard_output([&](const emit::sink& to) { emit::explanation(*input.program, plans, to); });
        if (settings.output.empty()) {
            return success;
        }
    }
    const text_source text = render(settings, *input.program, plans, fingerprinted);
    if (settings.check) {
        check_output(settings.output, text);
    } else if (settings.output.empty()) {
        write_standard_output(text);
    } else {
        if (!settings.depfile.empty()) {
            write_if_different(settings.depfile, source_of(depfile_text(settings.output, inputs)));
        }
        write_if_different(settings.output, text);
    }
    return success;
}

}  // namespace recs::gen::cli
