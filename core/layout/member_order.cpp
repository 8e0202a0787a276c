#include "core/layout/member_order.h"

#include "core/base/sizes.h"

#include <algorithm>
#include <deque>
#include <map>

namespace shaderscope::layout {
namespace {

struct Footprint {
    std::uint64_t align = 1;
    std::uint64_t size = 0;

    friend constexpr auto operator<=>(Footprint, Footprint) = default;
};

std::optional<Footprint> footprintOf(const Reflection& reflection, const Member& member, bool uniform) {
    if (!member.type || !member.size || member.align.value_or(0) == 0) return std::nullopt;
    const DataKind kind = reflection.types[*member.type].kind;
    // A uniform buffer gives each nested struct and array 16-byte rows of its own.
    if (uniform && (kind == DataKind::Struct || kind == DataKind::Array)) {
        return Footprint{std::max<std::uint64_t>(*member.align, 16), roundedUp(*member.size, 16)};
    }
    return Footprint{*member.align, *member.size};
}

/// Takes, again and again, the member that needs the least padding; among those the most aligned, then the largest.
/// Members with one footprint keep their order.
std::vector<std::uint32_t> packedOrder(const std::vector<Footprint>& footprints) {
    std::map<Footprint, std::deque<std::uint32_t>, std::greater<>> waiting;
    for (std::uint32_t i = 0; i < footprints.size(); ++i) waiting[footprints[i]].push_back(i);
    std::vector<std::uint32_t> order;
    std::uint64_t end = 0;
    while (!waiting.empty()) {
        auto best = waiting.begin();
        for (auto next = best; next != waiting.end(); next = waiting.upper_bound({next->first.align, 0})) {
            if (roundedUp(end, next->first.align) < roundedUp(end, best->first.align)) best = next;
        }
        end = roundedUp(end, best->first.align) + best->first.size;
        order.push_back(best->second.front());
        best->second.pop_front();
        if (best->second.empty()) waiting.erase(best);
    }
    return order;
}

}  // namespace

std::optional<MemberOrder> tighterOrder(const Reflection& reflection, std::uint32_t structure) {
    const Struct& declared = reflection.structs[structure];
    if (!declared.size || declared.members.empty()) return std::nullopt;
    const bool uniform = std::ranges::count(declared.addressSpaces, AddressSpace::Uniform) > 0;

    std::vector<Footprint> footprints;
    std::uint64_t end = 0;
    std::uint64_t align = 1;
    for (const Member& member : declared.members) {
        const auto footprint = footprintOf(reflection, member, uniform);
        if (!footprint || member.offset != roundedUp(end, footprint->align)) return std::nullopt;
        end = *member.offset + footprint->size;
        align = std::max<std::uint64_t>(align, *member.align);
        footprints.push_back(*footprint);
    }

    std::vector<Footprint> movable = footprints;
    const bool openEnded = reflection.types[*declared.members.back().type].kind == DataKind::RuntimeArray;
    if (openEnded) movable.pop_back();
    std::vector<std::uint32_t> order = packedOrder(movable);
    if (openEnded) order.push_back(static_cast<std::uint32_t>(movable.size()));

    std::uint64_t packedEnd = 0;
    for (const std::uint32_t i : order) packedEnd = roundedUp(packedEnd, footprints[i].align) + footprints[i].size;
    const std::uint64_t before = roundedUp(end, align);
    const std::uint64_t after = roundedUp(packedEnd, align);
    if (after >= before) return std::nullopt;
    return MemberOrder{.members = std::move(order), .savedBytes = before - after};
}

}  // namespace shaderscope::layout
