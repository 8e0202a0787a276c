#pragma once

#include <string>
#include <string_view>

namespace shaderscope {

/// Only A to Z change, whatever the locale.
constexpr char lowerCased(char c) {
    return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
}

inline std::string lowerCased(std::string_view text) {
    std::string lower(text);
    for (char& c : lower) c = lowerCased(c);
    return lower;
}

}  // namespace shaderscope
