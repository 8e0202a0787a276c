#include "core/source/attempts.h"

#include "core/base/ascii.h"

#include <fmt/core.h>

namespace shaderscope::source {
namespace {

/// From the log, since the messages keep only one error a line.
std::size_t failedCalls(const Attempt& attempt) {
    std::size_t count = 0;
    for (std::size_t at = 0; (at = attempt.result.log.find("overloaded function found", at + 1)) != std::string::npos;)
        ++count;
    return count;
}

bool wantsNewerTarget(const CompileResult& result) {
    // The last is about a subgroup broadcast, whose index may vary from SPIR-V 1.5.
    constexpr std::string_view kSigns[] = {"not supported for current targeted SPIR-V version",
                                           "requires at least SPIR-V", "'id' : argument must be compile-time constant"};
    return result.module.empty() &&
           std::ranges::any_of(kSigns, [&](std::string_view sign) { return result.log.contains(sign); });
}

std::optional<Span> spanOf(const Message& message, const Attempt& attempt, const Unit& unit) {
    std::int64_t line = attempt.bodyLineOf(message);
    if (message.line != 0 && line >= std::ssize(unit.lines) && !unit.tokens.empty()) {
        return unit.tokens.back().span;  // It ran off the end.
    }
    if (message.column == 0) return unit.find(line, message.word);
    std::optional<Span> span = unit.find(line, "", message.column - 1);
    if (span && span->length != 0) {
        const std::string_view rest = unit.textOf(*span);
        const auto length = static_cast<std::uint32_t>(std::ranges::find_if_not(rest, isWordCharacter) - rest.begin());
        span->length = std::max(length, 1U);
    }
    return span;
}

}  // namespace

CompileJob DraftCompiler::jobFor(const Declaration* function) const {
    const bool isGlsl = m_origin.language == Language::Glsl;
    // HLSL's stand-in is a pixel shader. GLSL's declarations are only right in their own stage.
    const Stage stage =
        isGlsl || function != nullptr ? m_origin.entry.stage.value_or(Stage::Fragment) : Stage::Fragment;
    const std::string_view hlslName = function != nullptr ? function->name->text : kStandIn;
    const auto tracesRays = [](const std::vector<Token>& extension) { return extension[0].text.contains("_ray_"); };
    const bool needsVulkan12 = stage >= Stage::Task || std::ranges::any_of(m_origin.unit.extensions, tracesRays) ||
                               mentions(m_origin.unit.tokens, {"RaytracingAccelerationStructure"});
    return {.language = m_origin.language,
            .stage = stage,
            .entryPoint = std::string(isGlsl ? "main" : hlslName),
            .vulkanMinor = needsVulkan12 ? 2 : 1,
            .uses16BitTypes = !isGlsl && std::ranges::any_of(m_origin.unit.tokens, [](const Token& token) {
                return token.text.contains("16_t");
            })};
}

Attempt DraftCompiler::compile(CompileJob job, std::string_view directives, std::string_view body,
                               std::string_view ending) {
    job.text = m_origin.draft.preamble;
    job.text += directives;
    if (m_origin.draft.isShadertoy) job.text += shadertoyInputs(m_origin.unit, m_origin.outline, m_cubeChannels);
    Attempt attempt{.linesBeforeBody = std::ranges::count(job.text, '\n')};
    job.text.append(body).append(ending);
    attempt.result = m_compiler.compile(job, m_stop);
    constexpr int kNewestVulkanMinor = 3;
    while (job.vulkanMinor < kNewestVulkanMinor && wantsNewerTarget(attempt.result)) {
        ++job.vulkanMinor;
        attempt.result = m_compiler.compile(job, m_stop);
    }
    attempt.messages = readLog(attempt.result.log);
    attempt.job = std::move(job);
    return attempt;
}

/// Shadertoy keeps a channel's shape outside the shader, so one that fails as a 2D texture is tried as a cube.
Attempt DraftCompiler::compileWhole() {
    const auto once = [&] {
        return compile(jobFor(m_origin.entry.function), "", m_origin.draft.body, m_origin.draft.ending);
    };
    Attempt best = once();
    for (const std::string_view channel : kShadertoyChannels) {
        const bool suspect =
            m_origin.draft.isShadertoy && std::ranges::any_of(best.messages, [&](const Message& message) {
                const std::optional<Span> span = m_origin.unit.find(best.bodyLineOf(message), channel);
                return span && m_origin.unit.textOf(*span) == channel &&
                       message.text.ends_with("overloaded function found");
            });
        if (!suspect) continue;
        m_cubeChannels.insert(channel);
        if (Attempt other = once(); failedCalls(other) < failedCalls(best)) {
            best = std::move(other);
        } else {
            m_cubeChannels.erase(channel);
        }
    }
    return best;
}

std::optional<Attempt> DraftCompiler::compileDeclarations() {
    constexpr int kMostAttempts = 4;
    std::string directives;
    for (const std::vector<Token>& extension : m_origin.unit.extensions)
        directives += "#extension " + spell(extension) + '\n';
    std::vector<Tokens> statements = m_origin.outline.statements();
    for (int tries = 0; tries < kMostAttempts && !statements.empty(); ++tries) {
        std::string body;
        for (const Tokens statement : statements) body += m_origin.draft.spell(statement) + '\n';
        Attempt attempt = compile(jobFor(nullptr), directives, body, emptyEntryPoint(m_origin.language));
        if (!attempt.result.module.empty()) return attempt;
        for (const Message& message : attempt.messages) {
            const std::int64_t line = std::min(attempt.bodyLineOf(message), std::ssize(statements) - 1);
            if (message.severity == Severity::Error && line >= 0) statements[static_cast<std::size_t>(line)] = {};
        }
        if (std::erase_if(statements, [](Tokens statement) { return statement.empty(); }) == 0) break;
    }
    return std::nullopt;
}

CompileResult DraftCompiler::optimise(const Attempt& attempt) {
    CompileJob job = attempt.job;
    job.optimise = true;
    return m_compiler.compile(job, m_stop);
}

void addDiagnostics(const Attempt& attempt, const Unit& unit, std::vector<Diagnostic>& diagnostics) {
    std::optional<std::size_t> last;
    for (const Message& message : attempt.messages) {
        if (message.severity != Severity::Info) {
            last = diagnostics.size();
            diagnostics.push_back({message.severity, spanOf(message, attempt, unit), message.text});
        } else if (last) {
            diagnostics[*last].notes.push_back({spanOf(message, attempt, unit), message.text});
        }
    }
    const auto error = std::ranges::find(diagnostics, Severity::Error, &Diagnostic::severity);
    if (error != diagnostics.end() && !attempt.result.caveat.empty()) {
        error->notes.push_back({.message = attempt.result.caveat});
    }
    if (attempt.result.module.empty() && !hasError(diagnostics)) {
        constexpr std::size_t kMostQuoted = 500;
        const std::string_view log = std::string_view(attempt.result.log).substr(0, kMostQuoted);
        diagnostics.push_back({.message = fmt::format("The compiler made no SPIR-V. It said: {}",
                                                      log.substr(0, log.find_last_not_of(" \r\n") + 1))});
    }
}

bool hasError(const std::vector<Diagnostic>& diagnostics) {
    return std::ranges::contains(diagnostics, Severity::Error, &Diagnostic::severity);
}

}  // namespace shaderscope::source
