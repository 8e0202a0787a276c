#include "core/wgsl/link/switches.h"

#include "core/wgsl/constant/literal.h"
#include "core/wgsl/support/limits.h"
#include "core/wgsl/syntax/characters.h"

namespace shaderscope::wgsl {
namespace {

// The most negative number wraps around to itself.
std::int64_t negated(std::int64_t value) {
    return static_cast<std::int64_t>(0 - static_cast<std::uint64_t>(value));
}

// A switch that is on counts as 1, unless its value is a whole number.
std::int64_t numberOf(std::string_view value) {
    const bool isNegative = value.starts_with('-');
    if (isNegative) value.remove_prefix(1);
    if (value.empty() || !isDigit(value[0])) return 1;
    const std::int64_t magnitude = readIntegerLiteral(value).value.integer();
    return isNegative ? negated(magnitude) : magnitude;
}

class Condition {
public:
    Condition(const Switches& switches, TokenCursor& cursor, Switches::Dialect dialect, SwitchUses& uses)
        : m_switches(switches), m_cursor(cursor), m_isWesl(dialect == Switches::Dialect::Wesl), m_uses(uses) {}

    std::int64_t readAny() {
        std::int64_t value = readAll();
        while (m_cursor.accept(TokenKind::OrOr)) value = static_cast<std::int64_t>(readAll() != 0 || value != 0);
        return value;
    }

    [[nodiscard]] std::optional<Span> wrongAt() const { return m_wrongAt; }
    [[nodiscard]] bool isTooDeep() const { return m_isTooDeep; }

private:
    std::int64_t readAll() {
        std::int64_t value = readComparison();
        while (m_cursor.accept(TokenKind::AndAnd))
            value = static_cast<std::int64_t>(readComparison() != 0 && value != 0);
        return value;
    }

    std::int64_t readComparison() {
        const std::size_t firstUse = m_uses.switches.size();
        const std::int64_t left = readOperand();
        TokenKind op = m_cursor.peek().kind();
        if (op == TokenKind::TemplateOpen) op = TokenKind::Less;
        if (op == TokenKind::TemplateClose) op = TokenKind::Greater;
        if (m_isWesl || !isComparison(op)) return left;
        m_cursor.skip();
        const bool isFlag = m_cursor.at(TokenKind::True) || m_cursor.at(TokenKind::False);
        const std::int64_t right = readOperand();
        for (Switch& used : std::span(m_uses.switches).subspan(firstUse)) used.takesValue = !isFlag;
        return ScalarMath(Scalar::AbstractInt).binary(op, Number::ofInteger(left), Number::ofInteger(right)).integer();
    }

    std::int64_t readOperand() {
        if (m_wrongAt) return 0;
        m_isTooDeep = m_depth == limits::kExpressionNesting;
        if (m_isTooDeep) return fail();
        ++m_depth;
        const std::int64_t value = readNested();
        --m_depth;
        return value;
    }

    std::int64_t readNested() {
        if (m_cursor.accept(TokenKind::Bang)) return static_cast<std::int64_t>(readOperand() == 0);
        if (m_cursor.accept(TokenKind::True)) return 1;
        if (m_cursor.accept(TokenKind::False)) return 0;
        if (m_cursor.accept(TokenKind::ParenOpen)) {
            const std::int64_t value = readAny();
            return m_cursor.accept(TokenKind::ParenClose) ? value : fail();
        }
        if (m_isWesl) return readSwitch(false);
        if (m_cursor.accept(TokenKind::Minus)) return negated(readOperand());
        if (m_cursor.at(TokenKind::Integer)) {
            const std::int64_t value = numberOf(m_cursor.text());
            m_cursor.skip();
            return value;
        }
        if (!m_cursor.acceptWord("defined")) return readSwitch(false);
        const bool isBracketed = m_cursor.accept(TokenKind::ParenOpen);
        const std::int64_t value = readSwitch(true);
        return !isBracketed || m_cursor.accept(TokenKind::ParenClose) ? value : fail();
    }

    std::int64_t readSwitch(bool onlyIfOn) {
        if (!m_cursor.atName()) return fail();
        const std::string* value = m_switches.valueOf(m_cursor.text());
        m_uses.switches.push_back({std::string(m_cursor.text()), false, m_cursor.span()});
        m_cursor.skip();
        if (value == nullptr) return 0;
        return onlyIfOn ? 1 : numberOf(*value);
    }

    std::int64_t fail() {
        if (!m_wrongAt) m_wrongAt = m_cursor.span();
        return 0;
    }

    const Switches& m_switches;
    TokenCursor& m_cursor;
    bool m_isWesl;
    SwitchUses& m_uses;
    std::uint32_t m_depth = 0;
    bool m_isTooDeep = false;
    std::optional<Span> m_wrongAt;
};

}  // namespace

Switches::Switches(const std::vector<Define>& defines, Reporter& reporter) : m_reporter(reporter) {
    for (const auto& [name, value] : defines) m_values[name] = value;
}

void Switches::define(std::string_view name, std::string_view value) {
    m_values[std::string(name)] = value;
    m_internal.emplace(name);
}

void Switches::undefine(std::string_view name) {
    m_values.erase(std::string(name));
}

const std::string* Switches::valueOf(std::string_view name) const {
    const auto found = m_values.find(name);
    return found == m_values.end() || found->second == "false" ? nullptr : &found->second;
}

bool Switches::test(TokenCursor cursor, Dialect dialect, SwitchUses& uses) const {
    Condition condition(*this, cursor, dialect, uses);
    const bool holds = condition.readAny() != 0;
    if (dialect == Dialect::Wesl) cursor.accept(TokenKind::Comma);
    if (!condition.wrongAt() && cursor.atEnd()) return holds;
    const Span at = condition.wrongAt().value_or(cursor.span());
    if (condition.isTooDeep()) {
        m_reporter.error(at, "this condition nests more than {} deep, which is the limit", limits::kExpressionNesting);
    } else {
        m_reporter.error(at, "a condition is made of switches, true, false, {}'!', '&&', '||' and parentheses",
                         dialect == Dialect::Wesl ? "" : "whole numbers, comparisons, ");
    }
    return false;
}

}  // namespace shaderscope::wgsl
