#pragma once

#include "core/wgsl/link/directives.h"

#include <deque>

namespace shaderscope::wgsl {

/// Reads the main module and every one that its text, or theirs, could refer to.
class UnitLoader {
public:
    struct Located {
        Unit* unit = nullptr;
        std::string problem;
    };

    explicit UnitLoader(const LinkContext& cx) : m_cx(cx) {}

    void loadAll();
    /// The main one first.
    std::deque<Unit>& units() { return m_units; }

    /// With a first name that an import binds replaced by that import's path.
    static Path expand(const Unit& from, const Path& written);
    /// The module that holds the item that the path names.
    const Located& holderOf(const Unit& from, Path item);
    const Located& locate(const Unit& from, const Path& module);

private:
    Unit& add(Unit unit, const Tokens& tokens);
    Located find(const Unit& from, const Path& module);
    Located makeConstants();
    void loadReferences(const Unit& unit);

    const LinkContext& m_cx;
    std::deque<Unit> m_units;
    std::map<std::string, Unit*> m_unitAt;
    std::map<std::pair<std::string, std::string>, Located> m_located;
    bool m_isComplete = false;  ///< The units are parsed, so no other can join them.
};

}  // namespace shaderscope::wgsl
