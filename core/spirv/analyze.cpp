#include "core/spirv/analyze.h"

#include "core/spirv/assembly_text.h"
#include "core/spirv/c_array.h"
#include "core/spirv/id_index.h"
#include "core/spirv/reflect/reflect.h"
#include "core/spirv/tools/tools.h"

#include <charconv>

namespace shaderscope::spirv {
namespace {

/// Finds an instruction that mentions the id, which need not be defined, and takes
/// the word that stands in its place in the text.
std::string spellingOfId(Id id, Words words, const ModuleText& text) {
    InstructionCursor cursor(words);
    for (Instruction next = cursor.next(); next && next.index() < text.instructions.size(); next = cursor.next()) {
        const OperandShape shape = shapeOf(next.opcode());
        // Text puts the result first; the other ids keep their order.
        std::size_t position = shape.resultWord != 0 ? 1 : 0;
        for (std::uint32_t word = 1; word < next.size(); ++word) {
            if (word != shape.resultWord && !shape.refersAt(word)) continue;
            const std::size_t inText = word == shape.resultWord ? 0 : position++;
            if (next[word] != id) continue;
            const std::string_view spelling = idInInstruction(text.text, text.instructions[next.index()], inText);
            if (!spelling.empty()) return std::string(spelling);
        }
    }
    return '%' + std::to_string(id);
}

/// Puts each id as the text spells it in place of the validator's `12[%12]`, and drops the instruction that it quotes.
std::string inTermsOfText(std::string_view message, Words words, const ModuleText& text) {
    const std::size_t quoted = message.rfind("\n  ");
    message = message.substr(0, std::min(quoted, message.find_last_not_of(" \n") + 1));

    std::string result;
    for (std::size_t open = message.find("[%"); open != std::string_view::npos; open = message.find("[%")) {
        const std::size_t start = message.substr(0, open).find_last_not_of("0123456789") + 1;
        const std::size_t close = message.find(']', open);
        Id id = 0;
        std::from_chars(message.data() + start, message.data() + open, id);
        if (id == 0 || close == std::string_view::npos) break;
        result.append(message.substr(0, start)).append(spellingOfId(id, words, text));
        message.remove_prefix(close + 1);
    }
    result.append(message.substr(0, message.find_last_not_of(" \n") + 1));
    std::ranges::replace(result, '\n', ' ');
    return result;
}

/// `verdict` is absent where validation was not asked for.
void conclude(const Reading& reading, const std::optional<Verdict>& verdict, Words words, const ModuleText& text,
              Analysis& analysis) {
    analysis.validity = verdict ? verdict->validity : Validity::NotValidated;
    analysis.reflection.spirvVersion = versionName(words[kVersionWord]);
    const auto add = [&](const Problem& problem, std::string message) {
        Diagnostic& diagnostic = analysis.diagnostics.emplace_back();
        diagnostic.severity = problem.severity;
        diagnostic.message = std::move(message);
        if (problem.instruction && *problem.instruction < text.instructions.size()) {
            diagnostic.span = text.instructions[*problem.instruction];
        }
        if (problem.severity == Severity::Error) analysis.validity = Validity::Invalid;
    };
    for (const Problem& problem : reading.problems) add(problem, problem.message);
    if (verdict) {
        for (const Problem& problem : verdict->problems) add(problem, inTermsOfText(problem.message, words, text));
    } else if (analysis.validity != Validity::Invalid) {
        add({.severity = Severity::Info}, "The module was not validated, as asked.");
    }
    if (analysis.diagnostics.size() > 1) {
        std::ranges::stable_sort(analysis.diagnostics, {},
                                 [](const Diagnostic& d) { return d.span.value_or(Span{}).offset; });
    }
}

bool pointIntoModule(const std::vector<Problem>& problems) {
    return std::ranges::any_of(
        problems, [](const Problem& problem) { return problem.instruction || problem.message.contains("[%"); });
}

/// `words` are those of `bytes`, and hold at least a header.
Analysis analyzeWords(Words words, std::string_view bytes, const Options& options, ToolRunner* runner,
                      const std::stop_token& stop) {
    Analysis analysis;
    analysis.language = Language::Spirv;
    std::string& listing = analysis.listing.emplace();
    const Tools tools(runner, stop);
    ModuleText text;
    const auto read = [&](bool listed) {
        if (listed) {
            listing = tools.disassemble(words);
            text = {.text = listing, .instructions = instructionSpans(listing)};
            analysis.reflection = {};
        }
        Reading reading = reflect(words, text, options, stop, analysis.reflection);
        if (!reading.broken && bytes.size() % sizeof(Word) != 0) {
            reading.problems.push_back({.message = "The module is truncated or damaged: it ends in part of a word."});
        }
        return reading;
    };

    Reading reading = read(options.listing);
    std::optional<Verdict> verdict;
    if (options.validateSpirv && !reading.broken && !stop.stop_requested()) verdict = tools.validate(words);
    if (!options.listing && (pointIntoModule(reading.problems) || (verdict && pointIntoModule(verdict->problems)))) {
        reading = read(true);
    }
    conclude(reading, verdict, words, text, analysis);
    if (options.codeIndex) analysis.codeIndex = indexIds(listing, {words.begin(), words.end()});
    return analysis;
}

}  // namespace

Analysis analyzeBinary(std::string_view bytes, const Options& options, ToolRunner* runner,
                       const std::stop_token& stop) {
    std::vector<Word> copy;
    const Words words = viewOfWords(bytes, copy);
    if (words.size() >= kHeaderWords) return analyzeWords(words, bytes, options, runner, stop);
    return Analysis::refusal(Language::Spirv, "The module is truncated: it ends inside its header.");
}

Analysis analyzeCArray(std::string_view text, const Options& options, ToolRunner* runner, const std::stop_token& stop) {
    const CArray array = readCArray(text).value_or(CArray{});
    Analysis analysis = analyzeBinary(array.bytes, options, runner, stop);
    if (readCArray(text.substr(array.end))) {
        analysis.diagnostics.insert(analysis.diagnostics.begin(),
                                    {.severity = Severity::Warning,
                                     .message = "The file holds more than one module. Only the first is shown."});
    }
    return analysis;
}

Analysis analyzeAssembly(std::string_view text, const Options& options, ToolRunner* runner,
                         const std::stop_token& stop) {
    const ModuleText source{.text = text, .instructions = instructionSpans(text), .handWritten = true};
    if (source.instructions.empty())
        return Analysis::refusal(Language::Spirv, "The file is empty: it has no instructions.");
    const Tools tools(runner, stop);
    auto [words, error] = tools.assemble(text);
    Analysis analysis{.language = Language::Spirv};
    if (options.codeIndex) analysis.codeIndex = indexIds(text, words);
    if (error) {
        analysis.diagnostics.push_back(std::move(*error));
        return analysis;
    }

    Reading reading = reflect(words, source, options, stop, analysis.reflection);
    std::optional<Verdict> verdict;
    if (options.validateSpirv && !stop.stop_requested()) {
        verdict = statedVersion(text) ? tools.validate(words) : tools.chooseVersion(words);
        // What is missing from text was never cut off, and the validator can say on which line it is missed.
        if (reading.broken && verdict->validity == Validity::Invalid) reading.problems.pop_back();
    }
    conclude(reading, verdict, words, source, analysis);
    return analysis;
}

}  // namespace shaderscope::spirv
