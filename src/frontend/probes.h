// libclang cannot evaluate an expression, look up a name or test a trait. So each such question is
// written as a probe: one line of C++ that the running parse reads next. A question has no answer the
// first time it is asked; the asker runs again after each round, until it has nothing new to ask.
#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "frontend/libclang.h"
#include "frontend/names.h"
#include "model/unchecked_types.h"

namespace recs::gen::frontend {

struct constant {
    CXType type;
    std::optional<std::int64_t> number;  // Saturated. Empty unless an integer, bool or enum.
};

template <class Value>
struct answer {
    std::optional<Value> value;
    bool pending = false;  // Its probe has not been written yet.
    std::string error;     // The compiler's, known once the parse has ended.
};

class probes {
public:
    answer<constant> evaluate(const scope& where, const std::string& expression);
    answer<CXType> resolve_type(const scope& where, const std::string& name);
    // Every declaration that the name finds, as canonical cursors.
    answer<std::vector<CXCursor>> look_up(const scope& where, const std::string& name);
    model::unchecked::type_traits traits_of(const std::string& type);
    // The traits of a struct whose only member is like the given one.
    model::unchecked::type_traits traits_of_member(const std::string& member);
    // Makes Clang instantiate a class. Returns whether that is still to come.
    bool instantiate(const std::string& type);

    // False when the headers left the parser in a state where no question can be answered.
    bool can_be_answered();

    // C++ that the questions need before them. In a question, `::recs_element<T>` is what a pointer,
    // reference or array leads to, and `::recs_argument<T, i>` is a template argument.
    static std::string prelude();
    // The questions asked since the last call, as the text of the file `name`. Empty without any.
    std::string next_round(const std::string& name);
    void collect_answers(CXTranslationUnit unit);
    // Returns false if the place is not in a question.
    bool record_error(CXSourceLocation location, const std::string& message);

private:
    struct question {
        std::string code;
        std::optional<CXCursor> declaration;
        std::string error;
    };

    template <class Value, class Read>
    answer<Value> ask(const scope& where, const std::string& before, const std::string& after, Read read);

    std::vector<question> questions_;
    std::map<std::string, std::size_t> by_text_;
    std::map<std::string, std::size_t> first_in_file_;
    std::set<std::string> instantiated_;
    std::string last_file_;
    std::size_t written_ = 0;
};

}  // namespace recs::gen::frontend
