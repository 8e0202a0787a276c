#include "core/spirv/tools/assembler.h"

#include "core/spirv/assembly_text.h"
#include "core/spirv/tools/context.h"
#include "core/spirv/tools/listing.h"

#include <algorithm>

namespace shaderscope::spirv {
namespace {

/// The word that the assembler stopped at or, where that is past the instruction at fault, that whole instruction.
Span assemblerErrorSpan(std::string_view text, std::size_t offset, std::string_view message) {
    const std::vector<Span> instructions = instructionSpans(text);
    auto after = std::ranges::upper_bound(instructions, offset, {}, &Span::offset);
    if (message.contains("found the next instruction")) {
        after = std::ranges::lower_bound(instructions, offset, {}, &Span::offset);
    }
    if (after == instructions.begin()) return {};
    const Span instruction = *std::prev(after);
    const std::size_t start = text.find_first_not_of(" \t", offset);
    if (start >= instruction.end()) return instruction;
    const std::size_t end = std::min(text.find_first_of(" \t\r\n", start), text.size());
    return {static_cast<std::uint32_t>(start), static_cast<std::uint32_t>(end - start)};
}

}  // namespace

AssembledWords assembleWords(std::string_view text) {
    // The assembler takes a null character for the end, and would drop the rest without a word.
    if (const std::size_t null = text.find('\0'); null != std::string_view::npos) {
        return {.error = Diagnostic{.span = Span{static_cast<std::uint32_t>(null), 1},
                                    .message = "SPIR-V assembly cannot hold a null character."}};
    }
    const ToolContext context(spvContextCreate(kAnyEnvironment));
    const std::string terminated = withoutCarriageReturns(text);
    spv_binary made = nullptr;
    spv_diagnostic raised = nullptr;
    spvTextToBinaryWithOptions(context.get(), terminated.c_str(), terminated.size(),
                               SPV_TEXT_TO_BINARY_OPTION_PRESERVE_NUMERIC_IDS, &made, &raised);
    const ToolObject<spv_binary_t, spvBinaryDestroy> binary(made);
    const ToolDiagnostic diagnostic(raised);
    if (binary) {
        AssembledWords assembled{.words = {binary->code, binary->code + binary->wordCount}};
        assembled.words[kVersionWord] = statedVersion(text).value_or(kNewestVersion);
        return assembled;
    }

    Diagnostic error{.message = diagnostic ? diagnostic->error : "The text cannot be assembled."};
    if (diagnostic) error.span = assemblerErrorSpan(text, diagnostic->position.index, error.message);
    if (error.message.contains(kUndecoded)) {
        error.message = "SPIRV-Tools cannot decode this instruction, so a listing that holds it cannot be assembled.";
    }
    return {.error = std::move(error)};
}

}  // namespace shaderscope::spirv
