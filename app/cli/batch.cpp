#include "app/cli/batch.h"

#include "app/cli/pipeline_checks.h"
#include "app/cli/progress.h"
#include "app/host/folders.h"
#include "app/host/inspection.h"
#include "app/host/ordered_work.h"
#include "core/report/inspector_dump.h"
#include "core/report/json_report.h"
#include "core/report/printable.h"
#include "core/report/text_diagnostics.h"
#include "core/report/text_report.h"

#include <QThread>
#include <algorithm>
#include <cstdio>
#include <functional>
#include <iterator>
#include <span>

namespace shaderscope::cli {
namespace {

struct Inputs {
    std::vector<host::FolderEntry> files;
    /// Follows from the call alone, so that a script gets an array from a folder however many shaders it holds.
    bool several = false;
};

Inputs listInputs(std::span<const std::string> paths) {
    Inputs inputs;
    for (const std::string& name : paths) {
        std::filesystem::path path(name);
        std::error_code ignored;
        if (name != kStandardStream && is_directory(path, ignored)) {
            std::ranges::move(host::findShaders(path), std::back_inserter(inputs.files));
            inputs.several = true;
        } else {
            inputs.files.push_back({.path = std::move(path)});
        }
    }
    return inputs;
}

/// Asking whether each of many small files is a folder would otherwise be a tenth of the run, on one core.
Inputs listInputs(std::span<const std::string> paths, unsigned threads) {
    constexpr std::size_t kPathsPerJob = 256;
    const std::size_t jobs = (paths.size() + kPathsPerJob - 1) / kPathsPerJob;
    Inputs all{.several = paths.size() > 1};
    all.files.reserve(paths.size());
    host::runInOrder(jobs, jobs > 1 ? threads : 0, [&](std::size_t job) -> host::Delivery {
        const auto rest = paths.subspan(job * kPathsPerJob);
        return [&all, part = listInputs(rest.first(std::min(rest.size(), kPathsPerJob)))]() mutable {
            std::ranges::move(part.files, std::back_inserter(all.files));
            all.several = all.several || part.several;
            return true;
        };
    });
    return all;
}

void refuseToOverwriteInput(const std::filesystem::path& output, const Inputs& inputs, const PipelineArguments& asked) {
    std::error_code ignored;
    if (!exists(output, ignored)) return;
    const auto refuse = [&](const std::filesystem::path& input) {
        if (equivalent(input, output, ignored))
            throw UsageError("the output would replace the input '" + host::pathName(input) + "'");
    };
    for (const host::FolderEntry& file : inputs.files) refuse(file.path);
    if (asked.earlier) refuse(host::pathNamed(*asked.earlier));
    if (asked.platform) refuse(host::pathNamed(asked.platform->name));
}

host::Inspection inspectInput(const host::FolderEntry& file, const Arguments& arguments) {
    std::string name = host::pathName(file.path);
    if (file.failure) return host::inspect(std::move(name), {.failure = file.failure}, {});
    host::FileContent content = name == kStandardStream ? host::readStream(stdin) : host::readFile(file.path);
    host::Inspection inspection =
        host::inspect(std::move(name), std::move(content), arguments.options, {}, arguments.surroundings);
    // A JSON report is the same as the window's.
    if (arguments.format != Format::Json && arguments.format != Format::JsonLines) addOptionHint(inspection);
    return inspection;
}

std::string disassemblyOf(const host::Inspection& inspection) {
    if (!inspection.compiled.empty())
        return disassemblyOf(
            host::inspect("", {.bytes = inspection.compiled}, {.validateSpirv = false, .listing = true}));
    return inspection.analysis.language == Language::Spirv ? report::printableLines(inspection.subject().text()) : "";
}

std::string render(const host::Inspection& inspection, const report::Subject& subject, Format format) {
    switch (format) {
    case Format::Text: return report::textReport(subject);
    case Format::Json: return report::jsonReport(subject);
    case Format::JsonLines: return report::jsonReport(subject, report::JsonStyle::SingleLine);
    case Format::InspectorDump: return report::inspectorDump(subject.analysis.reflection);
    case Format::Disassembly: return disassemblyOf(inspection);
    case Format::Export: break;
    }
    return {};
}

/// Adds what sets one of several reports off from its neighbours.
void frame(std::string& text, Format format, bool first, bool last) {
    if (format == Format::Text && !last) text += '\n';
    if (format == Format::Json) report::frameAsElement(text, first, last);
}

}  // namespace

bool inspectAll(const Arguments& arguments, Output& output) {
    const unsigned threads = arguments.jobs != 0 ? arguments.jobs : static_cast<unsigned>(QThread::idealThreadCount());
    const Inputs inputs = listInputs(arguments.paths, threads);
    if (arguments.output) refuseToOverwriteInput(*arguments.output, inputs, arguments.pipeline);

    const std::size_t count = inputs.files.size();
    PipelineChecks checks(arguments, inputs.files);
    std::vector<host::Inspection> held(checks.needsAllInputs() ? count : 0);
    host::runInOrder(held.size(), threads, [&](std::size_t index) -> host::Delivery {
        held[index] = inspectInput(inputs.files[index], arguments);
        return [] { return true; };
    });
    checks.hold(std::move(held));

    bool allPassed = true;
    Progress progress(count);
    const auto prepareOutput = [&](std::size_t index, const host::Inspection& inspection) -> host::Delivery {
        const pipeline::Review review = checks.review(inspection);
        const report::Subject subject = checks.subjectOf(inspection, review);
        const bool passed = inspection.analysis.validity != Validity::Invalid && checks.passes(subject);
        std::string text;
        if (!inputs.several && (arguments.format == Format::Json || arguments.format == Format::JsonLines)) {
            // No other report has to come first.
            report::writeJsonReport(
                subject, arguments.format == Format::Json ? report::JsonStyle::Indented : report::JsonStyle::SingleLine,
                [&](std::string_view piece) { output.write(piece); });
        } else {
            text = render(inspection, subject, arguments.format);
        }
        if (inputs.several) frame(text, arguments.format, index == 0, index + 1 == count);
        const bool holdsNoDiagnostics = arguments.format >= Format::InspectorDump;
        std::string aside = holdsNoDiagnostics ? textDiagnostics(subject) + checks.remarksOn(subject) : "";
        return [&, passed, text = std::move(text), aside = std::move(aside)] {
            allPassed = allPassed && passed;
            progress.erase();
            std::fputs(aside.c_str(), stderr);
            output.write(text);
            progress.advance();
            return !output.failure();
        };
    };
    host::runInOrder(count, threads, [&](std::size_t index) -> host::Delivery {
        const host::Inspection fresh =
            checks.needsAllInputs() ? host::Inspection() : inspectInput(inputs.files[index], arguments);
        const host::Inspection& inspection = checks.needsAllInputs() ? checks.held(index) : fresh;
        return host::presentWithinMemory(inspection, std::bind_front(prepareOutput, index));
    });
    return checks.finish(output) && allPassed;
}

}  // namespace shaderscope::cli
