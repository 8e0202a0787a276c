#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <string_view>
#include <unordered_map>
#include <utility>
#include <vector>

namespace shaderscope::pipeline {

/// Whether the reader made the name up for a module without names: `%12`, `_struct_7`, `member3`. Such names shift
/// with every edit, so they say nothing of what a thing is.
constexpr bool isMadeUpName(std::string_view name) {
    const std::string_view stem = name.substr(0, name.find_last_not_of("0123456789") + 1);
    return name.empty() || (stem != name && (stem == "%" || stem == "_struct_" || stem == "member"));
}

/// Pairs the things of two lists, by one key after another: each pass takes only what is still single.
template <typename Thing>
class Matching {
public:
    struct Pair {
        const Thing* before = nullptr;  ///< Null for one that is only in the second list.
        const Thing* after = nullptr;   ///< Null for one that is only in the first.
    };

    Matching(std::vector<const Thing*> before, const std::vector<const Thing*>& after) : m_single(std::move(before)) {
        m_pairs.reserve(after.size());
        for (const Thing* thing : after) m_pairs.push_back({nullptr, thing});
    }

    static Matching ofAll(const std::vector<Thing>& before, const std::vector<Thing>& after) {
        return {addressesOf(before), addressesOf(after)};
    }

    /// `keyOf` takes a thing and whether it is of the second list. It gives an optional key; none matches nothing.
    Matching& by(auto keyOf) {
        using Key = decltype(keyOf(*m_single.front(), false))::value_type;
        // For each key, a chain through `next` of the places that wait with it, in order.
        std::conditional_t<std::is_default_constructible_v<std::hash<Key>>, std::unordered_map<Key, std::size_t>,
                           std::map<Key, std::size_t>>
            first;
        const std::size_t none = m_single.size();
        std::vector<std::size_t> next(m_single.size());
        for (std::size_t i = m_single.size(); i-- > 0;) {
            if (m_single[i] == nullptr) continue;
            if (auto key = keyOf(*m_single[i], false))
                next[i] = std::exchange(first.try_emplace(std::move(*key), none).first->second, i);
        }
        for (Pair& pair : m_pairs) {
            const std::optional<Key> key =
                pair.before == nullptr && !first.empty() ? keyOf(*pair.after, true) : std::nullopt;
            const auto found = key ? first.find(*key) : first.end();
            if (found == first.end() || found->second == none) continue;
            std::swap(pair.before, m_single[found->second]);
            found->second = next[found->second];
        }
        return *this;
    }

    Matching& byName() {
        return by([](const Thing& thing, bool) {
            return isMadeUpName(thing.name) ? std::nullopt : std::optional<std::string_view>(thing.name);
        });
    }

    /// What only the first list has, then the second list in its order.
    [[nodiscard]] std::vector<Pair> pairs() const {
        std::vector<Pair> all;
        for (const Thing* thing : m_single) {
            if (thing != nullptr) all.push_back({thing, nullptr});
        }
        all.append_range(m_pairs);
        return all;
    }

private:
    static std::vector<const Thing*> addressesOf(const std::vector<Thing>& things) {
        std::vector<const Thing*> addresses;
        addresses.reserve(things.size());
        for (const Thing& thing : things) addresses.push_back(&thing);
        return addresses;
    }

    std::vector<const Thing*> m_single;  ///< Of the first list; null once matched.
    std::vector<Pair> m_pairs;
};

}  // namespace shaderscope::pipeline
