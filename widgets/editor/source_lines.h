#pragma once

#include "widgets/editor/editor_text.h"

#include <optional>
#include <vector>

class QTextDocument;

namespace shaderscope::ui {

/// Converts between an editor's positions and the lines and columns of its source, whose long lines are whole.
class SourceLines {
public:
    explicit SourceLines(const QTextDocument* document) : m_document(document) {}

    void noteInserted(const QString& text);
    void noteRowsMoved() { m_continuations.reset(); }
    /// Whether it has ever held any.
    [[nodiscard]] bool hasSoftBreaks() const { return m_hasSoftBreaks; }

    [[nodiscard]] Position inSource(int position) const;
    /// The nearest position, where there is no such line or column.
    [[nodiscard]] int inEditor(int line, int column) const;

private:
    /// The numbers of the rows that continue a long line.
    [[nodiscard]] const std::vector<int>& continuations() const;

    const QTextDocument* m_document;
    bool m_hasSoftBreaks = false;
    mutable std::optional<std::vector<int>> m_continuations;
};

}  // namespace shaderscope::ui
