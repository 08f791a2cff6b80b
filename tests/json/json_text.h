// Scenes and prefabs to and from strings.
#pragma once

#include <sstream>
#include <string>
#include <vector>

#include "recs/diff.h"
#include "recs/json.h"
#include "recs/snapshot.h"
#include "schemas.recs.h"

using army_scene = recs::scene<army::Schema>;

// Or the cause of a failure.
template <class Source>
std::string json_of(const Source& source) {
    std::ostringstream stream;
    const recs::io_result result = recs::write_json(source, stream);
    return result ? stream.str() : result.message() + stream.str();
}

template <class Target>
recs::io_result read_text(Target& target, const std::string& text) {
    std::istringstream stream{text};
    return recs::read_json(target, stream);
}

// A file with one entity, named "a".
inline std::string file_with(const std::string& components) {
    return R"({"entities": [{"name": "a", "components": {)" + components + "}}]}";
}

// One to a line.
template <class Schema>
std::string differences_of(const recs::scene<Schema>& left, const recs::scene<Schema>& right) {
    std::string text;
    for (const recs::difference& each : recs::differences(left, right)) {
        text += (each.entity == recs::null ? "-" : std::to_string(each.entity.index())) + ' ' + each.path +
                ": " + each.left + " | " + each.right + '\n';
    }
    return text;
}

template <class Link, class Schema>
std::vector<recs::entity> holders_of(const recs::scene<Schema>& scene, recs::entity target) {
    std::vector<recs::entity> holders;
    for (const recs::entity each : scene.template linked<Link>(target)) {
        holders.push_back(each);
    }
    return holders;
}
