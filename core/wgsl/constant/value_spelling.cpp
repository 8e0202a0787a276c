#include "core/wgsl/constant/value_spelling.h"

#include "core/wgsl/constant/parts.h"

namespace shaderscope::wgsl {
namespace {

constexpr std::size_t kLongestValueText = 200;

void appendValue(std::string& text, const TypeTable& types, const ConstantPool& pool, Constant constant) {
    const auto [id, value] = constant;
    if (isScalar(id)) {
        text += spellNumber(pool.at(value), scalarOf(id));
        return;
    }
    const std::uint32_t count = partCountOf(types, id);
    text += '(';
    for (std::uint32_t i = 0; i < count; ++i) {
        if (i > 0) text += ", ";
        if (text.size() > kLongestValueText) {
            text += "...";
            break;
        }
        appendValue(text, types, pool, partOf(types, pool, constant, i));
    }
    text += ')';
}

}  // namespace

std::string spellNumber(Number number, Scalar scalar) {
    if (scalar == Scalar::Bool) return number.integer() != 0 ? "true" : "false";
    if (scalar == Scalar::U64) return std::to_string(number.natural());
    if (!isFloat(scalar)) return std::to_string(number.integer());
    std::string text = scalar != Scalar::F32 && scalar != Scalar::F16
                           ? fmt::format("{}", number.real())
                           : fmt::format("{}", static_cast<float>(number.real()));
    if (text.find_first_of(".e") == std::string::npos) text += ".0";
    return text;
}

std::string spellValue(const TypeTable& types, const ConstantPool& pool, Constant constant) {
    std::string text;
    appendValue(text, types, pool, constant);
    return text;
}

}  // namespace shaderscope::wgsl
