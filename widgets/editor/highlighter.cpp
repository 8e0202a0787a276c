#include "widgets/editor/highlighter.h"

#include <KSyntaxHighlighting/Definition>
#include <KSyntaxHighlighting/FoldingRegion>
#include <KSyntaxHighlighting/Format>
#include <KSyntaxHighlighting/Repository>
#include <KSyntaxHighlighting/Theme>

#include <QTextDocument>
#include <algorithm>
#include <tuple>

namespace shaderscope::ui {
namespace {

using TextStyle = KSyntaxHighlighting::Theme::TextStyle;

KSyntaxHighlighting::Definition definitionOf(Syntax syntax) {
    // A QObject in KF6, which must not be destroyed after the application.
    static const auto& kRepository = *new KSyntaxHighlighting::Repository;
    switch (syntax) {
    case Syntax::Wgsl: return kRepository.definitionForName(QStringLiteral("Shaderscope WGSL"));
    case Syntax::SpirvAssembly: return kRepository.definitionForName(QStringLiteral("Shaderscope SPIR-V"));
    case Syntax::Hlsl: return kRepository.definitionForName(QStringLiteral("Shaderscope HLSL"));
    case Syntax::Glsl: break;
    }
    return kRepository.definitionForName(QStringLiteral("GLSL"));
}

Tone toneOf(TextStyle style) {
    switch (style) {
    case TextStyle::Keyword:
    case TextStyle::ControlFlow: return Tone::Keyword;
    case TextStyle::DataType: return Tone::Type;
    case TextStyle::Function:
    case TextStyle::BuiltIn: return Tone::Function;
    case TextStyle::Constant:
    case TextStyle::DecVal:
    case TextStyle::BaseN:
    case TextStyle::Float: return Tone::Literal;
    case TextStyle::Attribute:
    case TextStyle::Preprocessor:
    case TextStyle::Others: return Tone::Attribute;
    case TextStyle::String: return Tone::Valid;
    case TextStyle::Comment: return Tone::Muted;
    default: return Tone::Text;
    }
}

LineStyle* storedStyle(const QTextBlock& block) {
    return dynamic_cast<LineStyle*>(block.userData());
}

}  // namespace

Syntax syntaxOf(Language language) {
    switch (language) {
    case Language::Spirv: return Syntax::SpirvAssembly;
    case Language::Glsl: return Syntax::Glsl;
    case Language::Hlsl: return Syntax::Hlsl;
    default: return Syntax::Wgsl;
    }
}

void loadSyntaxes() {
    std::ignore = definitionOf(Syntax::Wgsl).formats();  // A definition is read when it is first asked something.
}

bool LineStyle::isCode(int column) const {
    return std::ranges::none_of(
        runs, [&](const Run& run) { return !run.code && run.start <= column && column < run.start + run.length; });
}

Highlighter::Highlighter(QTextDocument* document) : m_document(document) {
    setSyntax(m_syntax);
}

void Highlighter::setSyntax(Syntax syntax) {
    m_syntax = syntax;
    AbstractHighlighter::setDefinition(definitionOf(syntax));
    noteEdit(0, m_document->characterCount());
}

QString Highlighter::commentMarker() const {
    return definition().singleLineCommentMarker();
}

void Highlighter::noteEdit(int position, int length) {
    QTextBlock block = m_document->findBlock(position);
    m_scannedLines = std::clamp(block.blockNumber(), 0, m_scannedLines);
    for (; block.isValid() && block.position() <= position + length; block = block.next()) {
        if (LineStyle* style = storedStyle(block)) style->outdated = true;
    }
}

int Highlighter::scanThrough(const QTextBlock& last, QDeadlineTimer deadline) {
    const int end = last.blockNumber() + 1;
    if (m_scannedLines >= end) return 0;

    QTextBlock block = m_document->findBlockByNumber(m_scannedLines);
    KSyntaxHighlighting::State state;
    if (m_scannedLines > 0) state = storedStyle(block.previous())->after;
    int scanned = 0;
    for (; m_scannedLines < end; ++m_scannedLines, block = block.next()) {
        m_line = storedStyle(block);
        if (m_line == nullptr) block.setUserData(m_line = new LineStyle);
        if (m_line->outdated || m_line->before != state) {
            if (scanned > 0 && deadline.hasExpired()) break;
            m_line->runs.clear();
            m_line->foldsClosed = m_line->foldsOpened = 0;
            m_line->before = state;
            m_line->after = highlightLine(block.text(), state);
            m_line->outdated = false;
            ++scanned;
        }
        state = m_line->after;
    }
    return scanned;
}

const LineStyle* Highlighter::lastStyleOf(const QTextBlock& block) {
    return storedStyle(block);
}

const LineStyle& Highlighter::styleOf(const QTextBlock& block) {
    scanThrough(block);
    return *storedStyle(block);
}

void Highlighter::applyFormat(int offset, int length, const KSyntaxHighlighting::Format& format) {
    if (length == 0) return;
    const TextStyle style = format.textStyle();
    const Tone tone = toneOf(style);
    if (!m_line->runs.empty() && m_line->runs.back().tone == tone) {
        m_line->runs.back().length += length;
    } else {
        m_line->runs.push_back({offset, length, tone, style != TextStyle::Comment && style != TextStyle::String});
    }
}

void Highlighter::applyFolding(int /*offset*/, int /*length*/, KSyntaxHighlighting::FoldingRegion region) {
    if (region.type() == KSyntaxHighlighting::FoldingRegion::Begin) {
        ++m_line->foldsOpened;
    } else if (m_line->foldsOpened > 0) {
        --m_line->foldsOpened;
    } else {
        ++m_line->foldsClosed;
    }
}

}  // namespace shaderscope::ui
