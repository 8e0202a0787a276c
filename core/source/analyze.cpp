#include "core/source/analyze.h"

#include "core/pipeline/type_facts.h"
#include "core/source/attempts.h"
#include "core/source/preprocessor.h"
#include "core/source/relocate.h"
#include "core/source/twin_textures.h"
#include "core/spirv/locations.h"
#include "core/spirv/lost_code.h"
#include "core/spirv/strip.h"

namespace shaderscope::source {
namespace {

class SourceAnalyzer {
public:
    SourceAnalyzer(const Unit& unit, Language language, const EntryRequest& request, const Options& options,
                   Compiler& compiler, ToolRunner* tools, const std::stop_token& stop, Compilation& compilation)
        : m_unit(unit),
          m_language(language),
          m_options(options),
          m_tools(tools),
          m_stop(stop),
          m_outline(unit.tokens),
          m_entry(isGlsl() ? chooseGlslEntry(unit, m_outline, request) : chooseHlslEntry(unit, m_outline, request)),
          m_draft(isGlsl() ? draftGlsl(unit, m_outline, m_entry, options)
                           : draftHlsl(unit, m_outline, m_entry, options)),
          m_compiler({language, unit, m_outline, m_entry, m_draft}, compiler, stop),
          m_compilation(compilation),
          m_diagnostics(compilation.analysis.diagnostics) {}

    void run() {
        m_compilation.entryCandidates = m_entry.candidates;
        if (const std::optional<Diagnostic> refusal = isGlsl() ? tooOld(m_unit, m_outline) : std::nullopt) {
            m_diagnostics.push_back(*refusal);
            return;
        }
        m_compilation.needsStage = m_entry.function != nullptr && !m_entry.stage;
        m_compilation.needsEntryPoint = m_entry.function == nullptr && m_entry.error && !m_entry.candidates.empty();
        m_diagnostics.append_range(m_draft.diagnostics);
        // What the compiler says of a text with a part missing mostly follows from that.
        const bool textIsWhole = !hasError(m_diagnostics);
        if (m_compilation.needsStage) {
            m_diagnostics.push_back(*m_entry.error);
            reflectDeclarations();
            return;
        }

        const Attempt attempt = m_compiler.compileWhole();
        if (!attempt.result.failure.empty()) {
            m_diagnostics.push_back({.message = attempt.result.failure});
            return;
        }
        if (textIsWhole) addDiagnostics(attempt, m_unit, m_diagnostics);
        // A syntax error may be what hides the entry point.
        const bool compiled = !attempt.result.module.empty();
        if (m_entry.error && textIsWhole && (compiled || !m_entry.candidates.empty())) {
            m_diagnostics.push_back(*m_entry.error);
        }
        if (!compiled) {
            reflectDeclarations();
        } else if (m_entry.function == nullptr) {
            reflectWithoutCode(attempt);
        } else {
            reflectWhole(attempt);
        }
    }

private:
    [[nodiscard]] bool isGlsl() const { return m_language == Language::Glsl; }

    [[nodiscard]] Analysis read(const std::string& module, bool validate) const {
        const Options options{.entryPoint = isGlsl() ? m_options.entryPoint : "",
                              .overrides = m_options.overrides,
                              .pipeline = m_options.pipeline,
                              .validateSpirv = validate};
        return shaderscope::analyze({.bytes = module, .tools = m_tools}, options, m_stop);
    }

    void adopt(Reflection reflection, const Attempt& attempt) {
        relocate({m_language, m_unit, m_outline, m_entry, m_draft, attempt.linesBeforeBody}, reflection);
        m_compilation.analysis.reflection = std::move(reflection);
    }

    /// glslang numbers the variables that have no location from 0, whatever the others have taken.
    [[nodiscard]] std::string withLocationsApart(const std::string& module) const {
        const Reflection reflection = read(module, false).reflection;
        pipeline::TypeMeasures measures(reflection);
        std::map<std::string_view, std::uint32_t> amounts;
        for (const EntryPoint& entryPoint : reflection.entryPoints) {
            for (const std::vector<StageVariable>* variables : {&entryPoint.inputs, &entryPoint.outputs}) {
                std::vector<std::string_view> assigned;
                std::uint64_t firstFree = 0;
                for (const StageVariable& variable : *variables) {
                    const Declaration* declaration = m_outline.find(variable.name);
                    const auto measure = measures.of(variable.type);
                    if (declaration == nullptr || !variable.location || !measure) continue;
                    if (mentions(declaration->head, {"location"})) {
                        firstFree = std::max(firstFree, *variable.location + measure->locations);
                    } else {
                        assigned.emplace_back(variable.name);
                    }
                }
                for (const std::string_view name : assigned) amounts[name] = static_cast<std::uint32_t>(firstFree);
            }
        }
        return amounts.empty() ? module : spirv::withLocationsRaised(module, amounts);
    }

    void reflectWhole(const Attempt& attempt) {
        std::string module = isGlsl() ? withLocationsApart(attempt.result.module) : attempt.result.module;
        // Only the validator can tell whether HLSL needs optimising.
        Analysis checked = read(module, m_options.validateSpirv || !isGlsl());
        Reflection reflection = std::move(checked.reflection);
        if (!isGlsl() && checked.validity == Validity::Invalid) {
            if (CompileResult optimised = m_compiler.optimise(attempt); !optimised.module.empty()) {
                module = std::move(optimised.module);
                checked = read(module, true);
                if (hidesHandles(reflection) && !losesTexture(checked.reflection))
                    reflection = std::move(checked.reflection);
            }
        }
        if (!isGlsl()) mergeTwinTextures(reflection);
        const bool miscompiled = !isGlsl() && hidesHandles(reflection) && losesTexture(reflection);
        if (miscompiled) {
            m_diagnostics.push_back({Severity::Warning,
                                     {},
                                     "glslang loses track of a texture that is held in a struct and compared, so the "
                                     "textures' types are unknown. Pass it by itself, or use dxc."});
            module.clear();
        }
        if (miscompiled || !m_unit.errors.empty()) spirv::forgetWhatLostCodeCouldChange(reflection);
        adopt(std::move(reflection), attempt);

        if (checked.validity == Validity::Invalid && read(module, false).validity != Validity::Invalid) {
            // The compiler took the source and the validator refuses the result, so either may be at fault.
            for (Diagnostic& diagnostic : checked.diagnostics) {
                if (diagnostic.severity != Severity::Error) continue;
                diagnostic = {Severity::Warning,
                              {},
                              "The shader compiles, but to SPIR-V that is not valid: " + diagnostic.message};
                if (!attempt.result.caveat.empty()) diagnostic.notes.push_back({.message = attempt.result.caveat});
            }
            checked.validity = Validity::NotValidated;
            module.clear();
        }
        for (Diagnostic& diagnostic : checked.diagnostics) {
            diagnostic.span.reset();
            m_diagnostics.push_back(std::move(diagnostic));
        }
        m_compilation.analysis.validity = checked.validity;
        if (!module.empty() && !hasError(m_diagnostics)) m_compilation.module = spirv::withoutSource(module);
    }

    static bool losesTexture(const Reflection& reflection) {
        return std::ranges::any_of(reflection.evidence.uses,
                                   [](const Use& use) { return isComparison(use.kind) && !use.partner; });
    }

    /// Handles in a struct are traced as one, so only the optimised module tells them apart.
    static bool hidesHandles(const Reflection& reflection) {
        return std::ranges::any_of(reflection.types,
                                   [](const DataType& type) { return type.kind == DataKind::Opaque; });
    }

    void reflectWithoutCode(const Attempt& attempt) {
        const bool broken = hasError(m_diagnostics);
        Reflection reflection =
            shaderscope::analyze({.bytes = attempt.result.module}, {.validateSpirv = false}).reflection;
        if (m_entry.function == nullptr || !m_entry.stage) {
            reflection.entryPoints.clear();
        } else if (!isGlsl()) {
            reflection.entryPoints = {{.name = std::string(m_entry.function->name->text), .stage = *m_entry.stage}};
        }
        if (broken) {
            spirv::forgetWhatLostCodeCouldChange(reflection);
        } else {
            m_diagnostics.push_back({.severity = Severity::Info,
                                     .message = "With these switches there is no entry point, so it is checked as a "
                                                "file that others include."});
            m_compilation.analysis.validity = Validity::Valid;
        }
        adopt(std::move(reflection), attempt);
    }

    void reflectDeclarations() {
        if (const std::optional<Attempt> attempt = m_compiler.compileDeclarations()) reflectWithoutCode(*attempt);
    }

    const Unit& m_unit;
    Language m_language;
    const Options& m_options;
    ToolRunner* m_tools;
    const std::stop_token& m_stop;
    Outline m_outline;
    Entry m_entry;
    Draft m_draft;
    DraftCompiler m_compiler;
    Compilation& m_compilation;
    std::vector<Diagnostic>& m_diagnostics;
};

}  // namespace

Compilation analyze(Input input, Language language, const Options& options, std::optional<Stage> stage,
                    Compiler& compiler, const std::stop_token& stop) {
    if (input.bytes.empty()) return {.analysis = Analysis::refusal(language, "The file is empty.")};
    Unit unit;
    preprocess(input, language, options, stop, unit);
    Compilation compilation{.analysis = {.language = language, .diagnostics = unit.errors}};
    if (!unit.pastLimit && !stop.stop_requested()) {
        SourceAnalyzer(unit, language, {input.name, options.entryPoint, stage}, options, compiler, input.tools, stop,
                       compilation)
            .run();
    }

    Analysis& analysis = compilation.analysis;
    if (hasError(analysis.diagnostics)) analysis.validity = Validity::Invalid;
    std::ranges::stable_sort(analysis.diagnostics, {},
                             [](const Diagnostic& d) { return d.span.value_or(Span{}).offset; });
    analysis.composition = {.files = {std::move_iterator(unit.files.begin()), std::move_iterator(unit.files.end())},
                            .switches = std::move(unit.switches),
                            .inactive = std::move(unit.inactive)};
    analysis.cancelled = stop.stop_requested();
    return compilation;
}

}  // namespace shaderscope::source
