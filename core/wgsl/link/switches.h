#pragma once

#include "core/base/options.h"
#include "core/reflection/composition.h"
#include "core/wgsl/link/token_cursor.h"

#include <map>
#include <set>

namespace shaderscope::wgsl {

/// What reading one module finds out about its switches. Only modules that the shader uses are shown.
struct SwitchUses {
    std::vector<Switch> switches;
    std::vector<Span> inactive;
};

/// The switches' values, from the options and from `#define`.
class Switches {
public:
    enum class Dialect : std::uint8_t { Wesl, Directive };

    Switches(const std::vector<Define>& defines, Reporter& reporter);

    void define(std::string_view name, std::string_view value);
    void undefine(std::string_view name);
    /// Null while the switch is off.
    [[nodiscard]] const std::string* valueOf(std::string_view name) const;
    [[nodiscard]] const std::map<std::string, std::string, std::less<>>& values() const { return m_values; }
    /// Whether the shader itself sets it, as it does an include guard.
    [[nodiscard]] bool isInternal(std::string_view name) const { return m_internal.contains(name); }

    /// Reads all the tokens as a condition. A wrong one is reported, and is false.
    bool test(TokenCursor cursor, Dialect dialect, SwitchUses& uses) const;

private:
    Reporter& m_reporter;
    std::map<std::string, std::string, std::less<>> m_values;
    std::set<std::string, std::less<>> m_internal;
};

}  // namespace shaderscope::wgsl
