#pragma once

#include <cstddef>
#include <map>
#include <memory>
#include <memory_resource>
#include <utility>

namespace shaderscope::wgsl {

/// All that one run allocates comes from its arena and is released with it at once. Only a large piece can be given
/// back sooner, which keeps a large shader's outgrown and finished lists from adding up.
class Arena final : public std::pmr::memory_resource {
public:
#ifdef NDEBUG
    static constexpr std::size_t kLargestSharedPiece = 16U << 10U;
#else
    static constexpr std::size_t kLargestSharedPiece = 0;  // So that AddressSanitizer sees each piece.
#endif

    explicit Arena(std::size_t firstBlockBytes = 0) {
        if (kLargestSharedPiece != 0 && firstBlockBytes != 0) startBlock(firstBlockBytes);
    }

    void* take(std::size_t bytes) {
        bytes = (bytes + kAlignment - 1) & ~(kAlignment - 1);
        if (std::cmp_greater(bytes, m_end - m_next)) [[unlikely]]
            return takeFromHeap(bytes);
        return std::exchange(m_next, m_next + bytes);
    }
    /// Frees a piece that has a block to itself, and leaves any other.
    void release(const void* piece);

private:
    static constexpr std::size_t kAlignment = alignof(std::max_align_t);

    void* takeFromHeap(std::size_t bytes);
    void startBlock(std::size_t bytes);
    std::byte* addBlock(std::size_t bytes);

    void* do_allocate(std::size_t bytes, std::size_t /*alignment*/) override { return take(bytes); }
    /// Views of a standard container may outlive its growth.
    void do_deallocate(void* /*piece*/, std::size_t /*bytes*/, std::size_t /*alignment*/) override {}
    [[nodiscard]] bool do_is_equal(const memory_resource& other) const noexcept override { return this == &other; }

    std::byte* m_next = nullptr;
    std::byte* m_end = nullptr;
    std::map<const void*, std::unique_ptr<std::byte[]>> m_blocks;
};

}  // namespace shaderscope::wgsl
