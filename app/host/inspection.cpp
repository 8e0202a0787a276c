#include "app/host/inspection.h"

#include "app/host/compilers.h"
#include "app/host/spirv_tools.h"
#include "app/host/text_codec.h"
#include "core/analyze.h"
#include "core/report/json_report.h"
#include "core/source/analyze.h"

#include <new>

namespace shaderscope::host {

Analysis lackOfMemory() {
    return Analysis::refusal(Language::Unknown, "There is not enough memory to analyse this file.");
}

Inspection inspect(std::string name, FileContent content, const Options& options, const std::stop_token& stop,
                   const Surroundings& surroundings) {
    Inspection inspection{.name = std::move(name)};
    if (content.failure) {
        inspection.analysis = Analysis::refusal(Language::Unknown, std::move(*content.failure));
        return inspection;
    }
    try {
        inspection.input = decode(std::move(content.bytes)).content;
        DiskFiles files(surroundings.unsaved.get());
        SpirvToolsProcess tools(surroundings.ourProgram);
        const Input input{.name = inspection.name, .bytes = inspection.input, .files = &files, .tools = &tools};
        inspection.analysis = analyze(input, options, stop);
        if (const Language language = inspection.analysis.language;
            language == Language::Glsl || language == Language::Hlsl) {
            ExternalCompilers compilers(surroundings.glslang, surroundings.dxc);
            source::Compilation made = source::analyze(input, language, options, surroundings.stage, compilers, stop);
            inspection.analysis = std::move(made.analysis);
            inspection.compiled = std::move(made.module);
            inspection.needsStage = made.needsStage;
            inspection.needsEntryPoint = made.needsEntryPoint;
            inspection.entryCandidates = std::move(made.entryCandidates);
        }
        inspection.consulted = files.consulted();
    } catch (const std::bad_alloc&) {
        inspection.analysis = lackOfMemory();
    }
    return inspection;
}

std::string jsonReport(std::string name, std::string bytes, const Options& options, const Surroundings& surroundings) {
    return report::jsonReport(
        inspect(std::move(name), {.bytes = std::move(bytes)}, options, {}, surroundings).subject());
}

}  // namespace shaderscope::host
