#include "core/source/hlsl_terms.h"

#include "core/base/ascii.h"
#include "core/pipeline/type_facts.h"

#include <charconv>
#include <map>

namespace shaderscope::source {
namespace {

/// A semantic, or a struct's base.
std::string_view wordAfterColon(const Declaration& declaration) {
    const auto colon = std::ranges::find(declaration.tail, ":", &Token::text);
    return textAt(Tokens(colon, declaration.tail.end()), 1);
}

/// Looks through typedefs and base structs.
const Declaration* memberOfType(const Outline& outline, std::string_view typeName, std::string_view name) {
    constexpr int kMostSteps = 16;
    const Declaration* type = outline.find(typeName);
    for (int step = 0; type != nullptr && step < kMostSteps; ++step) {
        if (const Declaration* member = type->member(name)) return member;
        type = outline.find(type->kind == Declaration::Kind::Struct ? wordAfterColon(*type) : type->typeName());
    }
    return nullptr;
}

struct StatedSemantic {
    std::string_view word;
    std::string_view owner;  ///< The start of the variable's path, up to what has the semantic.
};

/// The outermost one on a path such as "input.light.uv[1]" overrides those within.
StatedSemantic semanticOn(const Outline& outline, const Declaration& function, std::string_view path) {
    // dxc names a variable after its semantic.
    if (path.starts_with("in.var.") || path.starts_with("out.var.")) return {path.substr(path.rfind('.') + 1), path};
    const Declaration* holder = nullptr;
    for (std::size_t start = 0; start < path.size();) {
        const std::size_t end = std::min(path.find_first_of(".[", start), path.size());
        const std::string_view name = path.substr(start, end - start);
        if (holder != nullptr) {
            holder = memberOfType(outline, holder->typeName(), name);
        } else {
            holder = name.starts_with('@') ? &function : function.member(name);
        }
        if (holder == nullptr) break;
        if (const std::string_view word = wordAfterColon(*holder); !word.empty()) return {word, path.substr(0, end)};
        start = std::min(path.find('.', end), path.size()) + 1;
    }
    return {};
}

/// Case does not count, and no index means 0.
std::string spellSemantic(std::string_view word, std::uint32_t further) {
    std::string name(word.substr(0, word.find_last_not_of("0123456789") + 1));
    std::uint32_t index = 0;
    std::from_chars(word.data() + name.size(), word.data() + word.size(), index);
    for (char& c : name) c = upperCased(c);
    return name + std::to_string(index + further);
}

}  // namespace

void restoreMatrices(Reflection& reflection) {
    for (DataType& type : reflection.types) {
        const DataType& inner = pipeline::withoutArrays(reflection, type);
        if (inner.kind != DataKind::Matrix || !inner.stride) continue;
        if (const std::size_t x = type.name.find('x'); x != std::string::npos && x + 1 < type.name.size())
            std::swap(type.name[x - 1], type.name[x + 1]);
        if (isArray(type)) continue;
        std::swap(type.rows, type.columns);
        type.rowMajor = !type.rowMajor;
        type.indexedByRow = true;
    }
}

void readSemantics(const Outline& outline, const Declaration& function, std::vector<StageVariable>& variables) {
    // The parts of a struct or an array count on from its index.
    std::map<std::string_view, std::uint32_t> firstLocations;
    for (StageVariable& variable : variables) {
        const auto [word, owner] = semanticOn(outline, function, variable.name);
        if (word.empty() || !variable.location) continue;
        const std::uint32_t first = firstLocations.try_emplace(owner, *variable.location).first->second;
        variable.semantic = spellSemantic(word, *variable.location - std::min(first, *variable.location));
    }
}

}  // namespace shaderscope::source
