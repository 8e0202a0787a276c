#include "core/export/safe_text.h"

#include "core/base/ascii.h"
#include "core/report/printable.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>

namespace shaderscope::exports {
namespace {

// Each word stands between spaces. After C++'s keywords come names that the exported code uses, and macros of the
// standard headers, of GCC and of windows.h.
constexpr std::string_view kCppWords =
    " alignas alignof and and_eq asm auto bitand bitor bool break case catch char char8_t char16_t char32_t class compl"
    " concept const consteval constexpr constinit const_cast continue contract_assert co_await co_return co_yield"
    " decltype default delete do double dynamic_cast else enum explicit export extern false float for friend goto if"
    " import inline int long module mutable namespace new noexcept not not_eq nullptr operator or or_eq private"
    " protected public register reinterpret_cast requires restrict return short signed sizeof static static_assert"
    " static_cast struct switch template this thread_local throw true try typedef typeid typename typeof union unsigned"
    " using virtual void volatile wchar_t while xor xor_eq"
    " std main offsetof assert errno stdin stdout stderr NULL EOF NAN INFINITY M_PI linux unix i386 near far small"
    " interface IN OUT TRUE FALSE ERROR OPAQUE TRANSPARENT ";
constexpr std::string_view kRustWords =
    " abstract as async await become box break const continue crate do dyn else enum extern false final fn for gen if"
    " impl in let loop macro match mod move mut override priv pub ref return self Self static struct super trait true"
    " try type typeof unsafe unsized use virtual where while yield"
    " core bool f32 f64 i8 i16 i32 i64 u8 u16 u32 u64 usize ";
constexpr std::string_view kTypeScriptWords =
    " arguments await break case catch class const continue debugger default delete do else enum eval export exports"
    " extends false finally for function globalThis if implements import in instanceof interface let new null Object"
    " package private protected public require return static super switch this throw true try typeof undefined var"
    " void while with yield ";

/// `INT32_MAX`, `SIZE_MAX`, `FLT_MIN` and their many relatives.
bool isLimitMacro(std::string_view name) {
    return std::ranges::none_of(name, isLower) &&
           (name.ends_with("_MAX") || name.ends_with("_MIN") || name.ends_with("_WIDTH"));
}

}  // namespace

std::string identifier(std::string_view name, HostLanguage language) {
    std::string safe;
    for (const char c : name) {
        // C++ reserves every name with two underscores in a row.
        if (isAlphanumeric(c)) {
            safe += c;
        } else if (!safe.ends_with('_')) {
            safe += '_';
        }
    }
    if (safe.empty() || safe == "_") return "unnamed";
    if (isDigit(safe[0]) || (safe[0] == '_' && isUpper(safe[1]))) return 'x' + safe;
    const std::string_view words =
        std::array{kCppWords, kRustWords, kTypeScriptWords}.at(static_cast<std::size_t>(language));
    const bool taken = words.contains(' ' + safe + ' ') || (language == HostLanguage::Cpp && isLimitMacro(safe));
    return taken ? safe + '_' : safe;
}

std::string commentText(std::string_view text) {
    std::string line = report::printable(text);
    // In C, a backslash at the end, or its trigraph, would take the next line into the comment.
    line.erase(line.find_last_not_of(' ') + 1);
    if (line.ends_with('\\') || line.ends_with("?\?/")) line += '.';
    return line;
}

std::string stringLiteral(std::string_view text) {
    std::string literal = "\"";
    for (const char c : report::repairUtf8(text)) {
        if (c == '"' || c == '\\') literal += '\\';
        literal += static_cast<unsigned char>(c) < ' ' ? fmt::format("\\x{:02x}", static_cast<unsigned char>(c))
                                                       : std::string(1, c);
    }
    return literal + '"';
}

std::string propertyKey(std::string_view name) {
    if (name == "__proto__") return '[' + stringLiteral(name) + ']';  // Any other spelling sets the prototype.
    const bool plain = !name.empty() && !isDigit(name[0]) && std::ranges::all_of(name, isWordCharacter);
    return plain ? std::string(name) : stringLiteral(name);
}

std::string_view stemOf(std::string_view file) {
    const std::string_view name = file.substr(file.find_last_of("/\\") + 1);
    return name.substr(0, name.rfind('.'));
}

std::string NamePool::unique(std::string name) {
    const auto isOuter = [this](const std::string& text) {
        return m_outer != nullptr && m_outer->m_lastSuffixes.contains(text);
    };
    const auto [known, isNew] = m_lastSuffixes.try_emplace(name, 1);
    if (isNew && !isOuter(name)) return name;
    std::uint32_t& suffix = known->second;
    if (!name.ends_with('_')) name += '_';
    while (true) {
        std::string numbered = name + std::to_string(++suffix);
        if (!isOuter(numbered) && m_lastSuffixes.try_emplace(numbered, 1).second) return numbered;
    }
}

}  // namespace shaderscope::exports
