#pragma once

#include "core/base/ascii.h"
#include "core/wgsl/syntax/characters.h"
#include "core/wgsl/syntax/token.h"

namespace shaderscope::wgsl {

struct ScannedNumber {
    TokenKind kind;
    const char* end;
};

/// Finds the end of the literal that starts with a digit, or a period and a digit, at `start`.
inline ScannedNumber scanNumber(const char* start) {
    const bool hex = start[0] == '0' && lowerCased(start[1]) == 'x';
    const char* at = hex ? start + 2 : start;
    const auto skipDigits = [&] {
        const char* from = at;
        while (isDigit(*at) || (hex && lowerCased(*at) >= 'a' && lowerCased(*at) <= 'f')) ++at;
        return at - from;
    };

    auto digits = skipDigits();
    const bool hasLeadingZero = !hex && digits > 1 && *start == '0';
    const bool hasPoint = *at == '.';
    if (hasPoint) {
        ++at;
        digits += skipDigits();
    }
    bool hasExponent = false;
    if (lowerCased(*at) == (hex ? 'p' : 'e')) {
        const char* exponent = at + (at[1] == '+' || at[1] == '-' ? 2 : 1);
        hasExponent = isDigit(*exponent);
        if (hasExponent) at = exponent;
        while (isDigit(*at)) ++at;
    }

    const bool hasFloatForm = hasPoint || hasExponent;
    // wgpu's 64-bit literals end in li, lu and lf.
    if (*at == 'l' && (at[1] == 'f' || at[1] == 'i' || at[1] == 'u')) ++at;
    const bool hasFloatSuffix = (*at == 'f' || *at == 'h') && (!hex || hasExponent);
    const bool hasIntegerSuffix = (*at == 'i' || *at == 'u') && !hasFloatForm;
    if (hasFloatSuffix || hasIntegerSuffix) ++at;

    // No valid shader has a word right behind a number, so all of "1.0ff" is one mistake.
    if (digits == 0 || (hasLeadingZero && !hasFloatForm) || isWordCharacter(*at)) {
        while (isWordCharacter(*at)) ++at;
        return {TokenKind::BadNumber, at};
    }
    return {hasFloatForm || hasFloatSuffix ? TokenKind::Float : TokenKind::Integer, at};
}

}  // namespace shaderscope::wgsl
