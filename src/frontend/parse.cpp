#include "frontend/parse.h"

#include <fmt/core.h>

#include <exception>

namespace recs::gen::frontend {
namespace {

// Each level of template bases takes a round. Types that expand without end stop here.
constexpr int max_rounds = 32;

class rounds {
public:
    rounds(scratch_directory& scratch, probes& questions, const std::function<void(CXTranslationUnit)>& ask)
        : scratch_(scratch), questions_(questions), ask_(ask), trigger_(scratch.path_of("trigger.h")) {
        scratch_.write("trigger.h", "");
    }

    // The parser reads ahead, so empty declarations let it finish the last real one first.
    [[nodiscard]] std::string lead_in() const {
        return fmt::format(";;;\n#include \"{}\"\n#include \"{}\"\n", trigger_,
                           scratch_.path_of(file_name()));
    }

    void on_declaration(CXCursor cursor) { unit_ = clang_Cursor_getTranslationUnit(cursor); }

    void on_include(const char* name) noexcept {
        if (name != trigger_ || unit_ == nullptr) {
            return;
        }
        // An exception must not unwind through libclang.
        try {
            questions_.collect_answers(unit_);
            ask_(unit_);
            const std::string file = file_name();
            const std::string text =
                ++round_ < max_rounds ? questions_.next_round(scratch_.path_of(file)) : "";
            scratch_.write(file, text.empty() ? text : text + lead_in());
        } catch (...) {
            failure_ = std::current_exception();
        }
    }

    void rethrow() const {
        if (failure_) {
            std::rethrow_exception(failure_);
        }
    }

private:
    [[nodiscard]] std::string file_name() const { return fmt::format("probes-{}.h", round_); }

    scratch_directory& scratch_;
    probes& questions_;
    const std::function<void(CXTranslationUnit)>& ask_;
    std::string trigger_;
    CXTranslationUnit unit_ = nullptr;
    int round_ = 0;
    std::exception_ptr failure_;
};

}  // namespace

owned_unit parse(CXIndex index, const std::vector<std::string>& flags, const sources& files,
                 scratch_directory& scratch, probes& questions,
                 const std::function<void(CXTranslationUnit)>& ask) {
    rounds state(scratch, questions, ask);
    // The first declaration is there to hand over the translation unit.
    scratch.write("main.cpp", "struct recs_start;\n" + files.header_includes() +
                                  fmt::format("#pragma GCC error \"{}\"\n", end_signal) + probes::prelude() +
                                  state.lead_in());

    IndexerCallbacks callbacks{};
    callbacks.indexDeclaration = [](CXClientData data, const CXIdxDeclInfo* info) {
        static_cast<rounds*>(data)->on_declaration(info->cursor);
    };
    callbacks.ppIncludedFile = [](CXClientData data, const CXIdxIncludedFileInfo* info) -> CXIdxClientFile {
        static_cast<rounds*>(data)->on_include(info->filename);
        return nullptr;
    };

    const owned<CXIndexAction, clang_IndexAction_dispose> action(clang_IndexAction_create(index));
    const std::vector<const char*> arguments = files.arguments(flags);
    CXTranslationUnit raw = nullptr;
    const int status = clang_indexSourceFile(
        action.get(), &state, &callbacks, sizeof callbacks, CXIndexOpt_SkipParsedBodiesInSession,
        scratch.path_of("main.cpp").c_str(), arguments.data(), static_cast<int>(arguments.size()), nullptr, 0,
        &raw, CXTranslationUnit_None);
    owned_unit unit(raw);
    state.rethrow();
    return status == 0 ? std::move(unit) : nullptr;
}

}  // namespace recs::gen::frontend
