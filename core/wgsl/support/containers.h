#pragma once

#include "core/wgsl/support/list.h"

#include <cstddef>
#include <cstdint>
#include <memory_resource>
#include <span>
#include <unordered_map>

namespace shaderscope::wgsl {

template <class Key, class Value>
using Map = std::pmr::unordered_map<Key, Value>;

inline constexpr std::uint32_t kNoIndex = 0xFFFF'FFFF;

template <class Id>
constexpr std::uint32_t indexOf(Id id) {
    return static_cast<std::uint32_t>(id);
}

template <class Id>
constexpr Id offsetId(Id id, std::int64_t by) {
    return static_cast<Id>(indexOf(id) + by);
}

/// One map key for two ids.
template <class High, class Low>
constexpr std::uint64_t pairKey(High high, Low low) {
    return (std::uint64_t{indexOf(high)} << 32U) | indexOf(low);
}

template <class Container>
constexpr std::uint32_t sizeOf(const Container& container) {
    return static_cast<std::uint32_t>(container.size());
}

/// A run of consecutive items of some list.
struct Range {
    std::uint32_t begin = 0;
    std::uint32_t end = 0;

    [[nodiscard]] std::uint32_t size() const { return end - begin; }
    template <class T>
    [[nodiscard]] std::span<const T> of(const List<T>& list) const {
        return {list.begin() + begin, size()};
    }
};

/// For `for (ExprId id : IdRange{first, end})`.
template <class Id>
struct IdRange {
    Id first;
    Id last;  ///< Exclusive.

    struct Iterator {
        Id id;
        Id operator*() const { return id; }
        void operator++() { id = offsetId(id, 1); }
        bool operator==(const Iterator&) const = default;
    };
    [[nodiscard]] Iterator begin() const { return {first}; }
    [[nodiscard]] Iterator end() const { return {last}; }
};

/// A list that only its own kind of id can index.
template <class Id, class T>
class Table {
public:
    explicit Table(Arena* arena) : m_items(arena) {}
    Table(Arena* arena, std::size_t size, T value = {}) : m_items(arena, size, value) {}

    T& operator[](Id id) { return m_items[indexOf(id)]; }
    const T& operator[](Id id) const { return m_items[indexOf(id)]; }

    [[gnu::always_inline]] Id add(T item) {
        const Id id = next();
        m_items.push_back(item);
        return id;
    }
    [[nodiscard]] Id next() const { return static_cast<Id>(m_items.size()); }
    [[nodiscard]] std::uint32_t size() const { return sizeOf(m_items); }
    [[nodiscard]] IdRange<Id> ids() const { return {Id{0}, next()}; }
    void reserve(std::size_t count) { m_items.reserve(count); }
    void assign(std::size_t size) {
        m_items.clear();
        m_items.growTo(size);
    }
    /// Drops `id` and all that follows it.
    void truncate(Id id) { m_items.truncate(indexOf(id)); }

    [[nodiscard]] auto begin() const { return m_items.begin(); }
    [[nodiscard]] auto end() const { return m_items.end(); }

private:
    List<T> m_items;
};

}  // namespace shaderscope::wgsl
