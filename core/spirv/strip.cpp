#include "core/spirv/strip.h"

#include "core/spirv/decode/instruction.h"

namespace shaderscope::spirv {

std::string withoutSource(std::string_view module) {
    const std::vector<Word> words = wordsOf(module);
    std::vector<Word> kept(words.begin(), words.begin() + kHeaderWords);
    for (InstructionCursor cursor(words); const Instruction instruction = cursor.next();) {
        switch (instruction.opcode()) {
        case Op::OpSource:  // The language and its version.
            kept.insert(kept.end(), {(3U << spv::WordCountShift) | static_cast<Word>(Op::OpSource), instruction[1],
                                     instruction[2]});
            break;
        case Op::OpSourceContinued:
        case Op::OpModuleProcessed:
        case Op::OpLine:
        case Op::OpNoLine: break;
        default: kept.append_range(instruction.words());
        }
    }
    return bytesOf(kept, std::endian::little);
}

}  // namespace shaderscope::spirv
