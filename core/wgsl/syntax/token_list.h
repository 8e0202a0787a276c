#pragma once

#include "core/base/span.h"
#include "core/wgsl/support/reporter.h"
#include "core/wgsl/syntax/name_table.h"
#include "core/wgsl/syntax/token.h"

#include <string>
#include <string_view>
#include <unordered_set>

namespace shaderscope::wgsl {

/// From the start of one to the end of the other. Where an include puts them out of order, just the first.
constexpr Span join(Span first, Span last) {
    return last.end() < first.offset ? first : Span{first.offset, last.end() - first.offset};
}

/// A lexed shader. Each module ends in enough End tokens that looking a few ahead needs no bounds check.
struct TokenList {
    static constexpr std::uint32_t kLookahead = 4;

    TokenList(Arena* arena, std::size_t mainBytes)
        : source(arena),
          tokens(arena),
          names(arena, mainBytes),
          moduleStarts(arena, 1, TokenId{0}),
          conditionalBlocks(arena),
          substitutions(arena) {
        // Never so short that the string holds it inline: names point into it, and the list is moved.
        source.reserve(mainBytes + sizeof(std::pmr::string));
    }

    /// The main text and then any others, each followed by zero bytes, which stop every scanning loop. Views of it
    /// outlive its growth, since the arena frees no part of a standard container.
    std::pmr::string source;
    Span lastText;
    Table<TokenId, Token> tokens;
    NameTable names;

    /// It has something that only a linker understands.
    bool isComposed = false;
    List<TokenId> moduleStarts;
    /// The offsets of the blocks that an `@if` kept.
    std::pmr::unordered_set<std::uint32_t> conditionalBlocks;
    /// For a number that a switch gives, by its token's offset: where its digits are.
    Map<std::uint32_t, Span> substitutions;

    Span addText(std::string_view text) {
        lastText = {sizeOf(source), sizeOf(text)};
        source.append(text).append(sizeof(Chunk), '\0');
        return lastText;
    }

    [[nodiscard]] TokenKind kind(TokenId id) const { return tokens[id].kind(); }
    [[nodiscard]] NameId name(TokenId word) const { return static_cast<NameId>(tokens[word].payload()); }
    [[nodiscard]] Span span(Token token) const {
        return {token.offset(),
                isWord(token.kind()) ? names[static_cast<NameId>(token.payload())].length : token.payload()};
    }
    [[nodiscard]] Span span(TokenId id) const { return span(tokens[id]); }
    [[nodiscard]] Span span(TokenId first, TokenId last) const { return join(span(first), span(last)); }
    [[nodiscard]] std::string_view text(Span range) const { return {source.data() + range.offset, range.length}; }
    [[nodiscard]] std::string_view text(TokenId id) const {
        return isWord(kind(id)) ? names[name(id)].text() : text(span(id));
    }
    [[nodiscard]] std::string_view digits(TokenId number) const {
        const auto given = substitutions.empty() ? substitutions.end() : substitutions.find(tokens[number].offset());
        return text(given == substitutions.end() ? span(number) : given->second);
    }
    [[nodiscard]] bool startsModule(TokenId id) const {
        return indexOf(id) == 0 || kind(offsetId(id, -1)) == TokenKind::End;
    }
};

/// Splits the text into tokens, and tells template lists from comparisons on the way.
TokenList lex(std::string_view text, Arena* arena, Reporter& reporter);
/// Appends the tokens of some of the list's text.
void lexRange(TokenList& list, Span range, Arena* arena, Reporter& reporter);

}  // namespace shaderscope::wgsl
