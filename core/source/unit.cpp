#include "core/source/unit.h"

#include "core/base/ascii.h"

namespace shaderscope::source {

std::string_view Unit::textOf(Span span) const {
    const auto after = std::ranges::upper_bound(files, span.offset, {}, &ImportedFile::start);
    if (after == files.begin()) return mainText.substr(span.offset, span.length);
    const ImportedFile& file = *std::prev(after);
    return std::string_view(file.text).substr(span.offset - file.start, span.length);
}

std::optional<Span> Unit::find(std::int64_t line, std::string_view word, std::size_t fromColumn) const {
    // A minified shader has all its uses on one line.
    constexpr std::size_t kMostSearched = 2000;
    if (line < 0 || line >= std::ssize(lines)) return std::nullopt;
    const Span whole = lines[static_cast<std::size_t>(line)];
    fromColumn = std::min<std::size_t>(fromColumn, whole.length);
    const std::string_view rest = textOf(whole).substr(fromColumn, kMostSearched);
    const auto part = [&](std::size_t first, std::size_t end) {
        return Span{static_cast<std::uint32_t>(whole.offset + fromColumn + first),
                    static_cast<std::uint32_t>(end - first)};
    };
    const auto isBoundary = [&](std::size_t at) {
        return at == 0 || at == rest.size() || !isWordCharacter(rest[at - 1]) || !isWordCharacter(rest[at]);
    };
    for (std::size_t at = rest.find(word); !word.empty() && at < rest.size(); at = rest.find(word, at + 1)) {
        if (isBoundary(at) && isBoundary(at + word.size())) return part(at, at + word.size());
    }
    const std::string_view code = rest.substr(0, rest.find("//"));
    const std::size_t end = code.find_last_not_of(" \t") + 1;
    return part(std::min(code.find_first_not_of(" \t"), end), end);
}

}  // namespace shaderscope::source
