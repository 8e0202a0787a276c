#include "core/pipeline/padding_findings.h"

#include "core/pipeline/direct3d_packing.h"
#include "core/pipeline/slots.h"
#include "core/pipeline/type_facts.h"

#include <fmt/core.h>

#include <algorithm>

namespace shaderscope::pipeline {
namespace {

/// The byte map shows them all.
constexpr std::size_t kMostPlacesListed = 8;

class PaddingChecker {
public:
    explicit PaddingChecker(const Reflection& reflection) : m_reflection(reflection) {}

    std::vector<findings::Finding> check() {
        for (const Struct& structure : m_reflection.structs) {
            if (isSharedWithHost(structure)) checkPadding(structure);
        }
        for (BindingIndex index = 0; index < m_reflection.bindings.size(); ++index) checkBarePadding(index);
        checkDirect3dPacking();
        return std::move(m_findings);
    }

private:
    /// Padding inside a value shifts its own later parts. Empty where it has none.
    [[nodiscard]] std::string innerPaddingOf(const DataType& type) const {
        if (type.kind == DataKind::Matrix) {
            const std::uint64_t vector = std::uint64_t{type.scalarBytes} * (type.rowMajor ? type.columns : type.rows);
            if (type.stride <= vector) return {};
            return fmt::format("{} of {} bytes lie {} apart", type.rowMajor ? "rows" : "columns", vector, *type.stride);
        }
        if (!isArray(type)) return {};
        const DataType& element = m_reflection.types[type.element];
        const std::optional<std::uint64_t> content =
            element.kind == DataKind::Struct ? endOfMembers(element) : element.size;
        if (type.count == 1U || !content || type.stride <= content) return innerPaddingOf(element);
        return fmt::format("elements of {} bytes lie {} apart", *content, *type.stride);
    }

    [[nodiscard]] std::optional<std::uint64_t> endOfMembers(const DataType& type) const {
        const std::vector<Member>& members = m_reflection.structs[type.element].members;
        if (members.empty() || !members.back().offset || !members.back().type) return type.size;
        const std::optional<std::uint64_t> last = m_reflection.types[*members.back().type].size;
        // Only WGSL rounds a struct's size up, and there the last member is the furthest.
        return last && !m_reflection.spirvVersion ? *members.back().offset + *last : type.size;
    }

    void checkPadding(const Struct& structure) {
        std::vector<const Member*> members;
        members.reserve(structure.members.size());
        for (const Member& member : structure.members) {
            if (!member.offset || !member.type) return;
            members.push_back(&member);
        }
        std::ranges::stable_sort(members, {}, &Member::offset);

        std::vector<findings::Side> sides;
        std::optional<std::uint64_t> end;
        for (const Member* member : members) {
            if (sides.size() >= kMostPlacesListed) break;
            const DataType& type = m_reflection.types[*member->type];
            if (end && member->offset > end) {
                sides.push_back({fmt::format("'{}' is at offset {}, after {} bytes of padding", member->name,
                                             *member->offset, *member->offset - *end),
                                 {member->span}});
            }
            if (const std::string inner = innerPaddingOf(type); !inner.empty())
                sides.push_back({fmt::format("In '{}', {}", member->name, inner), {member->span}});
            const std::optional<std::uint64_t> size = type.kind == DataKind::Struct ? endOfMembers(type) : type.size;
            end = size ? std::optional(*member->offset + *size) : std::nullopt;
        }
        if (!sides.empty()) addPadding(structure.name, std::move(sides), {});
    }

    /// A buffer may be an array or a matrix with no struct around it.
    void checkBarePadding(BindingIndex index) {
        const Binding& binding = m_reflection.bindings[index];
        if (!binding.type || !binding.minBufferBindingSize || isBindingArray(binding)) return;
        if (const std::string inner = innerPaddingOf(m_reflection.types[*binding.type]); !inner.empty())
            addPadding(binding.name, {{fmt::format("In '{}', {}", binding.name, inner), {binding.span}}}, {index});
    }

    void checkDirect3dPacking() {
        std::vector<std::vector<findings::Side>> differences = direct3dDifferences(m_reflection);
        for (std::size_t i = 0; i < differences.size(); ++i) {
            std::vector<findings::Side>& sides = differences[i];
            if (sides.empty()) continue;
            sides.resize(std::min(sides.size(), kMostPlacesListed));
            m_findings.push_back({.code = "direct3d-packing",
                                  .severity = Severity::Info,
                                  .title = fmt::format("Direct3D packs '{}' differently", m_reflection.structs[i].name),
                                  .message = "The offsets shown and exported are Vulkan's. In Direct3D:",
                                  .advice = "For one layout in both, use four-component vectors and 4x4 matrices, or "
                                            "fill each gap with a member.",
                                  .sides = std::move(sides)});
        }
    }

    void addPadding(const std::string& name, std::vector<findings::Side> sides, std::vector<BindingIndex> bindings) {
        m_findings.push_back(
            {.code = "hidden-padding",
             .severity = Severity::Info,
             .title = fmt::format("'{}' has padding between its values", name),
             .message = "Host code that writes them back to back puts the later ones in the wrong place.",
             .advice = "Export the host struct, which spells the padding out.",
             .bindings = std::move(bindings),
             .sides = std::move(sides)});
    }

    const Reflection& m_reflection;
    std::vector<findings::Finding> m_findings;
};

}  // namespace

std::vector<findings::Finding> findPadding(const Reflection& reflection) {
    return PaddingChecker(reflection).check();
}

}  // namespace shaderscope::pipeline
