#include "core/pipeline/json_input.h"

#include "core/base/line_index.h"

#include <fmt/core.h>

#include <algorithm>
#include <span>

namespace shaderscope::pipeline {
namespace {

constexpr std::size_t kDeepestJson = 256;
// More than a report of the largest size that is read can hold.
constexpr std::size_t kMostJsonValues = 8'000'000;

/// The library's reason, without its error code and its quotation, which may be of any length and any bytes.
std::string_view reasonFor(const Json::exception& error) {
    if (dynamic_cast<const Json::out_of_range*>(&error) != nullptr) return "the number is too large";
    std::string_view message = error.what();
    message = message.substr(0, message.find("; last read"));
    // From 3.11.3 the library has advice for programmers here.
    if (message.contains("an empty input")) return "unexpected end of input";
    const std::size_t dash = message.find(" - ");
    return dash == std::string_view::npos ? message : message.substr(dash + 3);
}

/// Json::parse has no limit on nesting, gives no place for a number that is too large, and takes quadratic time over
/// the keys of an ordered object.
class TreeBuilder final : public nlohmann::json_sax<Json> {
public:
    explicit TreeBuilder(std::string_view text) : m_text(text) {}

    Json takeRoot() { return std::move(m_values.front()); }

    bool null() override { return add(nullptr); }
    bool boolean(bool truth) override { return add(truth); }
    bool number_integer(number_integer_t number) override { return add(number); }
    bool number_unsigned(number_unsigned_t number) override { return add(number); }
    bool number_float(number_float_t number, const string_t& /*spelling*/) override { return add(number); }
    bool string(string_t& text) override { return add(text); }
    bool binary(binary_t& /*bytes*/) override { return false; }
    bool start_array(std::size_t /*size*/) override { return open(); }
    bool start_object(std::size_t /*size*/) override { return open(); }

    bool key(string_t& name) override {
        m_keys.push_back(name);
        return true;
    }

    bool end_array() override {
        const std::span<Json> values = openValues();
        return close(Json::array_t(std::move_iterator(values.begin()), std::move_iterator(values.end())));
    }

    bool end_object() override {
        const std::span<Json> values = openValues();
        const std::size_t firstKey = m_keys.size() - values.size();
        Json::object_t members;
        members.reserve(values.size());
        for (std::size_t i = 0; i < values.size(); ++i)
            members.emplace_back(std::move(m_keys[firstKey + i]), std::move(values[i]));
        m_keys.resize(firstKey);
        return close(std::move(members));
    }

    bool parse_error(std::size_t bytesRead, const std::string& /*token*/, const Json::exception& error) override {
        const std::size_t offset = std::clamp<std::size_t>(bytesRead, 1, m_text.size() + 1) - 1;
        const Position at = LineIndex(m_text).positionOf(static_cast<std::uint32_t>(offset));
        throw InputError(fmt::format("It is not JSON. Line {}, column {}: {}.", at.line, at.column, reasonFor(error)));
    }

private:
    bool add(Json value) {
        if (++m_valueCount > kMostJsonValues)
            throw InputError(fmt::format("Its JSON has more values than the limit of {}.", kMostJsonValues));
        m_values.push_back(std::move(value));
        return true;
    }

    bool open() {
        if (m_starts.size() == kDeepestJson)
            throw InputError(fmt::format("Its JSON nests deeper than the limit of {} levels.", kDeepestJson));
        m_starts.push_back(m_values.size());
        return true;
    }

    std::span<Json> openValues() { return std::span(m_values).subspan(m_starts.back()); }

    bool close(Json container) {
        m_values.resize(m_starts.back());
        m_starts.pop_back();
        return add(std::move(container));
    }

    std::string_view m_text;
    std::size_t m_valueCount = 0;
    /// What the open arrays and objects hold so far, and where in `m_values` each of them starts.
    std::vector<Json> m_values;
    std::vector<std::string> m_keys;
    std::vector<std::size_t> m_starts;
};

}  // namespace

Json parseJson(std::string_view text) {
    TreeBuilder builder(text);
    Json::sax_parse(text, &builder, Json::input_format_t::json, /*strict=*/true, /*ignore_comments=*/true);
    return builder.takeRoot();
}

}  // namespace shaderscope::pipeline
