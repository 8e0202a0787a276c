#include "core/wgsl/syntax/scan_hash.h"

#include "core/base/ascii.h"
#include "core/wgsl/syntax/characters.h"

#include <algorithm>

namespace shaderscope::wgsl {
namespace {

bool endsLine(char c) {
    return c == '\n' || c == '\r';
}

// The braces of an #import can span lines.
const char* endOfDirective(const char* at, const char* end) {
    const bool isImport = std::string_view(at, end).starts_with("#import");
    const char* last = at;
    std::ptrdiff_t depth = 0;
    bool inQuotes = false;
    for (; at < end && (depth > 0 || !endsLine(*at)); ++at) {
        const bool startsComment = !inQuotes && at[0] == '/' && (at[1] == '/' || at[1] == '*');
        if (startsComment && depth <= 0) break;
        if (startsComment) {
            at = std::find_if(at, end, endsLine) - 1;
            continue;
        }
        // An import that is still being typed must not swallow the shader.
        if (depth > 0 && (*at == '(' || *at == '@' || *at == '#')) break;
        if (*at == '"') inQuotes = !inQuotes;
        if (isImport && (*at == '{' || *at == '}')) depth += *at == '{' ? 1 : -1;
        if (classOf(*at) != ByteClass::Blank) last = at;
    }
    return last + 1;
}

}  // namespace

HashForm scanHashForm(const char* begin, const char* at, const char* end) {
    if (at[1] == '{') {
        const char* close = std::find_if_not(at + 2, end, isWordCharacter);
        if (*close != '}' || close == at + 2) return {TokenKind::BadCharacter, at + 1};
        return {TokenKind::Substitution, std::find_if_not(close + 1, end, isWordCharacter)};
    }
    const char* margin = at;
    while (margin > begin && (margin[-1] == ' ' || margin[-1] == '\t')) --margin;
    if (margin == begin || endsLine(margin[-1])) return {TokenKind::Directive, endOfDirective(at, end)};
    // Switches are written in capitals, which tells `#COUNT` from a directive in the wrong place.
    if (!isUpper(at[1])) return {TokenKind::BadCharacter, at + 1};
    return {TokenKind::Substitution, std::find_if_not(at + 1, end, isWordCharacter)};
}

}  // namespace shaderscope::wgsl
