#include "widgets/theme/theme.h"

#include "widgets/theme/flat_style.h"

#include <QApplication>
#include <QFontDatabase>
#include <QPalette>
#include <QToolTip>
#include <array>

namespace shaderscope::ui {
namespace {

struct Shades {
    QRgb light;
    QRgb dark;
};

constexpr Shades shadesOf(Tone tone) {
    switch (tone) {
    case Tone::Window: return {0xf2f3f6, 0x272b33};
    case Tone::Base: return {0xffffff, 0x1c1f26};
    case Tone::Border: return {0xd5d9e0, 0x3c424e};
    case Tone::Text: return {0x1f2430, 0xdfe3ea};
    case Tone::Muted: return {0x667080, 0x949dad};
    case Tone::Accent: return {0x1f66d0, 0x74b0ff};
    case Tone::Selection: return {0xd2e3fc, 0x2c466b};
    case Tone::CurrentLine: return {0xf4f6fa, 0x242832};
    case Tone::Error: return {0xc92a2a, 0xff8080};
    case Tone::Warning: return {0x9c6200, 0xf0b84c};
    case Tone::Valid: return {0x237a3b, 0x6cce84};
    case Tone::Vertex: return {0x0a7d6c, 0x4cc9b0};
    case Tone::Fragment: return {0xbb2f78, 0xf28cbc};
    case Tone::Compute: return {0x7043c8, 0xb9a0ff};
    case Tone::Buffer: return {0x2869c4, 0x78b2f8};
    case Tone::Texture: return {0x477a18, 0x9fd068};
    case Tone::Sampler: return {0xb2540c, 0xf5a468};
    case Tone::Keyword: return {0x8a35b8, 0xcf9df2};
    case Tone::Type: return {0x08757f, 0x5cc8d2};
    case Tone::Function: return {0x1f5cb8, 0x84b8ff};
    case Tone::Literal: return {0xb04a12, 0xf2a874};
    case Tone::Attribute: return {0x856800, 0xd9c47a};
    }
    return {};
}

QPalette paletteOf(const Theme& theme) {
    QPalette palette(theme.color(Tone::Window), theme.color(Tone::Window));
    const auto set = [&](Tone tone, std::initializer_list<QPalette::ColorRole> roles) {
        for (const QPalette::ColorRole role : roles) palette.setColor(role, theme.color(tone));
    };
    set(Tone::Base, {QPalette::Base, QPalette::ToolTipBase});
    set(Tone::CurrentLine, {QPalette::AlternateBase});
    set(Tone::Text,
        {QPalette::Text, QPalette::WindowText, QPalette::ButtonText, QPalette::ToolTipText, QPalette::HighlightedText});
    set(Tone::Muted, {QPalette::PlaceholderText});
    set(Tone::Selection, {QPalette::Highlight});
    set(Tone::Accent, {QPalette::Link, QPalette::LinkVisited});
    set(Tone::Border, {QPalette::Mid});
    for (const QPalette::ColorRole role : {QPalette::Text, QPalette::WindowText, QPalette::ButtonText}) {
        palette.setColor(QPalette::Disabled, role, theme.wash(Tone::Muted, 0.7F));
    }
    return palette;
}

}  // namespace

Theme& Theme::instance() {
    static Theme& theme = *new Theme;  // Qt forbids destroying a QObject after the application.
    return theme;
}

void Theme::apply(bool dark) {
    m_dark = dark;
    if (qobject_cast<FlatStyle*>(QApplication::style()) == nullptr) QApplication::setStyle(new FlatStyle);
    const QPalette palette = paletteOf(*this);
    QApplication::setPalette(palette);
    QToolTip::setPalette(palette);
    emit changed();
}

QColor Theme::color(Tone tone) const {
    const Shades shades = shadesOf(tone);
    return {m_dark ? shades.dark : shades.light};
}

QColor Theme::wash(Tone tone, float strength) const {
    const QColor base = color(Tone::Base);
    const QColor full = color(tone);
    return QColor::fromRgbF(std::lerp(base.redF(), full.redF(), strength),
                            std::lerp(base.greenF(), full.greenF(), strength),
                            std::lerp(base.blueF(), full.blueF(), strength));
}

Tone Theme::seriesTone(std::size_t index) {
    constexpr std::array kSeries{Tone::Buffer,   Tone::Sampler, Tone::Vertex,
                                 Tone::Fragment, Tone::Texture, Tone::Compute};
    return kSeries.at(index % kSeries.size());
}

QFont Theme::codeFont() {
    QFont font = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    font.setStyleHint(QFont::Monospace);
    font.setPointSizeF(QApplication::font().pointSizeF());
    return font;
}

}  // namespace shaderscope::ui
