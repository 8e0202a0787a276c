#pragma once

#include "core/base/diagnostic.h"

#include <cstddef>
#include <span>
#include <string_view>

namespace shaderscope::wgsl {

/// Picks, among the spellings offered, the one that a misspelt word most likely stands for. The first wins a tie.
class NearestSpelling {
public:
    explicit NearestSpelling(std::string_view word);

    void consider(std::string_view candidate);
    /// Empty when nothing is near enough.
    [[nodiscard]] std::string_view best() const { return m_best; }
    /// Adds "did you mean" and its fix, and says whether there was anything to suggest.
    bool suggestTo(Diagnostic& diagnostic) const;

private:
    std::string_view m_word;
    std::string_view m_best;
    std::size_t m_distanceToBeat;
};

/// For a word that must be one of a closed set: suggests the nearest, or else lists them all.
void suggestAmong(Diagnostic& diagnostic, std::string_view word, std::span<const std::string_view> choices);

}  // namespace shaderscope::wgsl
