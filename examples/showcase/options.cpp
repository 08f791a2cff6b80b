#include "options.h"

#include <algorithm>
#include <charconv>
#include <string_view>

#include "canvas.h"

namespace showcase {

namespace {

constexpr const char* shared_flag_help = R"(  --headless              open no window; print the final state
  --ticks N               stop after N ticks (default: 600 when headless, else never)
  --seed N                choose the random numbers (default: 1)
  --threads N             simulate on N threads (default: 0, one for each core)
  --screenshot FILE.png   save the last picture
  --hold KEY:FIRST:LAST   hold a key from tick FIRST to tick LAST; may be repeated
  --mouse X,Y[:TICK]      keep the mouse there, from that tick on; may be repeated
  --help                  print this
)";

constexpr std::uint64_t most_threads = 256;

std::string quoted(std::string_view text) {
    return std::string{"'"}.append(text).append("'");
}

std::uint64_t number(const std::string& flag, std::string_view text, std::uint64_t most = UINT64_MAX) {
    std::uint64_t value = 0;
    const char* const first = text.data();
    const char* const end = first + text.size();
    const auto [stop, error] = std::from_chars(first, end, value);
    if (error != std::errc{} || stop != end || value > most) {
        const std::string range = most == UINT64_MAX ? "" : " up to " + std::to_string(most);
        throw UsageError{flag + " takes a whole number" + range + ", not " + quoted(text)};
    }
    return value;
}

// Removes and returns what comes before the separator.
std::string_view take_part(std::string_view& text, char separator, const char* form) {
    const std::size_t end = text.find(separator);
    if (end == std::string_view::npos) {
        throw UsageError{form};
    }
    const std::string_view part = text.substr(0, end);
    text.remove_prefix(end + 1);
    return part;
}

Hold parse_hold(std::string_view text) {
    const char* const form = "--hold takes KEY:FIRST:LAST, such as space:100:160";
    const std::string_view key = take_part(text, ':', form);
    const Hold hold{static_cast<std::size_t>(std::ranges::find(key_names, key) - key_names.begin()),
                    number("--hold", take_part(text, ':', form)), number("--hold", text)};
    if (hold.key == key_names.size()) {
        std::string message = "there is no key " + quoted(key) + "; choose from:";
        for (const std::string_view name : key_names) {
            message.append(" ").append(name);
        }
        throw UsageError{message};
    }
    if (hold.last_tick < hold.first_tick) {
        throw UsageError{"--hold ends before it starts"};
    }
    return hold;
}

void add_mouse_move(std::string_view text, Options& options) {
    const std::string_view x = take_part(text, ',', "--mouse takes X,Y or X,Y:TICK, such as 640,360");
    const std::size_t colon = text.find(':');
    const Vec to{static_cast<float>(number("--mouse", x, Canvas::width)),
                 static_cast<float>(number("--mouse", text.substr(0, colon), Canvas::height))};
    options.mouse[colon == std::string_view::npos ? 1 : number("--mouse", text.substr(colon + 1))] = to;
}

}  // namespace

std::string flag_help(std::span<const PathFlag> own_flags) {
    constexpr std::size_t help_column = 26;
    std::string help;
    for (const PathFlag& flag : own_flags) {
        std::string line = std::string{"  "}.append(flag.name).append(" ").append(flag.value);
        line.resize(help_column, ' ');
        help.append(line).append(flag.help).append("\n");
    }
    return help.append(shared_flag_help);
}

Options parse_options(std::span<char* const> arguments, std::span<const PathFlag> own_flags) {
    Options options;
    for (const PathFlag& flag : own_flags) {
        options.paths[flag.name] = flag.default_path;
    }
    for (std::size_t i = 1; i < arguments.size(); ++i) {
        const std::string flag = arguments[i];
        const auto value = [&] {
            const std::string_view next = ++i < arguments.size() ? arguments[i] : "";
            if (next.empty() || next.starts_with("--")) {
                throw UsageError{flag + " needs a value"};
            }
            return next;
        };
        if (flag == "--help" || flag == "-h") {
            options.help = true;
        } else if (flag == "--headless") {
            options.headless = true;
        } else if (flag == "--ticks") {
            options.ticks = number(flag, value());
        } else if (flag == "--seed") {
            options.seed = number(flag, value());
        } else if (flag == "--threads") {
            options.threads = static_cast<std::size_t>(number(flag, value(), most_threads));
        } else if (flag == "--screenshot") {
            options.screenshot = value();
        } else if (flag == "--hold") {
            options.holds.push_back(parse_hold(value()));
        } else if (flag == "--mouse") {
            add_mouse_move(value(), options);
        } else if (options.paths.contains(flag)) {
            options.paths[flag] = value();
        } else {
            throw UsageError{"unknown flag " + quoted(flag)};
        }
    }
    return options;
}

}  // namespace showcase
