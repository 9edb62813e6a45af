#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

namespace footwork {

/// An array that grows without moving anything, so other threads can read what is there while one thread appends.
/// The owner tells those threads how much is there.
template <class T>
class BlockArray {
public:
    static constexpr std::size_t blockSize = std::size_t{1} << 16;

    explicit BlockArray(std::int64_t capacity = 0) : m_blocks(static_cast<std::size_t>(capacity) / blockSize + 1) {}

    /// Appending thread only.
    std::int64_t size() const { return static_cast<std::int64_t>(m_size); }

    void append(std::span<const T> items)
    {
        while (!items.empty()) {
            auto& block = m_blocks.at(m_size / blockSize);
            if (!block) {
                block = std::make_unique_for_overwrite<Block>(); // Pages cost nothing until they are written.
            }
            const std::size_t count = std::min(items.size(), blockSize - m_size % blockSize);
            std::ranges::copy(items.first(count), block->data() + m_size % blockSize);
            m_size += count;
            items = items.subspan(count);
        }
    }

    const T& operator[](std::int64_t index) const
    {
        const auto at = static_cast<std::size_t>(index);
        return (*m_blocks[at / blockSize])[at % blockSize];
    }

    /// Calls `visit` with each contiguous span of the items from `begin` up to `end`.
    void forEachSpan(std::int64_t begin, std::int64_t end, auto visit) const
    {
        while (begin < end) {
            const auto leftInBlock = static_cast<std::int64_t>(blockSize - static_cast<std::size_t>(begin) % blockSize);
            const std::int64_t count = std::min(end - begin, leftInBlock);
            visit(std::span<const T>(&(*this)[begin], static_cast<std::size_t>(count)));
            begin += count;
        }
    }

private:
    using Block = std::array<T, blockSize>;
    std::vector<std::unique_ptr<Block>> m_blocks;
    std::size_t m_size = 0;
};

} // namespace footwork
