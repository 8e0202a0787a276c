#include "core/wgsl/link/unit_loader.h"

#include "core/wgsl/link/unit_reader.h"

#include <fmt/format.h>

namespace shaderscope::wgsl {
namespace {

// Bevy's made-up module, which has a constant for each switch with a value.
constexpr std::string_view kConstantsModule = "constants";

}  // namespace

void UnitLoader::loadAll() {
    add({.path = m_cx.files.mainPath(), .package = &m_cx.packages.mainPackage(), .isMain = true},
        m_cx.files.takeLexed());
    // NOLINTNEXTLINE(modernize-loop-convert): the list grows on the way.
    for (std::size_t i = 0; i < m_units.size(); ++i) loadReferences(m_units[i]);
    m_isComplete = true;
}

Unit& UnitLoader::add(Unit unit, const Tokens& tokens) {
    Unit& added = m_units.emplace_back(std::move(unit));
    added.texts = {m_cx.list.lastText};
    m_unitAt[added.path] = &added;
    readUnit(m_cx, tokens, added);
    return added;
}

// Without scopes, a word may only seem to be an import. That costs reading a file, and never gives an error.
void UnitLoader::loadReferences(const Unit& unit) {
    for (const Import& import : unit.imports) {
        if (import.name.empty() || import.path.isDirective) locate(unit, import.path);
        const bool isMentioned = unit.names.contains(import.name) || import.marks.visibility == Visibility::Public;
        if (!import.name.empty() && isMentioned) holderOf(unit, import.path);
    }
    for (const auto& [name, path] : unit.qualifiedNames) holderOf(unit, expand(unit, path));
}

Path UnitLoader::expand(const Unit& from, const Path& written) {
    const auto bound = from.importNamed.find(written.segments[0]);
    Path path = bound == from.importNamed.end()
                    ? Path{.segments = {written.segments[0]}, .isDirective = from.hasBevyDirectives}
                    : from.imports[bound->second].path;
    path.segments.insert(path.segments.end(), written.segments.begin() + 1, written.segments.end());
    path.span = written.span;
    return path;
}

const UnitLoader::Located& UnitLoader::holderOf(const Unit& from, Path item) {
    if (!item.segments.empty()) item.segments.pop_back();
    return locate(from, item);
}

const UnitLoader::Located& UnitLoader::locate(const Unit& from, const Path& module) {
    // Most paths lead to the same file from anywhere in a package.
    const bool isRelative = !module.file.empty() || module.segments.empty() || module.segments[0] == "super";
    const auto [entry, isNew] = m_located.try_emplace(
        {isRelative ? from.path : from.package->roots[0],
         fmt::format("{}{}:{}", module.isDirective ? "#" : "", module.file, fmt::join(module.segments, ":"))});
    if (isNew && !m_isComplete) entry->second = find(from, module);
    return entry->second;
}

UnitLoader::Located UnitLoader::find(const Unit& from, const Path& module) {
    if (module.file.empty() && module.segments.empty())
        return {.problem = "this imports a package, not a declaration; name something in it with '::'"};
    Packages::Found found = m_cx.packages.findModule(from, module);
    if (found.file.empty()) {
        const bool isConstants = module.segments.size() == 1 && module.segments[0] == kConstantsModule;
        return isConstants ? makeConstants() : Located{.problem = std::move(found.problem)};
    }
    if (const auto loaded = m_unitAt.find(found.file); loaded != m_unitAt.end()) return {loaded->second};
    if (std::string refusal = m_cx.files.refusalOf(found.file); !refusal.empty())
        return {.problem = std::move(refusal)};
    const Tokens tokens = m_cx.files.lexFile(found.file);
    return {&add({.path = std::move(found.file), .package = found.package}, tokens)};
}

UnitLoader::Located UnitLoader::makeConstants() {
    if (const auto made = m_unitAt.find(""); made != m_unitAt.end()) return {made->second};
    std::string text;
    for (const auto& [name, value] : m_cx.switches.values()) {
        if (!value.empty()) text += fmt::format("const {} = {};\n", name, value);
    }
    const Tokens tokens = m_cx.files.lexMadeUp("(switches)", std::move(text));
    return {&add({.package = m_units.front().package}, tokens)};
}

}  // namespace shaderscope::wgsl
