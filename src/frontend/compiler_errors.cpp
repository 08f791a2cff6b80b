#include "frontend/compiler_errors.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <optional>
#include <set>

#include "diagnostics/suggest.h"
#include "frontend/names.h"
#include "model/attributes.h"

namespace recs::gen::frontend {
namespace {

// As Clang's own limit: later errors mostly follow from the first.
constexpr std::size_t max_errors_reported = 20;

struct clang_message {
    CXSourceLocation location;
    std::string message;
};

struct compiler_error : clang_message {
    bool fatal = false;
    std::vector<clang_message> notes;
};

clang_message read_message(CXDiagnostic raw) {
    return {clang_getDiagnosticLocation(raw), take_string(clang_getDiagnosticSpelling(raw))};
}

compiler_error read_error(CXDiagnostic raw) {
    compiler_error error{read_message(raw), clang_getDiagnosticSeverity(raw) == CXDiagnostic_Fatal, {}};
    CXDiagnosticSet notes = clang_getChildDiagnostics(raw);
    for (unsigned i = 0; i < clang_getNumDiagnosticsInSet(notes); ++i) {
        error.notes.push_back(read_message(clang_getDiagnosticInSet(notes, i)));
    }
    return error;
}

bool mentions(const clang_message& reported, std::string_view words) {
    return reported.message.find(words) != std::string::npos;
}

// The code that led to the error: for one inside a template, what first asked for the instantiation.
CXSourceLocation origin_of(const compiler_error& error) {
    const auto outermost =
        std::find_if(error.notes.rbegin(), error.notes.rend(), [](const clang_message& note) {
            return mentions(note, "requested here") || mentions(note, "required here") ||
                   mentions(note, "needed here") || note.message.starts_with("while ");
        });
    return outermost == error.notes.rend() ? error.location : outermost->location;
}

// Where the bodies of functions lie in their files.
class function_bodies {
public:
    explicit function_bodies(CXTranslationUnit unit) {
        visit(clang_getTranslationUnitCursor(unit), [&](CXCursor cursor) {
            if (cursor.kind != CXCursor_CompoundStmt && cursor.kind != CXCursor_CXXTryStmt) {
                return is_std_namespace(cursor) ? CXChildVisit_Continue : CXChildVisit_Recurse;
            }
            const CXSourceRange extent = clang_getCursorExtent(cursor);
            ends_[offset_of(clang_getRangeStart(extent))] = offset_of(clang_getRangeEnd(extent)).offset;
            return CXChildVisit_Continue;
        });
    }

    [[nodiscard]] bool contain(file_offset place) const {
        const auto next = ends_.upper_bound(place);
        if (next == ends_.begin()) {
            return false;
        }
        const auto& [start, end] = *std::prev(next);
        return start.file == place.file && place.offset < end;
    }

private:
    std::map<file_offset, unsigned> ends_;
};

class error_classifier {
public:
    error_classifier(CXTranslationUnit unit, sources& files, probes& questions,
                     diagnostics::collector& problems)
        : unit_(unit), files_(files), questions_(questions), problems_(problems) {}

    bool run(const marks& bound) {
        std::vector<compiler_error> errors;
        bool ended = false;
        // clang_getDiagnostic rebuilds the whole set on each call when any diagnostic has a note.
        CXDiagnosticSet all = clang_getDiagnosticSetFromTU(unit_);
        for (unsigned i = 0; i < clang_getNumDiagnosticsInSet(all); ++i) {
            CXDiagnostic raw = clang_getDiagnosticInSet(all, i);
            compiler_error error = read_error(raw);
            const std::string option = take_string(clang_getDiagnosticOption(raw, nullptr));
            if (error.message == end_signal) {
                ended = true;
            } else if (error.message == mark_signal) {
                ++active_marks_[offset_of(error.location)];
            } else if (option == "-Wunknown-attributes") {
                report_unknown_attribute(raw);
            } else if (clang_getDiagnosticSeverity(raw) >= CXDiagnostic_Error && !option.starts_with("-W")) {
                errors.push_back(std::move(error));
            }
        }
        bool gave_up = !ended;
        for (const compiler_error& error : errors) {
            gave_up = gave_up || error.fatal;
            if (error.fatal || !(blames_mark(error) || is_harmless(error))) {
                report_compile_error(error);
            }
        }
        for (const auto& [place, count] : active_marks_) {
            // After a syntax error, Clang drops whole declarations with their marks.
            if (misplaced_marks_.contains(place) ||
                (errors_reported_ == 0 && bound.bound_at(place) < count)) {
                report_misplaced(place);
            }
        }
        return !gave_up;
    }

private:
    // Whether the error says that a mark stands in the wrong place. If so, remembers that mark.
    bool blames_mark(const compiler_error& error) {
        if (!mentions(error, "annotate") && !mentions(error, "misplaced attributes") &&
            !mentions(error, "attribute list cannot appear")) {
            return false;
        }
        const file_offset place = offset_of(error.location);
        const auto mark = active_marks_.lower_bound(place);
        if (mark == active_marks_.end() || mark->first.file != place.file ||
            files_.position_of(mark->first).line > files_.position_of(place).line + 1) {
            return false;
        }
        misplaced_marks_.insert(mark->first);
        return true;
    }

    bool is_harmless(const compiler_error& error) {
        const file_offset place = offset_of(error.location);
        // Flags that only GCC knows.
        if (place.file == nullptr) {
            return mentions(error, "unknown argument") || mentions(error, "unsupported option") ||
                   mentions(error, "unsupported argument");
        }
        if (questions_.record_error(origin_of(error), error.message)) {
            return true;
        }
        if (!bodies_) {
            bodies_.emplace(unit_);
        }
        const bool is_directive = error.message.starts_with("unterminated conditional");
        return !is_directive && (bodies_->contain(offset_of(origin_of(error))) || bodies_->contain(place));
    }

    void report_compile_error(const compiler_error& error) {
        const model::position where = files_.position_of(offset_of(error.location));
        // The generator's own text fails only when the user's left something open.
        const bool is_consequence =
            where.file.empty() && offset_of(error.location).file != nullptr && errors_reported_ > 0;
        if (is_consequence || ++errors_reported_ > max_errors_reported) {
            return;
        }
        std::vector<diagnostics::note> notes;
        for (const clang_message& each : error.notes) {
            const model::position at = files_.position_of(offset_of(each.location));
            if (!at.file.empty() && !mentions(each, "in file included from")) {
                notes.push_back({at, each.message});
            }
        }
        if (mentions(error, "file not found")) {
            notes.push_back(
                diagnostics::fix("pass its directory with -I, or the build's flags with -p or after '--'"));
        } else if (needs_output(error, where)) {
            notes.push_back(diagnostics::fix(
                "if this needs the generated header, move it into a function body or a source file"));
        } else if (errors_reported_ == 1) {
            notes.push_back(diagnostics::fix(
                "Clang must be able to compile the headers, with the flags that recs-gen is given"));
        }
        problems_.error("compile-error", where, error.message, std::move(notes));
    }

    [[nodiscard]] bool needs_output(const compiler_error& error, const model::position& where) const {
        return (files_.is_runtime(where) && !error.notes.empty()) || mentions(error, "recs::scene<");
    }

    void report_misplaced(file_offset place) {
        problems_.error(
            "misplaced-attribute", files_.position_of(place),
            "this attribute does not belong to a declaration that recs can use",
            {diagnostics::fix(
                "write 'struct [[recs::component]] Name' or '[[recs::system]] void name(...)', outside "
                "any function and no later than the definition")});
    }

    // Rewriting missed it, or it is not ours.
    void report_unknown_attribute(CXDiagnostic raw) {
        const CXSourceLocation start = clang_getDiagnosticNumRanges(raw) > 0
                                           ? clang_getRangeStart(clang_getDiagnosticRange(raw, 0))
                                           : clang_getDiagnosticLocation(raw);
        const std::string word = word_at(start);
        const model::position where = files_.position_of(offset_of(start));
        if (word == "recs") {
            problems_.error("unreadable-attribute", where,
                            "cannot read a recs attribute that macros put together",
                            {diagnostics::fix(
                                "check its spelling, and keep 'recs::' and the name together in one macro")});
        } else if (model::attribute_named(word)) {
            problems_.warning("foreign-attribute", where,
                              fmt::format("'{}' is ignored without 'recs::'", word),
                              {diagnostics::fix(fmt::format("did you mean 'recs::{}'?", word))});
        } else if (diagnostics::suggest(word, {"recs"})) {
            problems_.warning("foreign-attribute", where,
                              fmt::format("attributes in '{}::' are ignored", word),
                              {diagnostics::fix("did you mean 'recs::'?")});
        }
    }

    // As spelt, also inside a macro.
    std::string word_at(CXSourceLocation location) {
        CXToken* tokens = nullptr;
        unsigned count = 0;
        clang_tokenize(unit_, clang_getRange(location, location), &tokens, &count);
        std::string word = count > 0 ? take_string(clang_getTokenSpelling(unit_, tokens[0])) : "";
        clang_disposeTokens(unit_, tokens, count);
        return word;
    }

    CXTranslationUnit unit_;
    sources& files_;
    probes& questions_;
    diagnostics::collector& problems_;
    std::map<file_offset, std::size_t> active_marks_;  // How many the preprocessor let through at each place.
    std::set<file_offset> misplaced_marks_;
    std::optional<function_bodies> bodies_;
    std::size_t errors_reported_ = 0;
};

}  // namespace

bool report_compiler_errors(CXTranslationUnit unit, sources& files, const marks& bound, probes& questions,
                            diagnostics::collector& problems) {
    return error_classifier(unit, files, questions, problems).run(bound);
}

}  // namespace recs::gen::frontend
