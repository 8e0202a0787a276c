#include "core/wgsl/support/arena.h"

namespace shaderscope::wgsl {

void* Arena::takeFromHeap(std::size_t bytes) {
    if (bytes > kLargestSharedPiece) return addBlock(bytes);
    startBlock(16 * kLargestSharedPiece);
    return take(bytes);
}

void Arena::startBlock(std::size_t bytes) {
    // No shared piece starts where its block does, or giving it back would release the block.
    m_next = addBlock(kAlignment + bytes) + kAlignment;
    m_end = m_next + bytes;
}

std::byte* Arena::addBlock(std::size_t bytes) {
    auto block = std::make_unique_for_overwrite<std::byte[]>(bytes);
    std::byte* const start = block.get();
    m_blocks.emplace(start, std::move(block));
    return start;
}

void Arena::release(const void* piece) {
    m_blocks.erase(piece);
}

}  // namespace shaderscope::wgsl
