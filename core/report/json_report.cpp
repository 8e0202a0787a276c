#include "core/report/json_report.h"

#include "core/findings/explanation.h"
#include "core/pipeline/type_facts.h"
#include "core/reflection/names.h"
#include "core/report/json_review.h"
#include "core/report/places.h"

#include <algorithm>
#include <cmath>
#include <functional>
#include <ranges>

namespace shaderscope::report {
namespace {

class JsonReport {
public:
    JsonReport(const Subject& subject, JsonStyle style, const Sink& sink = nullptr)
        : m_subject(subject), m_reflection(subject.analysis.reflection), m_json(style, sink), m_locator(subject) {
        if (subject.linked != nullptr) m_linkedLocator.emplace(*subject.linked);
    }

    std::string write() {
        m_json.object([&] { writeReport(); });
        return m_json.finish();
    }

private:
    void writeReport() {
        const Analysis& analysis = m_subject.analysis;
        m_json.field("format", "shaderscope-report");
        m_json.field("version", std::int64_t{kFormatVersion});
        m_json.field("file", m_subject.file);
        m_json.field("language", nameOf(analysis.language));
        m_json.key("valid");
        if (analysis.validity == Validity::NotValidated) {
            m_json.null();
        } else {
            m_json.value(analysis.validity == Validity::Valid);
        }
        list("diagnostics", analysis.diagnostics);
        const pipeline::Review own =
            m_subject.review != nullptr ? pipeline::Review() : pipeline::review(analysis, {m_subject.platform});
        const pipeline::Review& review = m_subject.review != nullptr ? *m_subject.review : own;
        m_json.list("findings", [&] {
            pipeline::forEachFinding(analysis, review,
                                     [&](const findings::Finding& finding) { m_json.object([&] { write(finding); }); });
        });
        list("entry_points", m_reflection.entryPoints);
        list("unused_bindings", m_reflection.bindings | std::views::filter(std::not_fn(&Binding::used)));
        list("structs", m_reflection.structs);
        list("overrides", m_reflection.overrides);
        m_json.field("spirv_version", m_reflection.spirvVersion);
        m_json.values("capabilities", m_reflection.capabilities, std::identity{});
        m_json.values("extensions", m_reflection.extensions, std::identity{});
        writeExplanations();
        writeComposition(analysis.composition);
        writeReview(m_json, m_subject, review);
    }

    void writeComposition(const Composition& composition) {
        const auto isOnDisk = [](const ImportedFile& file) { return !file.path.empty(); };
        m_json.values("imports", composition.files | std::views::filter(isOnDisk),
                      [](const ImportedFile& file) -> std::string_view { return file.name; });
        m_json.objects("switches", composition.switches, [&](const Switch& tested) {
            m_json.field("name", tested.name);
            m_json.field("takes_value", tested.takesValue);
        });
    }

    void writeExplanations() {
        // A buffer's type never rests on its uses, and a large shader has hundreds.
        constexpr std::size_t kMostCluesOfBuffer = 4;
        // Every handle can reach every use, so without a limit a small module could fill a disk.
        constexpr std::size_t kMostCluesInAll = 50'000;
        const std::size_t count = m_reflection.bindings.size();
        const findings::Explainer explainer(m_reflection);
        m_json.objects("explanations", m_reflection.bindings, [&](const Binding& binding) {
            const std::size_t mostClues = binding.minBufferBindingSize
                                              ? kMostCluesOfBuffer
                                              : std::max(kMostCluesOfBuffer, kMostCluesInAll / count);
            writeIdentity(binding);
            m_json.field("basis", nameOf(binding.basis));
            write(explainer.explain(static_cast<BindingIndex>(&binding - m_reflection.bindings.data()), mostClues));
        });
    }

    void write(const findings::Explanation& explanation) {
        m_json.field("declared", explanation.declared);
        m_json.field("type", explanation.type);
        m_json.field("reason", explanation.reason);
        list("evidence", explanation.evidence);
        if (explanation.omittedClues != 0) m_json.field("evidence_omitted", std::uint64_t{explanation.omittedClues});
        if (!explanation.wgsl.declaration.empty()) m_json.field("wgsl", explanation.wgsl.declaration);
        if (!explanation.wgsl.feature.empty()) m_json.field("webgpu_feature", explanation.wgsl.feature);
        m_json.objects("webgpu_obstacles", explanation.wgsl.obstacles, [&](const findings::Obstacle& obstacle) {
            m_json.field("problem", obstacle.problem);
            m_json.field("advice", obstacle.advice);
        });
    }

    void write(const findings::Clue& clue) {
        m_json.field("use", nameOf(clue.use.kind));
        if (!clue.use.operation.empty()) m_json.field("operation", clue.use.operation);
        if (clue.use.partner) m_json.field("partner", m_reflection.bindings[*clue.use.partner].name);
        m_json.field("decisive", clue.decisive);
        m_json.field("message", clue.text);
        write(clue.use.place);
        write(clue.chain);
    }

    void write(const findings::Finding& finding) {
        m_json.field("code", finding.code);
        m_json.field("severity", nameOf(finding.severity));
        m_json.field("title", finding.title);
        m_json.field("message", finding.message);
        m_json.field("advice", finding.advice);
        m_json.values("bindings", finding.bindings,
                      [&](BindingIndex index) -> std::string_view { return m_reflection.bindings[index].name; });
        m_json.objects("sides", finding.sides, [&](const findings::Side& side) {
            m_json.field("message", side.message);
            if (side.inLinkedFile && m_linkedLocator) {
                writeLinked(side.place.span);
            } else {
                write(side.place);
            }
            write(side.chain);
        });
    }

    void write(const findings::CallChain& chain) {
        m_json.objects("call_chain", chain.steps, [&](const findings::ChainStep& step) {
            m_json.field("function", step.function);
            write(step.place);
        });
        if (chain.omitted != 0) m_json.field("calls_omitted", chain.omitted);
    }

    void write(const Place& place) {
        if (place.span.length != 0) writeStart(m_locator.locate(place.span));
        m_json.field("instruction", place.instruction);
        if (!place.sourceLine) return;
        m_json.field("source_file", m_reflection.evidence.sources[place.sourceLine->source].name);
        m_json.field("source_line", place.sourceLine->line);
    }

    void writeLinked(Span span) {
        const Location at = m_linkedLocator->locate(span);
        if (!at.imported) m_json.field("file", at.file);
        if (span.length != 0) writeStart(at);
    }

    void writeStart(const Location& at) {
        if (at.imported) m_json.field("file", at.file);
        const Position start = at.start();
        m_json.field("line", start.line);
        m_json.field("column", start.column);
    }

    void write(const Diagnostic& diagnostic) {
        m_json.field("severity", nameOf(diagnostic.severity));
        if (diagnostic.span) write(*diagnostic.span);
        m_json.field("message", diagnostic.message);
        list("notes", diagnostic.notes);
        if (!diagnostic.fix) return;
        m_json.key("fix");
        m_json.object([&] {
            write(diagnostic.fix->span);
            m_json.field("replacement", diagnostic.fix->replacement);
        });
    }

    void write(const Note& note) {
        if (note.span) write(*note.span);
        m_json.field("message", note.message);
    }

    void write(Span span) {
        const Location at = m_locator.locate(span);
        const Position end = at.end();
        writeStart(at);
        m_json.field("end_line", end.line);
        m_json.field("end_column", end.column);
    }

    void write(const EntryPoint& entry) {
        m_json.field("name", entry.name);
        m_json.field("stage", nameOf(entry.stage));
        if (entry.workgroupSize) m_json.values("workgroup_size", *entry.workgroupSize, std::identity{});
        m_json.field("push_constant_size", entry.pushConstantSize);
        if (entry.pushConstantType) {
            m_json.key("push_constants");
            m_json.object([&] { writeLaidOutType(entry.pushConstantType); });
        }
        list("inputs", entry.inputs);
        list("outputs", entry.outputs);
        writeBuiltins(entry);
        m_json.values("overrides", entry.overrides,
                      [&](std::uint32_t index) -> std::string_view { return m_reflection.overrides[index].name; });
        m_json.objects("bindings", entry.bindings, [&](BindingIndex index) { write(m_reflection.bindings[index]); });
        m_json.objects("sampler_texture_pairs", entry.samplerTexturePairs, [&](SamplerTexturePair pair) {
            m_json.field("sampler", m_reflection.bindings[pair.sampler].name);
            m_json.field("texture", m_reflection.bindings[pair.texture].name);
        });
        markIf(entry.incomplete);
    }

    void writeBuiltins(const EntryPoint& entry) {
        const auto names = [&](std::string_view key, bool output) {
            const auto isWanted = [&](const BuiltinVariable& variable) { return variable.output == output; };
            m_json.values(key, entry.builtins | std::views::filter(isWanted), std::mem_fn(&BuiltinVariable::builtin));
        };
        names("builtin_inputs", false);
        names("builtin_outputs", true);

        const auto flag = [&](std::string_view key, BuiltinRole role, bool output) {
            const bool isFragment = entry.stage == Stage::Fragment;
            const bool used = isFragment && entry.hasBuiltin(role, output);
            const bool mayBeHidden = isFragment && entry.incomplete;
            if (used || !mayBeHidden) m_json.field(key, used);
        };
        flag("input_position_used", BuiltinRole::Position, false);
        flag("front_facing_used", BuiltinRole::FrontFacing, false);
        flag("sample_index_used", BuiltinRole::SampleIndex, false);
        flag("sample_mask_used", BuiltinRole::SampleMask, true);
    }

    void write(const StageVariable& variable) {
        if (!variable.name.empty()) m_json.field("name", variable.name);
        if (!variable.semantic.empty()) m_json.field("semantic", variable.semantic);
        m_json.field("location", variable.location);
        if (variable.component != 0) m_json.field("component", std::uint32_t{variable.component});
        m_json.field("blend_src", variable.blendSource);
        writeType(variable.type);
        named("interpolation", variable.interpolation);
        named("sampling", variable.sampling);
        markIf(variable.incomplete);
    }

    void writeIdentity(const Binding& binding) {
        m_json.field("group", binding.group);
        m_json.field("binding", binding.binding);
        m_json.field("name", binding.name);
    }

    void write(const Binding& binding) {
        writeIdentity(binding);
        if (binding.registerClass != 0) m_json.field("register", registerOf(binding));
        if (binding.slotAssigned) m_json.field("slot_assigned", true);
        named("resource_type", binding.resourceType);
        writeLaidOutType(binding.type);
        m_json.field("count", binding.count);
        m_json.field("min_buffer_binding_size", binding.minBufferBindingSize);
        named("dim", binding.dimension);
        named("sampled_kind", binding.sampledKind);
        named("image_format", binding.imageFormat);
        if (binding.dimension || binding.combinedSampler) m_json.field("combined_sampler", binding.combinedSampler);
        if (binding.declaration) m_json.field("basis", nameOf(binding.basis));
        markIf(binding.incomplete);
    }

    void write(const Struct& structure) {
        const auto name = [](auto value) { return nameOf(value); };
        m_json.field("name", structure.name);
        m_json.field("size", structure.size);
        m_json.field("align", structure.align);
        m_json.values("stage_uses", structure.stageUses, name);
        m_json.values("address_spaces", structure.addressSpaces, name);
        list("members", structure.members);
        markIf(structure.incomplete);
    }

    void write(const Member& member) {
        m_json.field("name", member.name);
        writeLaidOutType(member.type);
        m_json.field("offset", member.offset);
        m_json.field("size", member.size);
        m_json.field("align", member.align);
        markIf(member.incomplete);
    }

    void writeLaidOutType(std::optional<TypeIndex> index) {
        if (!index) return;
        const DataType& type = m_reflection.types[*index];
        m_json.field("type", type.name);
        m_json.field("struct", pipeline::structIn(m_reflection, index));
        if (isArray(type)) m_json.field("array_stride", type.stride);
        const DataType& inner = pipeline::withoutArrays(m_reflection, type);
        if (inner.kind != DataKind::Matrix) return;
        m_json.field("matrix_stride", inner.stride);
        m_json.field("row_major", inner.rowMajor);
    }

    void write(const Override& constant) {
        m_json.field("name", constant.name);
        writeType(constant.type);
        m_json.field("has_default", constant.hasDefault);
        m_json.field("id", constant.id);
        if (constant.value && constant.type) writeValue(*constant.value, m_reflection.types[*constant.type].scalar);
        markIf(constant.incomplete);
    }

    void writeValue(double value, ScalarKind kind) {
        // From here on, a double no longer tells which integer was meant.
        constexpr double kInexactIntegers = 0x1p53;
        if (kind == ScalarKind::Bool) {
            m_json.field("value", value != 0);
        } else if (kind == ScalarKind::Float) {
            if (std::isfinite(value)) m_json.field("value", value);
        } else if (std::abs(value) < kInexactIntegers) {
            m_json.field("value", static_cast<std::int64_t>(value));
        }
    }

    void writeType(std::optional<TypeIndex> type) {
        if (type) m_json.field("type", m_reflection.types[*type].name);
    }

    void markIf(bool incomplete) {
        if (incomplete) m_json.field("incomplete", true);
    }

    template <typename Enum>
    void named(std::string_view key, std::optional<Enum> value) {
        if (value) m_json.field(key, nameOf(*value));
    }

    void list(std::string_view key, auto&& items) {
        m_json.objects(key, items, [this](const auto& item) { this->write(item); });
    }

    const Subject& m_subject;
    const Reflection& m_reflection;
    JsonWriter m_json;
    Locator m_locator;
    std::optional<Locator> m_linkedLocator;
};

}  // namespace

std::string jsonReport(const Subject& subject, JsonStyle style) {
    return JsonReport(subject, style).write();
}

void writeJsonReport(const Subject& subject, JsonStyle style, const Sink& sink) {
    sink(JsonReport(subject, style, sink).write());
}

void frameAsElement(std::string& report, bool first, bool last) {
    if (first) report.insert(0, "[\n");
    report.insert(report.size() - 1, last ? "\n]" : ",");
}

}  // namespace shaderscope::report
