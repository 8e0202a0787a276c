#include "core/wgsl/support/suggestions.h"

#include "core/base/ascii.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace shaderscope::wgsl {
namespace {

constexpr std::size_t kLongestComparedWord = 64;

// Insertions, deletions, substitutions and swaps of neighbours cost one each; case is free. Counting stops at
// `enough`.
std::size_t editDistance(std::string_view a, std::string_view b, std::size_t enough) {
    std::array<std::array<std::size_t, kLongestComparedWord + 1>, 3> rows;
    for (std::size_t j = 0; j <= b.size(); ++j) rows[0][j] = j;
    for (std::size_t i = 1; i <= a.size(); ++i) {
        auto& row = rows[i % 3];
        const auto& above = rows[(i + 2) % 3];
        const auto& twoAbove = rows[(i + 1) % 3];
        row[0] = i;
        for (std::size_t j = 1; j <= b.size(); ++j) {
            const std::size_t substitution = lowerCased(a[i - 1]) == lowerCased(b[j - 1]) ? 0 : 1;
            row[j] = std::min({above[j] + 1, row[j - 1] + 1, above[j - 1] + substitution});
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
                row[j] = std::min(row[j], twoAbove[j - 2] + 1);
            }
        }
        if (*std::min_element(row.begin(), row.begin() + b.size() + 1) >= enough) return enough;
    }
    return rows[a.size() % 3][b.size()];
}

}  // namespace

NearestSpelling::NearestSpelling(std::string_view word)
    : m_word(word), m_distanceToBeat(std::min<std::size_t>(word.size() / 3, 3) + 1) {}

void NearestSpelling::consider(std::string_view candidate) {
    const std::size_t longer = std::max(candidate.size(), m_word.size());
    const std::size_t shorter = std::min(candidate.size(), m_word.size());
    if (longer > kLongestComparedWord || longer - shorter >= m_distanceToBeat || candidate == m_word) return;
    const std::size_t distance = editDistance(m_word, candidate, m_distanceToBeat);
    if (distance >= m_distanceToBeat) return;
    m_distanceToBeat = distance;
    m_best = candidate;
}

bool NearestSpelling::suggestTo(Diagnostic& diagnostic) const {
    if (m_best.empty() || !diagnostic.span) return false;
    diagnostic.message += fmt::format("; did you mean '{}'?", m_best);
    diagnostic.fix = Fix{*diagnostic.span, std::string(m_best)};
    return true;
}

void suggestAmong(Diagnostic& diagnostic, std::string_view word, std::span<const std::string_view> choices) {
    NearestSpelling nearest(word);
    for (const std::string_view choice : choices) nearest.consider(choice);
    if (nearest.suggestTo(diagnostic)) return;
    diagnostic.notes.push_back({.message = fmt::format("the choices are {}", fmt::join(choices, ", "))});
}

}  // namespace shaderscope::wgsl
