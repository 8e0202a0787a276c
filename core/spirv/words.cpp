#include "core/spirv/words.h"

#include <array>
#include <charconv>
#include <cstring>

namespace shaderscope::spirv {
namespace {

static_assert(std::endian::native == std::endian::little, "Strings are read in place from a module's words.");

constexpr std::string_view kLittleEndianMagic = "\x03\x02\x23\x07";
constexpr std::string_view kBigEndianMagic = "\x07\x23\x02\x03";

}  // namespace

std::string versionName(Word version) {
    constexpr std::size_t kMostDigits = 3;
    std::array<char, (2 * kMostDigits) + 1> name{};
    char* const point = std::to_chars(name.data(), name.data() + kMostDigits, (version >> 16U) & 0xFFU).ptr;
    *point = '.';
    return {name.data(), std::to_chars(point + 1, point + 1 + kMostDigits, (version >> 8U) & 0xFFU).ptr};
}

bool hasMagicNumber(std::string_view bytes) {
    return bytes.starts_with(kLittleEndianMagic) || bytes.starts_with(kBigEndianMagic);
}

std::endian byteOrderOf(std::string_view bytes) {
    return bytes.starts_with(kBigEndianMagic) ? std::endian::big : std::endian::little;
}

std::vector<Word> wordsOf(std::string_view bytes) {
    std::vector<Word> words(bytes.size() / sizeof(Word));
    if (!words.empty()) std::memcpy(words.data(), bytes.data(), words.size() * sizeof(Word));
    if (byteOrderOf(bytes) == std::endian::big) {
        for (Word& word : words) word = std::byteswap(word);
    }
    return words;
}

Words viewOfWords(std::string_view bytes, std::vector<Word>& copy) {
    const bool aligned = reinterpret_cast<std::uintptr_t>(bytes.data()) % alignof(Word) == 0;
    if (!aligned || byteOrderOf(bytes) != std::endian::native) return copy = wordsOf(bytes);
    return {reinterpret_cast<const Word*>(bytes.data()), bytes.size() / sizeof(Word)};
}

std::string bytesOf(Words words, std::endian order) {
    std::string bytes;
    bytes.reserve(words.size_bytes());
    for (const Word word : words) {
        const auto stored =
            std::bit_cast<std::array<char, sizeof(Word)>>(order == std::endian::big ? std::byteswap(word) : word);
        bytes.append(stored.begin(), stored.end());
    }
    return bytes;
}

}  // namespace shaderscope::spirv
