#pragma once

#include "widgets/editor/editor_text.h"
#include "widgets/theme/theme.h"

#include <array>
#include <vector>

namespace shaderscope::ui {

/// Later layers are drawn over earlier ones.
enum class MarkLayer : std::uint8_t { Uses, References, Matches, Hover, Brackets, Inactive, Problems };

struct Mark {
    TextRange range;
    Tone tone = Tone::Accent;

    friend auto operator<=>(Mark, Mark) = default;
};

std::vector<Mark> marksOf(const std::vector<TextRange>& ranges, Tone tone);

/// All the marks on one editor's text.
class MarkLayers {
public:
    /// By how they are drawn.
    struct Shown {
        std::vector<Mark> filled;
        std::vector<Mark> faded;
        std::vector<Mark> underlined;
    };

    [[nodiscard]] const std::vector<Mark>& operator[](MarkLayer layer) const {
        return m_layers.at(static_cast<std::size_t>(layer));
    }
    /// Returns the marks that the layer held. Both are left sorted.
    std::vector<Mark> exchange(MarkLayer layer, std::vector<Mark> marks);
    void shift(const TextEdit& edit);
    [[nodiscard]] Shown within(TextRange range) const;

private:
    std::array<std::vector<Mark>, static_cast<std::size_t>(MarkLayer::Problems) + 1> m_layers;
};

}  // namespace shaderscope::ui
