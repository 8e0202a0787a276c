#include "core/wgsl/link/directives.h"

#include "core/base/ascii.h"
#include "core/wgsl/link/import_syntax.h"
#include "core/wgsl/support/limits.h"
#include "core/wgsl/support/suggestions.h"
#include "core/wgsl/syntax/scan_number.h"

namespace shaderscope::wgsl {
namespace {

constexpr auto kDirectiveNames =
    std::to_array<std::string_view>({"if", "ifdef", "ifndef", "elif", "else", "endif", "define", "undef", "import",
                                     "define_import_path", "include", "pragma"});

bool isSwitchValue(std::string_view value) {
    if (value.empty() || std::ranges::all_of(value, isWordCharacter)) return true;
    if (value.starts_with('-')) value.remove_prefix(1);
    const auto [kind, end] = scanNumber(value.data());
    return kind == TokenKind::Integer && end == value.data() + value.size();
}

/// The text of one directive, read from the front.
class Line {
public:
    Line(const TokenList& list, Span rest) : m_list(&list), m_rest(rest) { drop(0); }

    [[nodiscard]] Span rest() const { return m_rest; }
    [[nodiscard]] std::string_view text() const { return m_list->text(m_rest); }

    std::string_view takeWord() {
        const std::string_view word = text().substr(
            0, static_cast<std::size_t>(std::ranges::find_if_not(text(), isWordCharacter) - text().begin()));
        drop(word.size());
        return word;
    }

    /// Empty where no "path" or <path> follows.
    std::string_view takeQuoted() {
        if (!text().starts_with('"') && !text().starts_with('<')) return {};
        const std::size_t close = text().find(text()[0] == '<' ? '>' : '"', 1);
        if (close == std::string_view::npos) return {};
        const std::string_view quoted = text().substr(1, close - 1);
        drop(close + 1);
        return quoted;
    }

private:
    void drop(std::size_t bytes) {
        const auto dropped =
            static_cast<std::uint32_t>(std::min(text().find_first_not_of(" \t", bytes), text().size()));
        m_rest = {m_rest.offset + dropped, m_rest.length - dropped};
    }

    const TokenList* m_list;
    Span m_rest;
};

class Preprocessor {
public:
    Preprocessor(const LinkContext& cx, Unit& unit) : m_cx(cx), m_unit(unit), m_included{unit.path} {}

    void addFile(const Tokens& tokens, const std::string& path) {
        m_files.push_back({path});
        for (const Token token : tokens) {
            if (token.kind() == TokenKind::Directive) {
                carryOut(m_cx.list.span(token));
            } else if (token.kind() == TokenKind::Substitution) {
                substitute(token);
            } else if (isActive()) {
                m_kept.push_back(token);
            }
        }
        if (!branches().empty())
            m_cx.reporter.error(branches().back().directive, "this condition is never closed with #endif");
        m_files.pop_back();
    }

    Tokens take() { return std::move(m_kept); }

private:
    struct Branch {
        Span directive;  ///< The latest of its #if, #elif and #else.
        bool isReachable = false;
        bool isActive = false;
        bool isDecided = false;
        bool isLast = false;
    };
    struct OpenFile {
        std::string path;
        std::vector<Branch> branches;
    };

    std::vector<Branch>& branches() { return m_files.back().branches; }
    bool isActive() { return branches().empty() || branches().back().isActive; }

    void carryOut(Span directive) {
        Line line(m_cx.list, {directive.offset + 1, directive.length - 1});
        const Span nameStart = line.rest();
        const std::string_view name = line.takeWord();
        m_unit.hasBevyDirectives |= name == "import" || name == "define_import_path" || name == "ifdef";
        if (name == "if" || name == "ifdef" || name == "ifndef") {
            branches().push_back({.isReachable = isActive()});
            enterBranch(directive, name, line);
        } else if (name == "elif" || name == "else" || name == "endif") {
            leaveBranch(directive, name, line);
        } else if (!isActive()) {
            return;
        } else if (name == "define" || name == "undef") {
            define(directive, name, line);
        } else if (name == "import") {
            importModule(directive, line);
        } else if (name == "include") {
            include(directive, line);
        } else if (name != "define_import_path" && name != "pragma") {
            const Span at{nameStart.offset, sizeOf(name)};
            suggestAmong(m_cx.reporter.error(name.empty() ? directive : at,
                                             "'#{}' is not a directive of any WGSL dialect", name),
                         name, kDirectiveNames);
        }
    }

    void enterBranch(Span directive, std::string_view test, Line line) {
        const bool holds = test.empty() || evaluate(directive, test, line);
        Branch& branch = branches().back();
        branch.directive = directive;
        branch.isActive = branch.isReachable && holds && !branch.isDecided;
        branch.isDecided |= holds;
        branch.isLast = test.empty();
    }

    bool evaluate(Span directive, std::string_view test, Line line) {
        const Tokens tokens = m_cx.files.lex(line.rest());
        const TokenCursor cursor(m_cx.list, tokens);
        if (test == "if" && !tokens.empty())
            return m_cx.switches.test(cursor, Switches::Dialect::Directive, m_unit.switchUses);
        if ((test != "ifdef" && test != "ifndef") || tokens.size() != 1 || !cursor.atName()) {
            m_cx.reporter.error(directive, "expected a condition, as in '#ifdef SHADOWS' or '#if LIGHTS > 1'");
            return false;
        }
        m_unit.switchUses.switches.push_back({std::string(cursor.text()), false, cursor.span()});
        return (m_cx.switches.valueOf(cursor.text()) != nullptr) == (test == "ifdef");
    }

    void leaveBranch(Span directive, std::string_view name, Line line) {
        if (branches().empty() || (branches().back().isLast && name != "endif")) {
            m_cx.reporter.error(directive, "this #{} {}", name,
                                branches().empty() ? "has no #if or #ifdef before it" : "comes after the #else");
            return;
        }
        const Branch& left = branches().back();
        if (left.isReachable && !left.isActive)
            m_unit.switchUses.inactive.push_back({left.directive.end(), directive.offset - left.directive.end()});
        if (name == "endif") {
            branches().pop_back();
            return;
        }
        const std::string_view test = name == "elif" ? "if" : line.takeWord();
        enterBranch(directive, test, line);
    }

    void define(Span directive, std::string_view action, Line line) {
        const std::string_view name = line.takeWord();
        if (name.empty() || line.text().starts_with('(')) {
            m_cx.reporter.error(directive, "#{} takes a switch's name{}; macros are not supported", action,
                                action == "define" ? " and perhaps one value" : "");
        } else if (action == "define" && !isSwitchValue(line.text())) {
            m_cx.reporter.error(directive,
                                "WGSL has no macros, and #define only sets a switch to true, false or a whole number; "
                                "write 'const {} = {};'",
                                name, line.text());
        } else if (action == "define") {
            m_cx.switches.define(name, line.text());
        } else {
            m_cx.switches.undefine(name);
        }
    }

    void importModule(Span directive, Line line) {
        Path start{.file = std::string(line.takeQuoted()), .span = directive, .isDirective = true};
        const Tokens tokens = m_cx.files.lex(line.rest());
        if (tokens.empty() && start.file.empty()) {
            m_cx.reporter.error(directive, "#import needs something to import, as in '#import lighting::shade'");
            return;
        }
        readImportDirective({m_cx.list, tokens}, std::move(start), m_unit, m_cx.reporter);
    }

    // A file is included once, so it needs no guard and a cycle simply ends.
    void include(Span directive, Line line) {
        const std::string_view relative = line.takeQuoted();
        Packages::Found found{.problem = "#include needs a file's path in quotes"};
        if (!relative.empty()) found = m_cx.packages.findInclude(m_unit, m_files.back().path, relative);
        if (!found.file.empty()) {
            if (!m_included.insert(found.file).second) return;
            found.problem = m_files.size() > limits::kIncludeDepth
                                ? fmt::format("includes cannot nest more than {} deep", limits::kIncludeDepth)
                                : m_cx.files.refusalOf(found.file);
        }
        if (!found.problem.empty()) {
            m_cx.reporter.error(directive, "{}", found.problem);
            m_unit.lacksText = true;
            return;
        }
        const Tokens tokens = m_cx.files.lexFile(found.file);
        m_unit.texts.push_back(m_cx.list.lastText);
        addFile(tokens, found.file);
    }

    // `#{NAME}` or `#NAME`. A suffix may follow the brace, as in `#{COUNT}u`.
    void substitute(Token placeholder) {
        const Span span = m_cx.list.span(placeholder);
        const std::string_view text = m_cx.list.text(span);
        const std::size_t close = text.find('}');
        const std::string_view name = close == std::string_view::npos ? text.substr(1) : text.substr(2, close - 2);
        m_unit.hasBevyDirectives = true;
        m_unit.switchUses.switches.push_back({std::string(name), true, span});
        if (!isActive()) return;

        const auto given = m_cx.switches.values().find(name);
        if (given == m_cx.switches.values().end() || given->second.empty()) {
            keepUnknown(span, name, fmt::format("the switch '{0}' needs a value, as in -D {0}=1", name));
            return;
        }
        const std::string value =
            given->second + std::string(close == std::string_view::npos ? "" : text.substr(close + 1));
        const Tokens tokens = m_cx.files.lex(std::string_view(value));
        if (tokens.size() != (value.starts_with('-') ? 2U : 1U) || tokens.back().kind() > TokenKind::Float) {
            keepUnknown(
                span, name,
                fmt::format("the value of the switch '{}' must be one number or name, but it is '{}'", name, value));
            return;
        }
        for (const Token token : tokens) {
            const bool isNumber = token.kind() == TokenKind::Integer || token.kind() == TokenKind::Float;
            if (isNumber) m_cx.list.substitutions[span.offset] = m_cx.list.span(token);
            m_kept.emplace_back(token.kind(), span.offset, isNumber ? span.length : token.payload());
        }
    }

    // The parser gets a name that starts with '#', which the checker passes in silence.
    void keepUnknown(Span span, std::string_view name, std::string message) {
        if (m_lacking.emplace(name).second) m_cx.reporter.add({.span = span, .message = std::move(message)});
        const NameId placeholder =
            m_cx.list.names.addUnlisted({.data = m_cx.list.text(span).data(), .length = span.length});
        m_kept.emplace_back(TokenKind::Identifier, span.offset, indexOf(placeholder));
    }

    const LinkContext& m_cx;
    Unit& m_unit;
    std::vector<OpenFile> m_files;
    std::set<std::string> m_included;
    std::set<std::string> m_lacking;
    Tokens m_kept;
};

}  // namespace

Tokens applyDirectives(const LinkContext& cx, const Tokens& tokens, Unit& unit) {
    Preprocessor preprocessor(cx, unit);
    preprocessor.addFile(tokens, unit.path);
    return preprocessor.take();
}

}  // namespace shaderscope::wgsl
