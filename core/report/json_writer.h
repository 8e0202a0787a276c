#pragma once

#include <concepts>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

namespace shaderscope::report {

enum class JsonStyle : std::uint8_t { Indented, SingleLine };

/// Takes a text piece by piece.
using Sink = std::function<void(std::string_view)>;

/// Streams one JSON document, which a JSON library would first build as a tree.
/// Strings may hold any bytes: those that are not UTF-8 become U+FFFD.
class JsonWriter {
public:
    /// With a `sink`, a long document goes there as it grows, and `finish` gives only the rest.
    explicit JsonWriter(JsonStyle style, Sink sink = nullptr);

    /// `name` is one of ours, and needs no escapes.
    void key(std::string_view name);
    void value(std::string_view text);
    void value(std::int64_t number);
    void value(std::uint64_t number);
    void value(std::uint32_t number) { value(std::uint64_t{number}); }
    void value(double finiteNumber);
    /// A template, so that a string literal is not taken for a bool.
    void value(std::same_as<bool> auto truth) { literal(truth ? "true" : "false"); }
    void null() { literal("null"); }

    template <typename Value>
    void field(std::string_view name, const Value& content) {
        key(name);
        value(content);
    }

    /// Writes nothing for an absent value.
    template <typename Value>
    void field(std::string_view name, const std::optional<Value>& content) {
        if (content) field(name, *content);
    }

    void object(std::invocable auto writeFields) {
        open('{', Lines::OnePerItem);
        writeFields();
        close('}');
    }

    void list(std::string_view name, std::invocable auto writeObjects) {
        key(name);
        open('[', Lines::OnePerItem);
        writeObjects();
        close(']');
    }

    /// A list of the objects that `writeFields` fills, one for each item.
    void objects(std::string_view name, auto&& items, auto writeFields) {
        list(name, [&] {
            for (const auto& item : items) object([&] { writeFields(item); });
        });
    }

    /// A list of the strings or numbers that `valueOf` gives, one for each item.
    void values(std::string_view name, auto&& items, auto valueOf) {
        key(name);
        open('[', Lines::One);
        for (const auto& item : items) value(valueOf(item));
        close(']');
    }

    /// The document and a line feed.
    std::string finish();

private:
    enum class Lines : std::uint8_t { One, OnePerItem };

    void literal(std::string_view text);
    void open(char bracket, Lines lines);
    void close(char bracket);
    void beginItem();
    void newLine();

    bool m_indented;
    Sink m_sink;
    std::string m_text;
    std::size_t m_depth = 0;
    bool m_awaitsValue = false;
    /// Both are about the innermost open list or object. One that stays on one line holds no others.
    bool m_isEmpty = true;
    Lines m_lines = Lines::One;
};

}  // namespace shaderscope::report
