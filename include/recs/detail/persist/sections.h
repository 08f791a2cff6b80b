// A save is made of tagged sections. Their table comes last, so that none is measured before it is written.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

#include "recs/detail/persist/frame_reader.h"

namespace recs::detail {

class section_writer : public frame_writer {
public:
    using frame_writer::frame_writer;

    // It lasts until the next. The tag must outlive the writer. A program that does not know the tag
    // refuses the save if the section is `required`, and otherwise reports it as dropped.
    RECS_NOINLINE void begin_section(std::string_view tag, bool required) {
        sections_.add(memory_, {tag, required, size()});
    }

    // For what a part works out while it writes.
    [[nodiscard]] arena& memory() { return memory_; }

    RECS_NOINLINE void write_table() {
        const std::uint64_t table = size();
        for (std::size_t i = 0; i < sections_.size(); ++i) {
            put_text(sections_[i].tag);
            put(static_cast<std::uint8_t>(sections_[i].required));
            put((i + 1 == sections_.size() ? table : sections_[i + 1].start) - sections_[i].start);
        }
        put(table);
    }

private:
    struct section {
        std::string_view tag;
        bool required;
        std::uint64_t start;
    };

    arena memory_;
    arena_list<section> sections_;
};

// Format 1 has no table, only the contents of these sections in this order.
RECS_PER_LIBRARY inline constexpr std::string_view format1_sections[] = {"dropped creates", "slots",
                                                                         "components", "resources"};

class section_reader {
public:
    explicit section_reader(frame_reader& in) : in_{in} {
        if (in_.ok() && in_.version() != 1) {
            read_table();
        }
    }

    // Goes to the start of a section, which must then be read to its end. False if the save has none.
    RECS_NOINLINE bool open(std::string_view tag) {
        close();
        if (in_.version() == 1) {
            bool found = false;
            for (const std::string_view each : format1_sections) {
                found = found || each == tag;
            }
            return found;
        }
        for (section& each : sections_) {
            if (each.tag == tag) {
                if (open_ != nullptr) {
                    return in_.malformed("it has a section twice");
                }
                each.known = true;
                open_ = &each;
                in_.seek(each.start);
            }
        }
        return open_ != nullptr && in_.ok();
    }

    // For a section that every save has.
    RECS_NOINLINE bool require(std::string_view tag) {
        return open(tag) || in_.refuse({"the save is malformed: it has no section '", tag, "'"});
    }

    // For a section that this program knows, and has no use for.
    RECS_NOINLINE void pass_over(std::string_view tag) {
        for (section& each : sections_) {
            each.known = each.known || each.tag == tag;
        }
    }

    // After the last one that this program knows.
    RECS_NOINLINE void finish(text_list& dropped) {
        close();
        if (in_.version() == 1 && in_.left() != 0) {
            in_.malformed("something follows its last resource");
        }
        for (const section& each : sections_) {
            if (!each.known && each.required) {
                in_.refuse({"the save needs its section '", each.tag, "', which this program does not know"});
            } else if (!each.known) {
                dropped.add(in_.memory(), {"section '", each.tag, "'"});
            }
        }
    }

private:
    struct section {
        std::string_view tag;
        bool required = false;
        bool known = false;
        std::size_t start = 0;
        std::size_t end = 0;
    };

    void close() {
        if (open_ != nullptr && in_.position() != open_->end) {
            in_.malformed("a section is not as long as its table says");
        }
        open_ = nullptr;
    }

    RECS_COLD void read_table() {
        const std::size_t end = in_.left() < sizeof(std::uint64_t) ? 0 : in_.left() - sizeof(std::uint64_t);
        in_.seek(end);
        const auto table = in_.get<std::uint64_t>();
        in_.seek(0);
        in_.skip(table);
        std::size_t start = 0;
        while (in_.ok() && in_.position() < end) {
            section& added = sections_.add(in_.memory());
            added.tag = in_.get_text();
            added.required = in_.get<std::uint8_t>() != 0;
            const auto size = in_.get<std::uint64_t>();
            if (size > table - start) {
                in_.malformed("a section runs into the table of sections");
            }
            added.start = start;
            added.end = start += static_cast<std::size_t>(size);
        }
        if (start != table || in_.position() != end) {
            in_.malformed("its table of sections does not cover it");
        }
    }

    frame_reader& in_;
    arena_list<section> sections_;
    const section* open_ = nullptr;
};

}  // namespace recs::detail
