#include "app/host/pipeline_inputs.h"

#include "app/host/text_codec.h"
#include "core/base/ascii.h"
#include "core/pipeline/limits_file.h"
#include "core/pipeline/report_import.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace shaderscope::host {
namespace {

using pipeline::InputError;

std::shared_ptr<Reflection> reflectEarlier(const std::string& name, const FileContent& content, Options options,
                                           const std::stop_token& stop, const Surroundings& surroundings) {
    // The entry point and overrides that are asked for may be new.
    const std::vector<OverrideValue> overrides = std::exchange(options.overrides, {});
    const std::string entryPoint = std::exchange(options.entryPoint, {});
    options.pipeline = options.listing = options.codeIndex = false;
    Analysis analysis = inspect(name, content, options, stop, surroundings).analysis;
    if (analysis.language == Language::Hlsl) options.entryPoint = entryPoint;  // It has one only when told which.
    std::ranges::copy_if(overrides, std::back_inserter(options.overrides), [&](const OverrideValue& given) {
        return std::ranges::any_of(analysis.reflection.overrides,
                                   [&](const Override& known) { return known.hasKey(given.key); });
    });
    if (!options.overrides.empty() || !options.entryPoint.empty())
        analysis = inspect(name, content, options, stop, surroundings).analysis;

    const auto error = std::ranges::find(analysis.diagnostics, Severity::Error, &Diagnostic::severity);
    if (error != analysis.diagnostics.end()) throw InputError("It has an error: " + error->message);
    return std::make_shared<Reflection>(std::move(analysis.reflection));
}

}  // namespace

pipeline::Platform loadPlatform(const std::string& target) {
    if (const pipeline::Platform* standard = pipeline::standardPlatform(target)) return *standard;
    try {
        FileContent content = readFile(pathNamed(target));
        if (content.failure) throw InputError(*content.failure);
        return pipeline::readLimits(decode(std::move(content.bytes)).content, target);
    } catch (const InputError& error) {
        throw InputError(fmt::format("No limits were read from '{}'. {}", target, error.what()));
    }
}

std::shared_ptr<const Reflection> loadEarlier(const std::string& name, FileContent content,
                                              std::string_view currentName, Options options,
                                              const std::stop_token& stop, const Surroundings& surroundings) {
    try {
        if (content.failure) throw InputError(*content.failure);
        const std::string text = decode(content.bytes).content;
        const std::string entryPoint = options.entryPoint;
        const bool isReport = pipeline::looksLikeReport(text) || lowerCased(name).ends_with(".json");
        const std::shared_ptr<Reflection> earlier =
            isReport ? pipeline::importReport(text, currentName)
                     : reflectEarlier(name, content, std::move(options), stop, surroundings);
        if (!entryPoint.empty())
            std::erase_if(earlier->entryPoints, [&](const EntryPoint& entry) { return entry.name != entryPoint; });
        return earlier;
    } catch (const InputError& error) {
        throw InputError(fmt::format("Cannot compare with '{}'. {}", name, error.what()));
    }
}

bool leavesStageOpen(const Inspection& inspection) {
    return inspection.needsStage || inspection.entryCandidates.size() > 1;
}

Inspection inspectStage(std::string name, std::string text, Stage stage, std::string entryPoint, Options options,
                        const std::stop_token& stop, Surroundings surroundings) {
    options.entryPoint = std::move(entryPoint);
    surroundings.stage = stage;
    return inspect(std::move(name), {.bytes = std::move(text)}, options, stop, surroundings);
}

}  // namespace shaderscope::host
