#include "core/source/preprocessor.h"

#include "core/source/condition.h"
#include "core/source/dialect.h"
#include "core/source/includes.h"
#include "core/source/nesting.h"

#include <fmt/core.h>

#include <charconv>
#include <set>
#include <utility>

namespace shaderscope::source {
namespace {

constexpr std::size_t kMostIncludeDepth = 100;
constexpr std::size_t kMostIncludes = 100'000;
constexpr std::size_t kMostUnitBytes = std::size_t{16} << 20U;

/// In this order, the lesser of two is their "and" and the greater their "or".
enum class Truth : std::uint8_t { No, Maybe, Yes };

Truth truthOf(std::optional<bool> known) {
    if (!known) return Truth::Maybe;
    return *known ? Truth::Yes : Truth::No;
}

Truth negated(Truth truth) {
    return static_cast<Truth>(2 - static_cast<int>(truth));
}

struct Conditional {
    Truth outside = Truth::Yes;
    Truth taken = Truth::No;  ///< Any branch so far.
};

class Preprocessor {
public:
    Preprocessor(Input input, Language language, const Options& options, std::stop_token stop, Unit& unit)
        : m_unit(unit),
          m_glsl(language == Language::Glsl),
          m_stop(std::move(stop)),
          m_includes(input, options, unit),
          m_macros(unit.madeUpTexts) {
        if (m_glsl) predefine("#define VULKAN 100\n");
        predefine(defineLines(options));
    }

    void run() {
        readFile(m_includes.mainFile());
        expandPending();
        limitNesting(m_unit.tokens);
        std::ranges::replace(m_unit.text, '\0', ' ');  // glslang would take one for the end.
        for (const auto& [name, tested] : m_switches) m_unit.switches.push_back(tested);
        std::ranges::sort(m_unit.inactive, {}, &Span::offset);
    }

private:
    void predefine(std::string lines) {
        std::vector<Token> line;
        for (LineLexer lexer(m_unit.madeUpTexts.emplace_back(std::move(lines)), 0); !lexer.atEnd();) {
            lexer.nextLine(0, line);
            if (line.size() > 2) m_macros.define(Tokens(line).subspan(2)).fromSource = false;
        }
    }

    void readFile(SourceFile& file) {
        m_open.push_back(&file);
        const bool firstVisit = !std::exchange(file.seen, true);
        bool atTop = true;
        std::vector<Token> line;
        for (LineLexer lexer(file.text, file.start); !lexer.atEnd() && !m_unit.pastLimit;) {
            if (m_stop.stop_requested()) break;
            const Span span = lexer.nextLine(static_cast<std::uint32_t>(m_unit.text.size()), line);
            const Truth before = m_active;
            if (line.size() < 2 || line[0].text != "#") {
                copy(span);
                if (m_active != Truth::No) m_pending.append_range(line);
            } else {
                expandPending();
                noteSwitches(Tokens(line).subspan(1), lexer, atTop);
                if (obey(line[1], Tokens(line).subspan(2))) copy(span);
            }
            // A later visit finds a guarded file switched off, which is not how the artist sees it.
            if (firstVisit && before == Truth::No && m_active == Truth::No) markInactive(span, line);
            atTop = atTop && line.empty();
        }
        m_open.pop_back();
    }

    void copy(Span span) {
        const std::string_view text = m_unit.textOf(span);
        if (const std::size_t null = text.find('\0'); null != std::string_view::npos && m_active != Truth::Maybe) {
            reject({static_cast<std::uint32_t>(span.offset + null), 1}, "A shader cannot hold a null character.");
        }
        for (std::size_t at = 0; at < text.size();) {
            const std::size_t end = std::min(text.find_first_of("\r\n", at), text.size());
            const bool twoCharacters = text.substr(end, 2) == "\r\n";
            m_unit.lines.push_back(
                {static_cast<std::uint32_t>(span.offset + at), static_cast<std::uint32_t>(end - at)});
            m_unit.text.append(text.substr(at, end - at)).append(twoCharacters ? "\r\n" : "\n");
            at = end + (twoCharacters ? 2 : 1);
        }
        if (m_unit.text.size() > kMostUnitBytes) {
            passLimit(std::nullopt, fmt::format("With its includes the shader is larger than the limit of {} MiB.",
                                                kMostUnitBytes >> 20U));
        }
    }

    void markInactive(Span span, Tokens line) {
        const bool divides = textAt(line, 0) == "#" && (textAt(line, 1) == "else" || textAt(line, 1) == "elif");
        if (divides && !m_conditionals.empty() && m_conditionals.back().outside != Truth::No) return;
        if (!m_unit.inactive.empty() && m_unit.inactive.back().end() == span.offset) {
            m_unit.inactive.back().length += span.length;
        } else {
            m_unit.inactive.push_back(span);
        }
    }

    void expandPending() {
        m_macros.expand(m_pending, m_unit.tokens);
        m_pending.clear();
        if (!m_macros.exhausted()) return;
        passLimit(std::nullopt, fmt::format("The shader's macros pass the limit of {} tokens, or of {} levels.",
                                            Macros::kMostSteps, Macros::kMostDepth));
    }

    void limitNesting(Tokens tokens) {
        if (std::optional<Diagnostic> error = findExcessiveNesting(tokens))
            passLimit(error->span, std::move(error->message));
    }

    void passLimit(std::optional<Span> span, std::string message) {
        if (!std::exchange(m_unit.pastLimit, true))
            m_unit.errors.push_back({.span = span, .message = std::move(message)});
    }

    /// Says whether the compiler should see the directive too.
    bool obey(const Token& directive, Tokens rest) {
        if (directive.isAny({"if", "ifdef", "ifndef", "elif", "else", "endif"})) {
            limitNesting(rest);
            branch(directive.text, rest);
            return true;
        }
        if (m_active == Truth::No || rest.empty()) return !directive.isAny({"include", "version", "line"});
        if (directive.text == "define") {
            const bool wasCertain = isDefined(rest[0].text, m_macros) == true;
            m_macros.define(rest).uncertain = m_active == Truth::Maybe && !wasCertain;
        } else if (directive.text == "undef") {
            if (Macro* macro = m_macros.find(rest[0].text)) macro->uncertain = true;
            if (m_active == Truth::Yes) m_macros.undefine(rest[0].text);
        } else if (directive.text == "include") {
            return !include(rest);
        } else if (directive.text == "version" && m_glsl) {
            return !setVersion(rest);
        } else if (directive.text == "extension") {
            if (rest[0].isAny({"GL_GOOGLE_include_directive", "GL_ARB_shading_language_include"})) return false;
            m_unit.extensions.emplace_back(rest.begin(), rest.end());
        } else if (directive.text == "pragma") {
            m_unit.pragmas.emplace_back(rest.begin(), rest.end());
            m_open.back()->once = m_open.back()->once || rest[0].text == "once";
            return rest[0].text != "once";
        }
        return directive.text != "line";
    }

    void branch(std::string_view directive, Tokens condition) {
        if (directive.starts_with("if")) m_conditionals.push_back({.outside = m_active});
        if (m_conditionals.empty()) return;
        Conditional& conditional = m_conditionals.back();
        if (directive == "endif") {
            m_active = conditional.outside;
            m_conditionals.pop_back();
            return;
        }
        Truth holds = Truth::Yes;
        if (directive.ends_with("if")) holds = truthOf(evaluateCondition(condition, m_macros));
        if (directive.ends_with("def")) holds = truthOf(isDefined(textAt(condition, 0), m_macros));
        if (directive == "ifndef") holds = negated(holds);
        m_active = std::min({conditional.outside, negated(conditional.taken), holds});
        conditional.taken = std::max(conditional.taken, holds);
    }

    /// `#ifndef X` and then `#define X` is either an include guard or a switch's default value.
    void noteSwitches(Tokens line, LineLexer ahead, bool atTop) {
        if (!line[0].isAny({"if", "ifdef", "ifndef", "elif"})) return;
        std::vector<Token> next;
        const auto readNext = [&] {
            next.clear();
            while (next.empty() && !ahead.atEnd()) ahead.nextLine(0, next);
        };
        readNext();
        const bool negative = line[0].text == "ifndef" || textAt(line, 1) == "!";
        const bool definesIt = negative && textAt(next, 1) == "define" && mentions(line, {textAt(next, 2)});
        const bool hasDefault = definesIt && next.size() > 3;
        if (definesIt) {
            const std::string_view name = textAt(next, 2);
            readNext();
            if (!hasDefault || (atTop && textAt(next, 1) != "endif" && textAt(next, 1) != "else")) {
                m_open.back()->guarded = m_open.back()->guarded || atTop;
                m_guards.insert(name);
            }
        }
        for (std::size_t i = 1; i < line.size(); ++i) {
            const bool onlyTested = line[0].text.ends_with("def") || line[i - 1].text == "defined" ||
                                    (i > 1 && line[i - 2].text == "defined" && line[i - 1].text == "(");
            if (textAt(line, i + 1) != "(") noteSwitch(line[i], hasDefault || !onlyTested);
        }
    }

    void noteSwitch(const Token& name, bool takesValue) {
        if (const auto known = m_switches.find(name.text); known != m_switches.end()) {
            known->second.takesValue = known->second.takesValue || takesValue;
            return;
        }
        const Macro* macro = m_macros.find(name.text);
        if (!name.isWord() || name.isAny({"defined", "__cplusplus", "true", "false"}) ||
            (m_glsl && name.text == "VULKAN") || isCompilersMacro(name.text) || m_guards.contains(name.text) ||
            (macro != nullptr && macro->fromSource)) {
            return;
        }
        m_switches[name.text] = {std::string(name.text), takesValue, name.span};
    }

    bool setVersion(Tokens rest) {
        int number = 0;
        std::from_chars(rest[0].text.data(), rest[0].text.data() + rest[0].text.size(), number);
        if (number == 0 || m_unit.version || !m_unit.tokens.empty()) return false;
        m_unit.version = {number, textAt(rest, 1) == "es" || number == 100, rest[0].span};
        predefine(fmt::format("#define __VERSION__ {}\n{}", compiledVersion(*m_unit.version),
                              m_unit.version->es ? "#define GL_ES 1\n" : ""));
        return true;
    }

    /// False if it names no file.
    bool include(Tokens rest) {
        const Span span{rest[0].span.offset, rest.back().span.end() - rest[0].span.offset};
        std::vector<Token> expanded;
        m_macros.expand(rest, expanded);
        const std::string_view quoted = rest[0].isWord() ? textAt(expanded, 0) : m_unit.textOf(span);
        if (quoted.size() < 3 || (quoted[0] != '"' && quoted[0] != '<')) return false;
        const std::string_view spelled = quoted.substr(1, quoted.find_first_of("\">", 1) - 1);

        if (m_open.size() > kMostIncludeDepth || ++m_includeCount > kMostIncludes) {
            passLimit(span, fmt::format("The includes pass the limit of {} levels, or of {} in all.", kMostIncludeDepth,
                                        kMostIncludes));
            return true;
        }
        const auto [file, failure] = m_includes.find(spelled, m_open);
        if (file == nullptr) {
            reject(span, failure);
        } else if (!std::ranges::contains(m_open, file)) {
            if (!file->once) readFile(*file);
        } else if (!file->once && !file->guarded) {
            reject(span, fmt::format("'{}' ends up including itself. Start it with '#pragma once'.", spelled));
        }
        return true;
    }

    void reject(Span span, const std::string& message) {
        if (m_active == Truth::Maybe) {
            m_unit.lines.push_back(span);
            m_unit.text += "#error this file cannot be included\n";
        } else if (m_rejections.insert(message).second) {
            m_unit.errors.push_back({.span = span, .message = message});
        }
    }

    Unit& m_unit;
    bool m_glsl;
    std::stop_token m_stop;
    Includes m_includes;
    Macros m_macros;
    std::vector<SourceFile*> m_open;
    std::size_t m_includeCount = 0;
    std::vector<Conditional> m_conditionals;
    Truth m_active = Truth::Yes;
    std::vector<Token> m_pending;  ///< A macro's arguments may run over several lines.
    std::map<std::string_view, Switch> m_switches;
    std::set<std::string_view> m_guards;
    std::set<std::string> m_rejections;
};

}  // namespace

void preprocess(Input input, Language language, const Options& options, const std::stop_token& stop, Unit& unit) {
    unit.mainText = input.bytes;
    Preprocessor(input, language, options, stop, unit).run();
}

std::string defineLines(const Options& options) {
    std::string lines;
    for (const Define& define : options.defines) {
        std::string line = fmt::format("#define {} {}", define.name, define.value.empty() ? "1" : define.value);
        std::ranges::replace_if(line, [](char c) { return c == '\n' || c == '\r' || c == '\\'; }, ' ');
        lines += line + '\n';
    }
    return lines;
}

}  // namespace shaderscope::source
