#include "app/host/compilers.h"

#include "app/host/files.h"

#include <fmt/core.h>

#include <QDeadlineTimer>
#include <QFileInfo>
#include <QProcess>
#include <QStandardPaths>
#include <QTemporaryDir>
#include <array>

namespace shaderscope::host {
namespace {

using source::CompileJob;

constexpr const char* kModuleFile = "unit.spv";
constexpr const char* kCrashed = "crashed on this shader.";
constexpr std::size_t kMostLogBytes = std::size_t{1} << 20U;

struct StageFlags {
    const char* glslang;
    const char* dxc;
};

/// In the order of `Stage`.
constexpr auto kStageFlags = std::to_array<StageFlags>({{"vert", "vs"},
                                                        {"frag", "ps"},
                                                        {"comp", "cs"},
                                                        {"geom", "gs"},
                                                        {"tesc", "hs"},
                                                        {"tese", "ds"},
                                                        {"task", "as"},
                                                        {"mesh", "ms"},
                                                        {"rgen", "lib"},
                                                        {"rint", "lib"},
                                                        {"rahit", "lib"},
                                                        {"rchit", "lib"},
                                                        {"rmiss", "lib"},
                                                        {"rcall", "lib"},
                                                        {"comp", "cs"}});

QString unitFile() {
    return QString::fromUtf8(source::kUnitFile);
}

QString environmentOf(const CompileJob& job) {
    return "vulkan1." + QString::number(job.vulkanMinor);
}

QStringList glslangArguments(const CompileJob& job) {
    QStringList words{"-V", "-g", "--quiet", "--auto-map-bindings", "--auto-map-locations", "-o", kModuleFile};
    words << "--target-env" << environmentOf(job) << "-S"
          << kStageFlags.at(static_cast<std::size_t>(job.stage)).glslang;
    if (job.language == Language::Glsl) {
        words << "-R" << "-C";  // OpenGL's loose uniforms, and all errors.
    } else {
        words << "-D" << "-e" << QString::fromStdString(job.entryPoint);
        if (!job.optimise) words << "-Od";
        if (job.uses16BitTypes) words << "--hlsl-enable-16bit-types";
    }
    return words << unitFile();
}

QStringList dxcArguments(const CompileJob& job) {
    QStringList words{"-spirv", "-fspv-debug=line", "-fspv-target-env=" + environmentOf(job), "-Fo", kModuleFile};
    words << "-T" << QString(kStageFlags.at(static_cast<std::size_t>(job.stage)).dxc) + "_6_6";
    words << "-E" << QString::fromStdString(job.entryPoint) << "-Vd";  // We validate, and know device features.
    if (!job.optimise) words << "-fcgl";
    if (job.uses16BitTypes) words << "-enable-16bit-types";
    return words << unitFile();
}

/// Absolute, since the compiler runs in another folder. Empty if there is none.
QString locate(const std::string& given, std::initializer_list<const char*> names) {
    if (!given.empty()) {
        const QString path = QString::fromStdString(given);
        // Qt would search the PATH for ./glslang too.
        const bool bare = QFileInfo(path).fileName() == path;
        const QString found = QStandardPaths::findExecutable(bare ? path : QFileInfo(path).absoluteFilePath());
        return QFileInfo(found.isEmpty() ? path : found).absoluteFilePath();
    }
    for (const char* name : names) {
        const QString found = QStandardPaths::findExecutable(name);
        if (!found.isEmpty()) return QFileInfo(found).absoluteFilePath();
    }
    return {};
}

/// What went wrong with the program itself, as the rest of a sentence about it.
Failure runToEnd(QProcess& process, std::chrono::milliseconds timeLimit, const std::stop_token& stop,
                 std::string& log) {
    constexpr int kPollMilliseconds = 5;
    const QDeadlineTimer deadline(timeLimit);
    process.setProcessChannelMode(QProcess::MergedChannels);
    process.setStandardInputFile(QProcess::nullDevice());
    process.start();
    if (!process.waitForStarted()) {
        return fmt::format("could not be started from '{}': {}.", process.program().toStdString(),
                           process.errorString().toStdString());
    }
    for (bool running = true; running;) {
        running = !process.waitForFinished(kPollMilliseconds) && process.state() != QProcess::NotRunning;
        log += process.readAll().toStdString().substr(0, kMostLogBytes - log.size());
        if (running && (deadline.hasExpired() || stop.stop_requested())) {
            process.kill();
            process.waitForFinished();
            return fmt::format("was stopped: it had not finished after the limit of {:g} seconds.",
                               std::chrono::duration<double>(timeLimit).count());
        }
    }
    if (process.exitStatus() == QProcess::CrashExit) return kCrashed;
    return std::nullopt;
}

}  // namespace

source::CompileResult ExternalCompilers::compile(const CompileJob& job, const std::stop_token& stop) {
    if (stop.stop_requested()) return {.failure = "Cancelled."};
    const QString dxc = job.language == Language::Hlsl ? locate(m_dxc, {"dxc"}) : QString();
    QProcess process;
    process.setProgram(dxc.isEmpty() ? locate(m_glslang, {"glslangValidator", "glslang"}) : dxc);
    process.setArguments(dxc.isEmpty() ? glslangArguments(job) : dxcArguments(job));
    if (process.program().isEmpty()) {
        return {.failure =
                    fmt::format("No compiler for {} is on the PATH. Install glslang (Debian's glslang-tools, or the "
                                "Vulkan SDK), or say where it is.",
                                job.language == Language::Hlsl ? "HLSL (dxc or glslang)" : "GLSL (glslang)")};
    }

    const bool hlslByGlslang = job.language == Language::Hlsl && dxc.isEmpty();
    if (hlslByGlslang && job.stage >= Stage::Task) {
        return {
            .failure =
                "glslang cannot compile HLSL mesh or ray tracing shaders. Put dxc on the PATH, or say where it is."};
    }

    const QTemporaryDir folder;
    QFile file(folder.filePath(unitFile()));
    const auto size = static_cast<qint64>(job.text.size());
    if (!folder.isValid() || !file.open(QIODevice::WriteOnly | QIODevice::Unbuffered) ||
        file.write(job.text.data(), size) != size) {
        return {.failure = fmt::format("Cannot write a temporary file for the compiler: {}.",
                                       (folder.isValid() ? file.errorString() : folder.errorString()).toStdString())};
    }
    file.close();
    process.setWorkingDirectory(folder.path());

    source::CompileResult result;
    if (hlslByGlslang)
        result.caveat = "glslang compiled this, and lacks much of newer HLSL. With dxc on the PATH, that is used.";
    Failure failure = runToEnd(process, m_timeLimit, stop, result.log);
    if (QStringList words = process.arguments(); failure == kCrashed && words.removeOne("-C")) {
        // glslang warns that going on past the first error may crash it.
        process.setArguments(words);
        result.log.clear();
        failure = runToEnd(process, m_timeLimit, stop, result.log);
    }
    if (failure) {
        result.failure = fmt::format("The compiler {} {}", dxc.isEmpty() ? "glslang" : "dxc", *failure);
    } else if (process.exitCode() == 0) {
        result.module = readFile(toPath(folder.filePath(kModuleFile))).bytes;
    }
    return result;
}

}  // namespace shaderscope::host
