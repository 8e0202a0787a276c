#include "core/source/nesting.h"

#include <fmt/core.h>

#include <utility>

namespace shaderscope::source {
namespace {

/// The code inside one open bracket. Each operator may put all that comes before it one level deeper in the tree.
struct Bracket {
    bool commaIsOperator = false;
    std::size_t depth = 0;  ///< Of the expression so far.
    std::size_t deepest = 0;
};

}  // namespace

std::optional<Diagnostic> findExcessiveNesting(Tokens tokens) {
    constexpr std::size_t kMostBrackets = 1000;
    constexpr std::size_t kMostOperators = 10'000;
    std::vector<Bracket> open(1);
    bool followsCallee = false;
    for (const Token& token : tokens) {
        const bool mayOpenArguments = std::exchange(followsCallee, token.isWord() || token.isAny({"]", ">"}));
        if (token.kind != Token::Kind::Punctuation) continue;
        Bracket& inner = open.back();
        if (token.isAny({"(", "[", "{"})) {
            open.push_back({.commaIsOperator = token.text == "(" && !mayOpenArguments});
        } else if (token.isAny({")", "]", "}"})) {
            const std::size_t deepest = std::max(inner.deepest, inner.depth);
            if (open.size() > 1) open.pop_back();
            open.back().depth = token.text == "}" ? 0 : std::max(open.back().depth, deepest);
        } else if (token.text == ";" || (token.text == "," && !inner.commaIsOperator)) {
            inner.deepest = std::max(inner.deepest, std::exchange(inner.depth, 0));
        } else if (++inner.depth > kMostOperators) {
            return Diagnostic{
                .span = token.span,
                .message = fmt::format("The expression has more operators than the limit of {}.", kMostOperators)};
        }
        if (open.size() > kMostBrackets + 1) {
            return Diagnostic{
                .span = token.span,
                .message = fmt::format("Brackets nest deeper than the limit of {} levels.", kMostBrackets)};
        }
    }
    return std::nullopt;
}

}  // namespace shaderscope::source
