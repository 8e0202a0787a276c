#pragma once

#include "core/wgsl/support/arena.h"

#include <algorithm>
#include <cassert>
#include <cstddef>
#include <memory>
#include <type_traits>
#include <utility>

namespace shaderscope::wgsl {

/// A growing array in the arena. `std::pmr::vector` passes each new item through memory and out of line, which for the
/// tokens alone costs a tenth of a run; here it stays in registers. As there, growing ends references to items.
template <class T>
class List {
    static_assert(std::is_trivially_destructible_v<T>);

public:
    explicit List(Arena* arena) : m_arena(arena) {}
    List(Arena* arena, std::size_t size, T value = {}) : m_arena(arena) { growTo(size, value); }
    List(List&& other) noexcept { *this = std::move(other); }
    List& operator=(List&& other) noexcept {
        std::swap(m_arena, other.m_arena);
        std::swap(m_begin, other.m_begin);
        std::swap(m_end, other.m_end);
        std::swap(m_limit, other.m_limit);
        return *this;
    }

    ~List() { giveBack(); }

    [[nodiscard]] Arena* arena() const { return m_arena; }
    [[nodiscard]] std::size_t size() const { return static_cast<std::size_t>(m_end - m_begin); }
    [[nodiscard]] bool empty() const { return m_end == m_begin; }

    T* begin() { return m_begin; }
    T* end() { return m_end; }
    [[nodiscard]] const T* begin() const { return m_begin; }
    [[nodiscard]] const T* end() const { return m_end; }
    T& operator[](std::size_t index) { return *itemAt(index); }
    const T& operator[](std::size_t index) const { return *itemAt(index); }
    T& back() { return *itemAt(size() - 1); }
    [[nodiscard]] const T& back() const { return *itemAt(size() - 1); }

    [[gnu::always_inline]] void push_back(T item) {
        if (m_end == m_limit) [[unlikely]]
            moveTo(std::max<std::size_t>(2 * size(), 8));
        std::construct_at(m_end++, item);
    }
    T takeLast() {
        assert(!empty());
        return *--m_end;
    }
    /// Keeps the first `count` items.
    void truncate(std::size_t count) {
        assert(count <= size());
        m_end = m_begin + count;
    }
    void clear() { truncate(0); }
    void reserve(std::size_t count) {
        if (std::cmp_greater(count, m_limit - m_begin)) moveTo(std::max(count, 2 * size()));
    }
    /// Adds copies of `value` until there are `count` items.
    void growTo(std::size_t count, T value = {}) {
        reserve(count);
        m_end = std::uninitialized_fill_n(m_end, count - size(), value);
    }

private:
    static constexpr std::size_t kItemBytes = sizeof(T);  // NOLINT(bugprone-sizeof-expression): T may be a pointer.

    [[nodiscard]] T* itemAt(std::size_t index) const {
        assert(index < size());
        return m_begin + index;
    }

    [[gnu::noinline]] void moveTo(std::size_t capacity) {
        T* const larger = static_cast<T*>(m_arena->take(capacity * kItemBytes));
        m_end = std::uninitialized_copy(m_begin, m_end, larger);
        giveBack();
        m_begin = larger;
        m_limit = larger + capacity;
    }

    void giveBack() {
        const auto bytes = static_cast<std::size_t>(m_limit - m_begin) * kItemBytes;
        if (bytes > Arena::kLargestSharedPiece) m_arena->release(static_cast<const void*>(m_begin));
    }

    T* m_begin = nullptr;
    T* m_end = nullptr;
    T* m_limit = nullptr;
    Arena* m_arena = nullptr;
};

}  // namespace shaderscope::wgsl
