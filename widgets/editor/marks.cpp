#include "widgets/editor/marks.h"

#include <algorithm>
#include <utility>

namespace shaderscope::ui {

std::vector<Mark> marksOf(const std::vector<TextRange>& ranges, Tone tone) {
    std::vector<Mark> marks;
    marks.reserve(ranges.size());
    for (const TextRange range : ranges) marks.push_back({range, tone});
    return marks;
}

std::vector<Mark> MarkLayers::exchange(MarkLayer layer, std::vector<Mark> marks) {
    std::vector<Mark>& held = m_layers.at(static_cast<std::size_t>(layer));
    std::ranges::sort(marks);
    std::ranges::sort(held);  // An edit can bring marks out of order.
    return std::exchange(held, std::move(marks));
}

void MarkLayers::shift(const TextEdit& edit) {
    for (std::vector<Mark>& layer : m_layers) {
        for (Mark& mark : layer) mark.range = edit.shift(mark.range);
    }
}

MarkLayers::Shown MarkLayers::within(TextRange range) const {
    Shown shown;
    for (std::size_t i = 0; i < m_layers.size(); ++i) {
        std::vector<Mark>* kind = &shown.filled;
        if (static_cast<MarkLayer>(i) == MarkLayer::Inactive) kind = &shown.faded;
        if (static_cast<MarkLayer>(i) == MarkLayer::Problems) kind = &shown.underlined;
        std::ranges::copy_if(m_layers.at(i), std::back_inserter(*kind), [range](const Mark& mark) {
            return mark.range.to >= range.from && mark.range.from <= range.to;
        });
    }
    return shown;
}

}  // namespace shaderscope::ui
