// Reads an input that begins with '{' as it is, and any other as edits to a sound file, which gets past the
// parser. docs/json.md says how to run it. It is built without exceptions, as some games are.
#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <iterator>
#include <string>
#include <type_traits>
#include <utility>
#include <vector>

#include "json_text.h"

namespace {

using nlohmann::json;

void require(bool condition, const std::string& text) {
    if (!condition) {
        std::puts(text.c_str());
        std::abort();
    }
}

template <class Schema>
bool try_reading(const std::string& text) {
    static recs::scene<Schema> scene;
    static recs::scene<Schema> copy;
    scene.init();
    const std::uint64_t untouched = recs::checksum(scene);
    const recs::io_result result = read_text(scene, text);
    if (!result) {
        require(recs::checksum(scene) == untouched && recs::detail::is_utf8(result.message()), text);
        return false;
    }
    // Whatever is read can be written, and that reads back.
    copy.init();
    require(read_text(copy, json_of(scene)) && copy.size() == scene.size(), text);
    require(recs::differences(scene, copy).empty() == (recs::checksum(scene) == recs::checksum(copy)), text);
    if constexpr (std::is_same_v<Schema, army::Schema>) {
        scene.template get<army::Log>() = copy.template get<army::Log>() = {};
    }
    return true;
}

bool try_prefab(const std::string& text) {
    static recs::scene<packed_army::Schema> scene;
    recs::prefab<packed_army::Schema> prefab, copy;
    if (!read_text(prefab, text)) {
        return false;
    }
    scene.init();
    require(scene.destroy(scene.spawn(prefab)), text);
    require(read_text(copy, json_of(prefab)) && json_of(copy) == json_of(prefab), text);
    return true;
}

const char* const linked_file = R"({"entities": [
    {"name": "a", "components": {"Local": {"x": 1}, "Enemy::Boss": {}}, "linked": {"Parent": ["c", "b"]}},
    {"name": "b", "components": {"Parent": {"of": "a"}, "HeldBy": {"owner": "c"}, "Enemy::Minion": {}}},
    {"name": "c", "components": {"Parent": {"of": "a"}, "Aim": {"at": "b"}}}]})";

const char* const army_file =
    R"({"entities": [{"name": "a", "components": {"Team": "Red", "Owner": {"value": 1},
    "Numbers": {"wide": 0.5, "low": -1, "high": 1, "flag": true, "loose": "High", "rank": 1, "code": "ab", "pair": [1]},
    "Loot": {"halves": {"low": 1}, "real:bytes": [1], "gappy": {"id": 3}}, "Nest": {"inner": [{}]},
    "Notes": {"text": "t", "friend_of": "b", "maybe": [[1]], "seen": ["b", null], "counts": {"k": 1}, "choice": {"1": 2}}}},
    {"name": "b"}], "resources": {"Rules": {"mode": "Hard", "leader": "a"}, "Dice": {"engine": [5]}}})";

const char* const library_file = R"({"entities": [{"name": "a", "components": {
    "Holders": {"aim": {"x": 1}, "order": {"Mood": "Cross"}, "flags": [5], "wait": 1},
    "Sequences": {"path": [{}], "notes": ["n"], "steps": [7], "doors": [true], "title": [104], "moods": ["Calm"],
                  "undo": [1], "mixed": [1, "t", [], "a"]},
    "Tables": {"routes": {"r": []}, "scores": [["Calm", 1]], "ranks": [1, 2], "tags": [[9, ["a"]]], "rolls": [1]},
    "Trader": {"name": "n", "deals_": [[1, {}]]}, "Packet": {"time": 2, "ids": [1]},
    "Sprite": {"texture": 1, "effects": [{"text": "e"}], "mask": {}, "boards": [[{}, {"array": [{}]}]]}}}],
    "resources": {"Calendar": {"played": 1, "day": [2030, 1, 2], "market": 5, "alarms": [1, 2], "words": {"branches": [[1, {}]]}}}})";

void list_values(json& value, std::vector<json*>& all) {
    all.push_back(&value);
    if (value.is_structured()) {
        for (json& item : value) {
            list_values(item, all);
        }
    }
}

// Each four bytes choose an edit, a value, another value and a number.
std::string edited(const char* file, const std::string& edits) {
    static const json odd =
        json::parse(R"([null, true, "", "a", "b", "c", "NaN", "-Infinity", "Hard", [], {}, [null], -1, 0.5,
        -0.0, 256, 65536, 2147483648, 1e39, 1e-320, 18446744073709551615, -9223372036854775808])");
    json root = json::parse(file);
    for (std::size_t at = 0; at + 4 <= edits.size() && at < 32; at += 4) {
        const auto byte = [&](std::size_t i) {
            return std::size_t{static_cast<unsigned char>(edits[at + i])};
        };
        std::vector<json*> all;
        list_values(root, all);
        json& value = *all[byte(1) % all.size()];
        const json other = *all[byte(2) % all.size()];
        switch (byte(0) % 6) {
        case 0:
            value = odd[byte(3) % odd.size()];
            break;
        case 1:
            value = byte(3);
            break;
        case 2:
            value = other;
            break;
        case 3:
            value.is_array() ? value.push_back(other) : void();
            break;
        case 4:
            value.is_object() && other.is_object() ? value.update(other) : void();
            break;
        default:
            if (value.is_structured() && !value.empty()) {
                value.erase(std::next(value.begin(), static_cast<std::ptrdiff_t>(byte(3) % value.size())));
            }
        }
    }
    return root.dump();
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    static const std::pair<bool (*)(const std::string&), const char*> trials[] = {
        {try_reading<army::Schema>, army_file},
        {try_reading<army::Schema>, linked_file},
        {try_reading<packed_army::Schema>, linked_file},
        {try_reading<library::Schema>, library_file},
        {try_prefab, linked_file},
    };
    const std::string input(data, size);
    if (input.empty() || input.starts_with('{')) {
        try_reading<army::Schema>(input);
        return 0;
    }
    const auto& [trial, file] = trials[static_cast<unsigned char>(input[0]) % std::size(trials)];
    // Without an edit it must be read, or the edits would test little.
    require(trial(edited(file, input.substr(1))) || size > 4, file);
    return 0;
}
