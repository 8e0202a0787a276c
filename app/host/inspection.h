#pragma once

#include "app/host/disk_files.h"
#include "app/host/files.h"
#include "core/base/options.h"
#include "core/report/subject.h"

#include <memory>
#include <new>
#include <stop_token>
#include <string>
#include <vector>

namespace shaderscope::host {

/// The stack that a thread needs for shaders nested as deeply as the core allows.
inline constexpr unsigned kAnalysisStackBytes = 8U << 20U;

/// What an inspection needs that is no business of the core's.
struct Surroundings {
    std::shared_ptr<const UnsavedFiles> unsaved;
    /// Of GLSL or HLSL. By default its name, a pragma or its content tells.
    std::optional<Stage> stage;
    /// Paths of the compilers. By default they are looked for on the PATH.
    std::string glslang;
    std::string dxc;
    /// argv[0], in a program that has no QCoreApplication.
    std::string ourProgram;
};

/// An analysis with all that its reports need.
struct Inspection {
    std::string name;
    std::string input;  ///< Decoded.
    Analysis analysis;
    /// Canonical paths of the other files and folders that it rests on, missing ones too, for watching.
    std::set<std::string> consulted;
    /// The SPIR-V that GLSL or HLSL was compiled to. Empty where there is none.
    std::string compiled;
    /// Nothing tells the stage of this GLSL or HLSL, so ask for `Surroundings::stage`.
    bool needsStage = false;
    /// Nothing tells which of the candidates to compile.
    bool needsEntryPoint = false;
    /// The functions of an HLSL shader that could be `Options::entryPoint`.
    std::vector<std::string> entryCandidates;
    /// What its reports measure it against, where the caller has chosen.
    std::shared_ptr<const pipeline::Platform> platform;

    [[nodiscard]] report::Subject subject() const { return {name, input, analysis, platform.get()}; }
};

/// Decodes and analyses a file's bytes. A file that could not be read gets an analysis with that error.
Inspection inspect(std::string name, FileContent content, const Options& options, const std::stop_token& stop = {},
                   const Surroundings& surroundings = {});

/// What the window exports and `shaderscope-cli --format json` prints.
std::string jsonReport(std::string name, std::string bytes, const Options& options,
                       const Surroundings& surroundings = {});

Analysis lackOfMemory();

/// What `present` makes of the inspection or, if memory runs out on the way, of one that says so. A report or a set of
/// panels can take far more than the analysis did, and must not cost the other files.
auto presentWithinMemory(auto& inspection, auto present) {
    try {
        return present(inspection);
    } catch (const std::bad_alloc&) {
        Inspection refusal{.name = inspection.name};
        refusal.analysis = lackOfMemory();
        return present(refusal);
    }
}

}  // namespace shaderscope::host
