#pragma once

#include "core/wgsl/support/containers.h"
#include "core/wgsl/syntax/byte_chunks.h"
#include "core/wgsl/syntax/predeclared.h"
#include "core/wgsl/syntax/token.h"

#include <string_view>

namespace shaderscope::wgsl {

enum class NameId : std::uint32_t { None = kNoIndex };

struct Name {
    const char* data = nullptr;
    std::uint32_t length = 0;
    Predeclared predeclared;

    [[nodiscard]] std::string_view text() const { return {data, length}; }
};

/// Numbers the distinct words of one shader densely, so that later stages compare ids and index arrays by them.
class NameTable {
public:
    NameTable(Arena* arena, std::size_t sourceBytes);

    /// The token for `word` at `offset`. The word must be part of padded text that outlives the table.
    Token intern(std::string_view word, std::uint32_t offset) {
        const std::uint64_t hash = hashOfWord(word);
        const Slot* slot = &m_slots[hash >> m_shift];
        for (; slot->length() != 0; slot = next(slot)) {
            if (slot->hash != hash || slot->length() != word.size()) continue;
            if (word.size() <= sizeof(Chunk) || isSpelled(static_cast<NameId>(slot->token.payload()), word))
                return slot->token.at(offset);
        }
        return insert(word, hash, static_cast<std::size_t>(slot - m_slots.begin())).at(offset);
    }

    /// Frees what only `intern` needs.
    void stopInterning() { m_slots = List<Slot>(m_slots.arena()); }

    /// A name with an id of its own, which no word in the text is given.
    NameId addUnlisted(Name name) { return m_names.add(name); }

    const Name& operator[](NameId id) const { return m_names[id]; }
    [[nodiscard]] std::uint32_t size() const { return m_names.size(); }

private:
    struct Slot {
        std::uint64_t hash = 0;
        Token token;  ///< With the word's length for an offset, which is zero in a free slot.

        [[nodiscard]] std::uint32_t length() const { return token.offset(); }
    };

    [[nodiscard]] const Slot* next(const Slot* slot) const {
        return slot + 1 == m_slots.end() ? m_slots.begin() : slot + 1;
    }
    // Given equal hashes and equal chunks before it, the last chunk is equal too.
    [[nodiscard]] bool isSpelled(NameId name, std::string_view word) const {
        const char* const known = m_names[name].data;
        for (std::size_t offset = 0; offset + sizeof(Chunk) < word.size(); offset += sizeof(Chunk)) {
            if (chunkAt(known + offset) != chunkAt(word.data() + offset)) return false;
        }
        return true;
    }
    [[gnu::noinline]] Token insert(std::string_view word, std::uint64_t hash, std::size_t slot);
    void grow();

    Table<NameId, Name> m_names;
    List<Slot> m_slots;
    std::uint32_t m_shift;  ///< Turns a hash into its first slot.
};

}  // namespace shaderscope::wgsl
