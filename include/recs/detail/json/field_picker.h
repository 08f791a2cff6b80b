// Pairs the keys of an object with the fields of a record, and explains a key that is left over.
#pragma once

#include <algorithm>
#include <cstddef>
#include <iterator>
#include <span>
#include <string_view>
#include <vector>

#include "recs/detail/json/read_context.h"

namespace recs::detail {

// Use it as `while (picker.next_pass()) { ask for every field with take() }`. Only an object with an unknown
// key gets a second pass, which gathers the names to suggest.
class field_picker {
public:
    field_picker(read_context& context, const value_node& object, const char* noun = "field")
        : context_{context}, object_{object}, noun_{noun} {}

    bool next_pass() {
        if (++pass_ == 1) {
            return context_.expect(object_, node_kind::object, "an object");
        }
        if (!context_.ok() || taken_ >= object_.items.size()) {
            return false;
        }
        if (pass_ == 2) {
            return true;
        }
        for (const value_node& item : object_.items) {
            if (std::find(accepted_.begin(), accepted_.end(), item.key) == accepted_.end()) {
                return context_.fail_unknown(noun_, item.key, suggested_);
            }
        }
        return false;
    }

    // Null if the object leaves the field out. The names after the first are earlier ones, and after an empty
    // one those of the other members of a union.
    const value_node* take(std::span<const char* const> names) {
        if (pass_ != 1) {
            suggested_.emplace_back(names[0]);
            std::copy_if(names.begin(), names.end(), std::back_inserter(accepted_),
                         [](const char* name) { return *name != '\0'; });
            return nullptr;
        }
        last_ = nullptr;
        for (const char* const name : names) {
            const value_node* const found = *name == '\0' ? nullptr : find(name);
            if (found != nullptr && last_ != nullptr && found != last_) {
                context_.fail(quoted_excerpt(last_->key) + " and " + quoted_excerpt(name) + " are the same " +
                              noun_ + "; remove one");
            }
            last_ = found != nullptr ? found : last_;
        }
        taken_ += last_ != nullptr ? 1 : 0;
        return context_.ok() ? last_ : nullptr;
    }

    // For a key that is accepted and never suggested.
    const value_node* take_unlisted(std::string_view key) {
        const value_node* const found = find(key);
        if (found != nullptr && pass_ != 1) {
            accepted_.emplace_back(found->key);
            return nullptr;
        }
        taken_ += found != nullptr ? 1 : 0;
        return found;
    }

    const value_node* take(const char* name) { return take(std::span{&name, 1}); }

    // The field that was taken last is a bit-field, and its value did not fit.
    void fail_bit_field() {
        if (last_ != nullptr) {
            const scoped_step step{context_.place, last_->key};
            context_.fail_range(*last_, "widen the bit-field, or write a smaller number");
        }
    }

private:
    [[nodiscard]] const value_node* find(std::string_view key) const {
        for (const value_node& item : object_.items) {
            if (item.key == key) {
                return &item;
            }
        }
        return nullptr;
    }

    read_context& context_;
    const value_node& object_;
    const char* noun_;
    int pass_ = 0;
    std::size_t taken_ = 0;
    const value_node* last_ = nullptr;
    std::vector<std::string_view> suggested_, accepted_;
};

}  // namespace recs::detail
