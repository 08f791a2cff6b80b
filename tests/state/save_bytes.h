// Saves as strings.
#pragma once

#include <cstdint>
#include <fstream>
#include <sstream>
#include <stdexcept>
#include <string>

#include "recs/save.h"

template <class Schema>
std::string saved(const recs::scene<Schema>& scene) {
    std::ostringstream stream;
    if (const recs::io_result result = recs::save(scene, stream); !result) {
        throw std::runtime_error(result.message());
    }
    return stream.str();
}

template <class Schema>
recs::io_result load_from(const std::string& bytes, recs::scene<Schema>& scene) {
    std::istringstream stream(bytes);
    return recs::load(scene, stream);
}

inline std::string bytes_of_file(const std::string& path) {
    std::ifstream file(path, std::ios::binary);
    std::ostringstream bytes;
    bytes << file.rdbuf();
    return bytes.str();
}

// Of a save that has one frame: what lies between the frame's length and its checksum.
inline std::string payload_of(const std::string& save) {
    return save.size() < 24 ? "" : save.substr(16, save.size() - 24);
}

// A save with right checksums, whatever the payload.
inline std::string framed(const std::string& payload, std::uint32_t version = recs::detail::save_version) {
    std::ostringstream stream;
    stream << recs::detail::save_magic;
    recs::detail::write_number(stream, version);
    recs::detail::frame_writer frames{recs::detail::write_frame, &stream};
    for (const char byte : payload) {
        frames.put(static_cast<std::uint8_t>(byte));
    }
    frames.finish();
    return stream.str();
}
