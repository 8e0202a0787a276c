#include "tests/core/wgsl/expectations.h"

#include "core/base/line_index.h"
#include "core/reflection/names.h"
#include "tests/core/wgsl/support.h"

#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <sstream>

namespace shaderscope::wgsl_test {
namespace {

struct Expectation {
    std::uint32_t line = 0;
    std::optional<Span> span;
    std::string kind;
    std::string text;
};

std::optional<Expectation> readExpectation(const LineIndex& lines, std::uint32_t line, std::uint32_t codeLine) {
    const std::string_view comment = lines.lineText(line);
    std::istringstream words{std::string(comment.substr(2))};
    std::uint32_t column = 0;
    std::uint32_t length = 0;
    if ((words >> std::ws).peek() == '[') {
        char mark = 0;
        words >> mark >> column >> mark >> length >> mark;
    } else if (words.peek() == '^') {
        std::string carets;
        words >> carets;
        column = comment.find('^') + 1;
        length = carets.size();
    }
    Expectation expected{.line = line};
    if (column != 0) {
        const std::uint32_t start = lines.offsetOf({codeLine, column});
        expected.span = Span{start, lines.offsetOf({codeLine, column + length}) - start};
    }
    std::getline(words >> std::ws, expected.kind, ':');
    std::getline(words >> std::ws, expected.text);
    const bool isExpectation = expected.span || expected.kind == "note" || expected.kind == "fix";
    return isExpectation ? std::optional(expected) : std::nullopt;
}

class Comparison {
public:
    explicit Comparison(std::string_view text)
        : m_text(text),
          m_lines(text),
          m_diagnostics(analyzeWgsl(text, statedOptions(text)).diagnostics),
          m_isStated(m_diagnostics.size()) {}

    std::vector<Mismatch> run() {
        std::vector<Mismatch> mismatches;
        std::uint32_t codeLine = 1;
        for (std::uint32_t line = 1; line <= m_lines.lineCount(); ++line) {
            if (!m_lines.lineText(line).starts_with("//")) {
                codeLine = line;
            } else if (const auto expected = readExpectation(m_lines, line, codeLine); expected && !isMet(*expected)) {
                mismatches.push_back(
                    {line, fmt::format("missing {} on '{}': {}", expected->kind,
                                       textAt(m_text, expected->span.value_or(Span())), expected->text)});
            }
        }
        for (std::size_t i = 0; i < m_diagnostics.size(); ++i) {
            if (m_isStated[i]) continue;
            const Diagnostic& diagnostic = m_diagnostics[i];
            const Span span = diagnostic.span.value_or(Span());
            mismatches.push_back({m_lines.positionOf(span.offset).line,
                                  fmt::format("unexpected {} on '{}': {}", nameOf(diagnostic.severity),
                                              textAt(m_text, span), diagnostic.message)});
        }
        return mismatches;
    }

private:
    bool isMet(const Expectation& expected) {
        if (expected.kind == "fix")
            return m_last != nullptr && m_last->fix && fixedLine(*m_last->fix).contains(expected.text);
        if (expected.kind != "note") return claimDiagnostic(expected);
        const auto hasNote = [&](const Diagnostic& diagnostic) {
            return std::ranges::any_of(diagnostic.notes, [&](const Note& note) {
                return (!expected.span || note.span == expected.span) && note.message.contains(expected.text);
            });
        };
        return expected.span ? std::ranges::any_of(m_diagnostics, hasNote) : m_last != nullptr && hasNote(*m_last);
    }

    bool claimDiagnostic(const Expectation& expected) {
        m_last = nullptr;
        for (std::size_t i = 0; i < m_diagnostics.size(); ++i) {
            const Diagnostic& diagnostic = m_diagnostics[i];
            if (m_isStated[i] || diagnostic.span != expected.span || nameOf(diagnostic.severity) != expected.kind ||
                !diagnostic.message.contains(expected.text))
                continue;
            m_isStated[i] = true;
            m_last = &diagnostic;
            return true;
        }
        return false;
    }

    [[nodiscard]] std::string fixedLine(const Fix& fix) const {
        const std::string fixed = std::string(m_text).replace(fix.span.offset, fix.span.length, fix.replacement);
        return std::string(LineIndex(fixed).lineText(m_lines.positionOf(fix.span.offset).line));
    }

    std::string_view m_text;
    LineIndex m_lines;
    std::vector<Diagnostic> m_diagnostics;
    std::vector<bool> m_isStated;
    const Diagnostic* m_last = nullptr;
};

}  // namespace

Options statedOptions(std::string_view text) {
    Options options;
    const std::size_t start = text.find("// options:");
    if (start == std::string_view::npos) return options;
    std::istringstream words{std::string(text.substr(start, text.find('\n', start) - start))};
    for (std::string word; words >> word;) {
        if (word == "--pipeline") options.pipeline = true;
        if (word == "--target") options.target = words >> word && word == "wgpu" ? Target::Wgpu : Target::WebGpu;
        if (word == "-D") words >> options.defines.emplace_back().name;
        if (word == "--entry") words >> options.entryPoint;
        if (word != "--override") continue;
        OverrideValue& given = options.overrides.emplace_back();
        std::getline(words >> std::ws, given.key, '=') >> given.value;
    }
    return options;
}

std::vector<Mismatch> checkExpectations(std::string_view text) {
    return Comparison(text).run();
}

}  // namespace shaderscope::wgsl_test
