#include "core/wgsl/link/conditional_attributes.h"

namespace shaderscope::wgsl {
namespace {

constexpr bool opensGroup(TokenKind kind) {
    return kind == TokenKind::ParenOpen || kind == TokenKind::BracketOpen || kind == TokenKind::BraceOpen ||
           kind == TokenKind::TemplateOpen;
}
constexpr bool closesGroup(TokenKind kind) {
    return kind == TokenKind::ParenClose || kind == TokenKind::BracketClose || kind == TokenKind::BraceClose ||
           kind == TokenKind::TemplateClose;
}

/// One token, or all from an opening bracket through its closing one.
void skipItem(TokenCursor& cursor) {
    std::size_t depth = 0;
    do {
        const TokenKind kind = cursor.take().kind();
        if (opensGroup(kind)) ++depth;
        if (closesGroup(kind) && depth > 0) --depth;
    } while (depth > 0 && !cursor.atEnd());
}

bool atCondition(const TokenCursor& cursor) {
    return cursor.at(TokenKind::At) &&
           (cursor.at(TokenKind::If, 1) || cursor.at(TokenKind::Else, 1) || cursor.atWord("elif", 1));
}

class ConditionalTranslator {
public:
    ConditionalTranslator(const Tokens& tokens, TokenList& list, const Switches& switches, SwitchUses& uses,
                          Reporter& reporter)
        : m_cursor(list, tokens), m_list(list), m_switches(switches), m_uses(uses), m_reporter(reporter), m_groups(1) {
        m_kept.reserve(tokens.size());
    }

    Tokens run() {
        while (!m_cursor.atEnd()) {
            if (m_cursor.at(TokenKind::At)) {
                readAttributes();
            } else {
                keepToken();
            }
        }
        return std::move(m_kept);
    }

private:
    /// A pair of brackets, or the file.
    struct Group {
        bool hasCommaList = false;  ///< Its items are members or parameters.
        bool isDissolved = false;   ///< Its braces only gather declarations under one condition.
        /// Where the last `@if` or `@elif` among its items ends, and whether it or one before it held.
        std::optional<std::size_t> chainEnd;
        bool chainHeld = false;
    };

    [[nodiscard]] bool keptBefore(std::size_t distance, TokenKind kind) const {
        return m_kept.size() >= distance && m_kept[m_kept.size() - distance].kind() == kind;
    }

    void keepToken() {
        const Token token = m_cursor.take();
        bool isDissolved = false;
        if (token.kind() == TokenKind::BraceOpen)
            m_groups.push_back({.hasCommaList = keptBefore(2, TokenKind::Struct)});
        if (token.kind() == TokenKind::ParenOpen) m_groups.push_back({.hasCommaList = !keptBefore(1, TokenKind::For)});
        if ((token.kind() == TokenKind::BraceClose || token.kind() == TokenKind::ParenClose) && m_groups.size() > 1) {
            isDissolved = m_groups.back().isDissolved;
            m_groups.pop_back();
        }
        if (!isDissolved) m_kept.push_back(token);
    }

    // The condition may stand anywhere among the attributes, and takes them all with it.
    void readAttributes() {
        const std::size_t start = m_cursor.position();
        const std::size_t keptCount = m_kept.size();
        std::optional<bool> holds;
        bool endsChain = false;
        while (m_cursor.at(TokenKind::At)) {
            const std::size_t first = m_cursor.position();
            if (atCondition(m_cursor)) {
                if (holds)
                    m_reporter.error(m_cursor.span(1),
                                     "there can be only one @if, @elif or @else here; join the conditions with '&&'");
                endsChain = m_cursor.at(TokenKind::Else, 1);
                holds = readCondition(start);
                continue;
            }
            m_cursor.skip(m_cursor.at(TokenKind::Bang, 1) ? 3 : 2);
            if (m_cursor.at(TokenKind::ParenOpen)) skipItem(m_cursor);
            m_kept.append_range(m_cursor.since(first));
        }
        if (!holds) return;

        TokenCursor end = m_cursor;
        skipDecorated(end);
        m_groups.back().chainEnd = endsChain ? std::nullopt : std::optional(end.position());
        if (*holds) {
            if (m_cursor.at(TokenKind::BraceOpen)) openConditionalBlock();
            return;
        }
        m_kept.resize(keptCount);
        noteSwitchesIn(TokenCursor(m_list, end.since(m_cursor.position())));
        m_cursor = end;
        m_uses.inactive.push_back(m_cursor.spanSince(start));
    }

    bool readCondition(std::size_t start) {
        const Span keyword = m_cursor.span(1);
        const bool startsChain = m_cursor.at(TokenKind::If, 1);
        Group& group = m_groups.back();
        if (!startsChain && group.chainEnd != start) {
            m_reporter.error(keyword, "@{} must come right after something with an @if or @elif", m_list.text(keyword));
        }
        const bool isDecided = !startsChain && group.chainHeld;
        const bool holds = test(m_cursor) && !isDecided;
        group.chainHeld = holds || isDecided;
        return holds;
    }

    bool test(TokenCursor& cursor) {
        const Span keyword = cursor.span(1);
        const bool isElse = cursor.at(TokenKind::Else, 1);
        cursor.skip(2);
        if (isElse) return true;
        const std::size_t open = cursor.position();
        if (cursor.at(TokenKind::ParenOpen)) skipItem(cursor);
        const std::span<const Token> bracketed = cursor.since(open);
        if (bracketed.size() > 2)
            return m_switches.test({m_list, bracketed.subspan(1, bracketed.size() - 2)}, Switches::Dialect::Wesl,
                                   m_uses);
        m_reporter.error(keyword, "@{0} needs a condition, as in @{0}(SHADOWS)", m_list.text(keyword));
        return false;
    }

    void noteSwitchesIn(TokenCursor inactive) {
        while (!inactive.atEnd()) {
            if (atCondition(inactive)) {
                test(inactive);
            } else {
                inactive.skip();
            }
        }
    }

    // The specification has conditional blocks only as statements. Bevy's linker lets them gather declarations too.
    void openConditionalBlock() {
        const Group outer = m_groups.back();
        if (m_groups.size() == 1 || outer.isDissolved || outer.hasCommaList) {
            m_cursor.skip();
            m_groups.push_back({.hasCommaList = outer.hasCommaList, .isDissolved = true});
        } else {
            m_list.conditionalBlocks.insert(m_cursor.peek().offset());
        }
    }

    // To just past the declaration, member, parameter, statement or clause.
    void skipDecorated(TokenCursor& cursor) const {
        using enum TokenKind;
        if ((cursor.atWord("public") || cursor.atWord("private")) && isKeyword(cursor.peek(1).kind())) cursor.skip();
        const TokenKind first = cursor.peek().kind();
        const bool endsWithBlock = first == Fn || first == Struct || first == BraceOpen || first == If ||
                                   first == Switch || first == Case || first == Default || first == Loop ||
                                   first == For || first == While || first == Continuing;
        // In a `for` header, the semicolons belong to the loop.
        const bool inForHeader = keptBefore(1, ParenOpen) && keptBefore(2, For);
        const TokenKind separator = m_groups.back().hasCommaList ? Comma : Semicolon;
        while (!cursor.atEnd() && !closesGroup(cursor.peek().kind()) && !(inForHeader && cursor.at(Semicolon))) {
            const bool isLast = cursor.at(endsWithBlock ? BraceOpen : separator);
            skipItem(cursor);
            if (isLast && (first != If || !cursor.at(Else))) return;
        }
    }

    TokenCursor m_cursor;
    TokenList& m_list;
    const Switches& m_switches;
    SwitchUses& m_uses;
    Reporter& m_reporter;
    std::vector<Group> m_groups;
    Tokens m_kept;
};

}  // namespace

Tokens applyConditionalAttributes(const Tokens& tokens, TokenList& list, const Switches& switches, SwitchUses& uses,
                                  Reporter& reporter) {
    return ConditionalTranslator(tokens, list, switches, uses, reporter).run();
}

}  // namespace shaderscope::wgsl
