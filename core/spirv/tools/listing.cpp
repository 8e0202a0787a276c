#include "core/spirv/tools/listing.h"

#include "core/spirv/assembly_text.h"
#include "core/spirv/decode/module.h"
#include "core/spirv/tools/context.h"

#include <fmt/format.h>

#include <unordered_map>

namespace shaderscope::spirv {
namespace {

constexpr Word kNopInstruction = 1U << spv::WordCountShift;

/// SPIRV-Tools makes names unique by trying each suffix in turn, and spells a nested type by repeating the inner one.
/// Both take quadratic time, which no real module's names come near.
bool canAffordNames(std::span<const Instruction> instructions) {
    constexpr std::size_t kMostSteps = std::size_t{4} << 20U;
    std::unordered_map<std::string_view, std::size_t> repeats;
    std::unordered_map<Id, std::size_t> nameLengths;
    std::size_t steps = 0;
    for (const Instruction instruction : instructions) {
        if (instruction.opcode() == Op::OpName) {
            steps += repeats[instruction.string(2)]++;
            nameLengths[instruction[1]] = instruction.size();
        } else if (isArray(instruction) || instruction.opcode() == Op::OpTypePointer) {
            const std::size_t length = 2 + nameLengths[instruction[2]] + nameLengths[instruction[3]];
            steps += nameLengths[instruction[1]] = length;
        }
        if (steps > kMostSteps) return false;
    }
    return true;
}

/// The module with OpNop in place of each instruction that is not `decodable`.
std::vector<Word> decodablePart(Words words, std::span<const Instruction> instructions,
                                const std::vector<bool>& decodable) {
    std::vector<Word> part(words.begin(), words.begin() + kHeaderWords);
    part[kVersionWord] = kNewestVersion;
    for (const Instruction instruction : instructions) {
        const Words kept = decodable[instruction.index()] ? instruction.words() : Words(&kNopInstruction, 1);
        part.append_range(kept);
    }
    return part;
}

std::size_t countParsed(const ToolContext& context, Words words) {
    std::size_t parsed = 0;
    const auto count = [](void* counter, const spv_parsed_instruction_t*) {
        ++*static_cast<std::size_t*>(counter);
        return SPV_SUCCESS;
    };
    spvBinaryParse(context.get(), &parsed, words.data(), words.size(), nullptr, count, nullptr);
    return parsed;
}

/// The parser stops at the first instruction that it cannot decode, so each one costs another run. When those have
/// taken long enough, the rest of the module is given up on.
std::vector<bool> findDecodable(const ToolContext& context, Words words, std::span<const Instruction> instructions) {
    constexpr std::size_t kMostWordsParsed = std::size_t{16} << 20U;
    std::vector<bool> decodable;
    for (const Instruction instruction : instructions) decodable.push_back(isInGrammar(instruction.opcode()));
    for (std::size_t wordsParsed = 0;; wordsParsed += words.size()) {
        const std::size_t parsed = countParsed(context, decodablePart(words, instructions, decodable));
        if (parsed >= instructions.size()) return decodable;
        decodable[parsed] = false;
        if (wordsParsed > kMostWordsParsed) {
            decodable.resize(parsed);
            decodable.resize(instructions.size(), false);
            return decodable;
        }
    }
}

std::string undecodedText(Instruction instruction) {
    const std::string_view name = isInGrammar(instruction.opcode()) ? spv::OpToString(instruction.opcode()) : "unknown";
    return fmt::format("{} {:#010x} ; {}", kUndecoded, fmt::join(instruction.words(), " "), name);
}

}  // namespace

std::string listAsWords(Words words) {
    std::string listing;
    for (InstructionCursor cursor(words); cursor.peek();) listing += undecodedText(cursor.next()) + '\n';
    return listing;
}

std::string disassemble(Words words) {
    std::vector<Instruction> instructions;
    for (InstructionCursor cursor(words); cursor.peek();) instructions.push_back(cursor.next());
    const ToolContext context(spvContextCreate(kAnyEnvironment));
    const std::vector<bool> decodable = findDecodable(context, words, instructions);

    const std::vector<Word> part = decodablePart(words, instructions, decodable);
    const std::uint32_t names = canAffordNames(instructions) ? SPV_BINARY_TO_TEXT_OPTION_FRIENDLY_NAMES : 0;
    spv_text made = nullptr;
    spvBinaryToText(context.get(), part.data(), part.size(), SPV_BINARY_TO_TEXT_OPTION_INDENT | names, &made, nullptr);
    const ToolObject<spv_text_t, spvTextDestroy> owner(made);
    std::string text = made != nullptr ? std::string(made->str, made->length) : "";

    const std::string standInVersion = versionName(kNewestVersion);
    if (const std::size_t at = text.find(standInVersion); at != std::string::npos) {
        text.replace(at, standInVersion.size(), versionName(words[kVersionWord]));
    }
    if (!std::ranges::contains(decodable, false)) return text;

    const std::vector<Span> spans = instructionSpans(text);
    std::string listing;
    std::size_t copied = 0;
    for (std::size_t i = 0; i < std::min(spans.size(), instructions.size()); ++i) {
        if (decodable[i]) continue;
        listing.append(text, copied, spans[i].offset - copied).append(undecodedText(instructions[i]));
        copied = spans[i].end();
    }
    return listing.append(text, copied);
}

}  // namespace shaderscope::spirv
