#include "core/source/messages.h"

#include "core/source/compiler.h"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <utility>

namespace shaderscope::source {
namespace {

std::string_view trimmed(std::string_view text) {
    text = text.substr(0, text.find_last_not_of(" \t\r") + 1);
    return text.substr(std::min(text.find_first_not_of(" \t"), text.size()));
}

bool take(std::string_view& text, std::string_view prefix) {
    if (!text.starts_with(prefix)) return false;
    text.remove_prefix(prefix.size());
    return true;
}

/// Takes "12:".
std::uint32_t takeNumber(std::string_view& text) {
    std::uint32_t number = 0;
    const char* end = std::from_chars(text.data(), text.data() + text.size(), number).ptr;
    text.remove_prefix(static_cast<std::size_t>(end - text.data()));
    take(text, ":");
    return number;
}

void takePosition(std::string_view& text, Message& message) {
    if (!take(text, kUnitFile) || !take(text, ":")) return;
    message.line = takeNumber(text);
    message.column = takeNumber(text);
    text = trimmed(text);
}

/// Summaries, and warnings about what is right in the artist's own API and means nothing to Vulkan.
bool isNoise(std::string_view text, std::string_view word) {
    constexpr std::string_view kStarts[] = {"compilation terminated",
                                            "Ignoring initializer for uniform",
                                            "ignoring layout qualifier for uniform",
                                            "all default precisions are highp",
                                            "AST will form illegal SPIR-V",
                                            "attribute does not apply to entry point"};
    return text.ends_with("No code generated.") || text.ends_with("Each stage requires one entry point") ||
           (text == "unrecognized attribute" && (word == "RootSignature" || word == "shader" || word == "offset")) ||
           std::ranges::any_of(kStarts, [&](std::string_view start) { return text.starts_with(start); });
}

/// As in "ERROR: unit.src:2: 'foo' : undeclared identifier".
std::optional<Message> readGlslangLine(std::string_view line) {
    Message message;
    if (take(line, "WARNING: ")) {
        message.severity = Severity::Warning;
    } else if (!take(line, "ERROR: ") && !take(line, "INTERNAL ERROR: ") && !take(line, "UNIMPLEMENTED: ")) {
        return std::nullopt;
    }
    takePosition(line, message);
    if (const std::size_t end = line.find("' :"); line.starts_with('\'') && end != std::string_view::npos) {
        message.word = line.substr(1, end - 1);
        if (message.word.starts_with("__BI_")) message.word.erase(0, 5);  // Its mark on HLSL's methods.
        line = trimmed(line.substr(end + 3));
    }
    if (isNoise(line, message.word)) return std::nullopt;
    if (line == "Expected") {
        const std::string_view quote = message.word.size() <= 2 ? "'" : "";
        message.text = fmt::format("expected {0}{1}{0}", quote, std::exchange(message.word, {}));
    } else {
        message.text = message.word.empty() ? std::string(line) : fmt::format("'{}': {}", message.word, line);
    }
    return message;
}

/// As in "unit.src:2:5: error: use of undeclared identifier 'foo'".
std::optional<Message> readClangLine(std::string_view line) {
    Message message;
    takePosition(line, message);
    if (take(line, "warning: ")) {
        message.severity = Severity::Warning;
    } else if (take(line, "note: ")) {
        message.severity = Severity::Info;
    } else if (!take(line, "error: ") && !take(line, "fatal error: ")) {
        return std::nullopt;
    }
    message.text = line;
    return message;
}

}  // namespace

std::vector<Message> readLog(std::string_view log) {
    std::vector<Message> messages;
    std::optional<std::uint32_t> lastErrorLine;
    while (!log.empty()) {
        const std::size_t end = std::min(log.find('\n'), log.size());
        const std::string_view line = trimmed(log.substr(0, end));
        log.remove_prefix(std::min(end + 1, log.size()));

        if (std::optional<Message> message = readGlslangLine(line)) {
            if (lastErrorLine && message->text.ends_with("Entry point not found")) continue;  // It never got that far.
            if (message->severity == Severity::Error) {
                // Its HLSL parser also complains of each rule that it backs out of.
                if (lastErrorLine == message->line || (lastErrorLine && message->text.starts_with("expected ")))
                    continue;
                lastErrorLine = message->line;
            }
            messages.push_back(std::move(*message));
        } else if (std::optional<Message> clangs = readClangLine(line)) {
            messages.push_back(std::move(*clangs));
        } else if (!messages.empty() && messages.back().text.ends_with(':') && messages.back().line == 0) {
            messages.back().word = line.substr(0, line.find('('));  // The linker names a function on the next line.
            messages.back().text += ' ' + messages.back().word;
        }
    }
    return messages;
}

}  // namespace shaderscope::source
