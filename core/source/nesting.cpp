#include "core/source/nesting.h"

#include <fmt/core.h>

namespace shaderscope::source {

std::optional<Diagnostic> findExcessiveNesting(Tokens tokens) {
    constexpr std::size_t kMostBrackets = 1000;
    constexpr std::size_t kMostOperators = 10'000;
    std::vector<std::size_t> operators(1);  // In the expression so far, inside each open bracket.
    for (const Token& token : tokens) {
        if (token.kind != Token::Kind::Punctuation) continue;
        if (token.isAny({"(", "[", "{"})) {
            operators.push_back(0);
        } else if (token.isAny({")", "]", "}"})) {
            if (operators.size() > 1) operators.pop_back();
            if (token.text == "}") operators.back() = 0;
        } else if (token.isAny({",", ";"})) {
            operators.back() = 0;
        } else if (token.text != "." && ++operators.back() > kMostOperators) {
            return Diagnostic{
                .span = token.span,
                .message = fmt::format("The expression has more operators than the limit of {}.", kMostOperators)};
        }
        if (operators.size() > kMostBrackets + 1) {
            return Diagnostic{
                .span = token.span,
                .message = fmt::format("Brackets nest deeper than the limit of {} levels.", kMostBrackets)};
        }
    }
    return std::nullopt;
}

}  // namespace shaderscope::source
