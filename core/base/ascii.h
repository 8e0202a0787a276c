#pragma once

#include <string>
#include <string_view>

// Unlike <cctype>, these do not depend on the locale.
namespace shaderscope {

constexpr bool isDigit(char c) {
    return c >= '0' && c <= '9';
}
constexpr bool isLower(char c) {
    return c >= 'a' && c <= 'z';
}
constexpr bool isUpper(char c) {
    return c >= 'A' && c <= 'Z';
}
constexpr bool isAlphanumeric(char c) {
    return isLower(c) || isUpper(c) || isDigit(c);
}
constexpr bool isWordCharacter(char c) {
    return isAlphanumeric(c) || c == '_';
}

constexpr char lowerCased(char c) {
    return isUpper(c) ? static_cast<char>(c - 'A' + 'a') : c;
}
constexpr char upperCased(char c) {
    return isLower(c) ? static_cast<char>(c - 'a' + 'A') : c;
}

inline std::string lowerCased(std::string_view text) {
    std::string lower(text);
    for (char& c : lower) c = lowerCased(c);
    return lower;
}

}  // namespace shaderscope
