#pragma once

#include "core/spirv/decode/workspace.h"

#include <cassert>
#include <cstring>
#include <map>
#include <memory>

namespace shaderscope::spirv {

/// A list of plain data in a run's scratch memory. A run makes some forty, and with std::pmr::vector, making and
/// destroying them takes a quarter of the time for a small shader.
template <typename T>
class List {
    static_assert(std::is_trivially_destructible_v<T>);

public:
    /// Scratch memory is not reused, so starting with some room saves both copying and space.
    explicit List(Workspace& workspace, std::size_t room = 16)
        : m_begin(workspace.allocate<T>(room)), m_end(m_begin), m_limit(m_begin + room), m_workspace(&workspace) {}
    List(List&&) noexcept = default;
    List& operator=(List&&) noexcept = default;
    ~List() = default;

    [[nodiscard]] T* begin() { return m_begin; }
    [[nodiscard]] T* end() { return m_end; }
    [[nodiscard]] const T* begin() const { return m_begin; }
    [[nodiscard]] const T* end() const { return m_end; }
    [[nodiscard]] bool empty() const { return m_begin == m_end; }
    [[nodiscard]] std::size_t size() const { return static_cast<std::size_t>(m_end - m_begin); }
    [[nodiscard]] std::uint32_t count() const { return static_cast<std::uint32_t>(size()); }

    T& operator[](std::size_t index) {
        assert(index < size());
        return m_begin[index];
    }
    const T& operator[](std::size_t index) const {
        assert(index < size());
        return m_begin[index];
    }
    T& back() { return (*this)[size() - 1]; }

    /// Returns its index.
    [[gnu::always_inline]] std::uint32_t add(T item) {
        if (m_end == m_limit) grow(size() + 1);
        std::construct_at(m_end++, item);
        return count() - 1;
    }

    /// Builds it in place. Copying a struct whose fields were just written stalls the processor.
    [[gnu::always_inline]] std::uint32_t emplace(auto... fields) {
        if (m_end == m_limit) grow(size() + 1);
        ::new (m_end++) T{fields...};
        return count() - 1;
    }

    T pop() {
        assert(!empty());
        return *--m_end;
    }

    void clear() { m_end = m_begin; }

    void resize(std::size_t newSize) {
        if (newSize > static_cast<std::size_t>(m_limit - m_begin)) grow(newSize);
        if (newSize > size()) std::uninitialized_value_construct(m_end, m_begin + newSize);
        m_end = m_begin + newSize;
    }

private:
    [[gnu::noinline]] void grow(std::size_t least) {
        const std::size_t room = std::max({least, 2 * size(), std::size_t{8}});
        T* const larger = m_workspace->allocate<T>(room);
        m_end = std::uninitialized_copy(m_begin, m_end, larger);
        m_begin = larger;
        m_limit = larger + room;
    }

    T* m_begin;
    T* m_end;
    T* m_limit;
    Workspace* m_workspace;
};

/// Consecutive items of a `List`.
struct Range {
    std::uint32_t first = 0;
    std::uint32_t end = 0;

    template <typename T>
    [[nodiscard]] std::span<const T> of(const List<T>& list) const {
        return std::span<const T>(list.begin(), list.end()).subspan(first, end - first);
    }
};

/// A value for every 32-bit id, zero until it is set: an array for the ids of an ordinary module, a tree for the rest.
template <typename T>
class IdMap {
    static_assert(std::is_trivial_v<T>);

public:
    explicit IdMap(Workspace& workspace) : IdMap(workspace, workspace.denseIds()) {}
    IdMap(Workspace& workspace, std::size_t denseIds)
        : m_dense(workspace.allocate<T>(denseIds), denseIds), m_sparse(workspace.memory()) {
        std::memset(m_dense.data(), 0, m_dense.size_bytes());
    }

    [[gnu::always_inline]] const T& operator[](Id id) const { return id < m_dense.size() ? m_dense[id] : sparse(id); }
    [[gnu::always_inline]] T& at(Id id) { return id < m_dense.size() ? m_dense[id] : sparseAt(id); }

private:
    [[nodiscard, gnu::noinline, gnu::pure]] const T& sparse(Id id) const {
        static constexpr T kUnset{};
        const auto found = m_sparse.find(id);
        return found == m_sparse.end() ? kUnset : found->second;
    }

    [[gnu::noinline]] T& sparseAt(Id id) { return m_sparse[id]; }

    std::span<T> m_dense;
    std::pmr::map<Id, T> m_sparse;
};

}  // namespace shaderscope::spirv
