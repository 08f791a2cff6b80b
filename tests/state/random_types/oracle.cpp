#include "oracle.h"

#include <cmath>
#include <iomanip>
#include <iterator>
#include <sstream>

namespace random_types {

std::string as_text(double number) {
    std::ostringstream text;
    if (number == std::trunc(number)) {
        text << std::fixed << std::setprecision(0) << number;
    } else {
        text << std::setprecision(17) << number;
    }
    return text.str();
}

std::string as_text(recs::entity handle) {
    return "entity " + std::to_string(handle.bits());
}

int writer::live_member(const char* key, const std::vector<int>& members) {
    return result_.live_members[key] = members[roll_.below(members.size())];
}

double writer::next_floating() {
    if (small_numbers_) {
        return roll_.below(2);
    }
    const double numerator = static_cast<std::int32_t>(roll_.bits());
    return numerator / (1 + roll_.below(3));
}

// Often at an end of the range, where conversions go wrong.
std::uint64_t writer::next_integer(unsigned bits, bool is_signed) {
    if (small_numbers_) {
        return roll_.below(2);
    }
    std::uint64_t value = std::uint64_t{roll_.bits()} << 32U;
    value |= roll_.bits();
    if (bits > 1 && roll_.one_in(3)) {
        value = roll_.one_in(2) ? ~std::uint64_t{0} : std::uint64_t{1} << 63U;
    }
    const unsigned spare = 64 - bits;
    return is_signed ? static_cast<std::uint64_t>(static_cast<std::int64_t>(value) >> spare) : value >> spare;
}

int writer::next_enumerator(const char* key, const enumerators& all) {
    const int value = std::next(all.begin(), static_cast<std::ptrdiff_t>(roll_.below(all.size())))->second;
    result_.values[key] = std::to_string(value);
    result_.enums[key] = all;
    return value;
}

int reader::live_member(const char* key, const std::vector<int>& members) const {
    const auto live = saved_.live_members.find(key);
    return live == saved_.live_members.end() ? members.front() : live->second;
}

std::string reader::faults(int removed) const {
    std::string all = faults_;
    for (const auto& [key, value] : saved_.values) {
        if (!seen_.contains(key) && key.find('<' + std::to_string(removed) + '>') == std::string::npos) {
            all += key + " is lost\n";
        }
    }
    return all;
}

void reader::check_text(const std::string& key, const std::string& value, const std::string& if_new) {
    seen_.insert(key);
    const auto saved = saved_.values.find(key);
    const std::string& expected = saved == saved_.values.end() ? if_new : saved->second;
    if (value != expected) {
        faults_ += key + " is " + value + ", not " + expected + '\n';
    }
}

// Every name that the saved value had, and that still exists, must be a name of the loaded one.
void reader::check_enumerator(const std::string& key, int value, const enumerators& all) {
    if (!saved_.enums.contains(key)) {
        check_text(key, std::to_string(value), "0");
        return;
    }
    seen_.insert(key);
    bool is_named = false;
    for (const auto& [id, before] : saved_.enums.at(key)) {
        if (std::to_string(before) != saved_.values.at(key) || !all.contains(id)) {
            continue;
        }
        is_named = true;
        if (all.at(id) != value) {
            faults_ += key + " is no longer e" + std::to_string(id) + '\n';
        }
    }
    if (!is_named) {
        faults_ += key + " has lost its last name\n";
    }
}

}  // namespace random_types
