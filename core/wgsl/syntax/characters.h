#pragma once

#include "core/base/ascii.h"

#include <array>
#include <cstdint>

// All functions here read text that ends in zero bytes.
namespace shaderscope::wgsl {

enum class ByteClass : std::uint8_t { Letter, Blank, NonAscii, Other };

inline constexpr auto kByteClasses = [] {
    std::array<ByteClass, 256> classes{};
    for (unsigned c = 0; c < classes.size(); ++c) {
        ByteClass& entry = classes.at(c);
        entry = c >= 0x80 ? ByteClass::NonAscii : ByteClass::Other;
        if (isWordCharacter(static_cast<char>(c)) && !isDigit(static_cast<char>(c))) entry = ByteClass::Letter;
        if (c == ' ' || (c >= '\t' && c <= '\r')) entry = ByteClass::Blank;
    }
    return classes;
}();

constexpr ByteClass classOf(char c) {
    return kByteClasses[static_cast<unsigned char>(c)];
}

/// A character outside ASCII, or the bytes of a broken one.
struct WideCharacter {
    std::uint32_t length = 1;
    bool isBlank = false;
    bool isLineBreak = false;
    bool startsWord = false;
    bool continuesWord = false;
};
WideCharacter readWideCharacter(const char* text);

}  // namespace shaderscope::wgsl
