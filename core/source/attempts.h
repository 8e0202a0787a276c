#pragma once

#include "core/source/compiler.h"
#include "core/source/messages.h"
#include "core/source/relocate.h"

namespace shaderscope::source {

/// Some text, with what the compiler made of it.
struct Attempt {
    CompileJob job;
    std::int64_t linesBeforeBody = 0;
    CompileResult result;
    std::vector<Message> messages;

    [[nodiscard]] std::int64_t bodyLineOf(const Message& message) const { return message.line - linesBeforeBody - 1; }
};

/// Hands a draft to the compiler, as often as it takes to get a module.
class DraftCompiler {
public:
    DraftCompiler(const Origin& origin, Compiler& compiler, const std::stop_token& stop)
        : m_origin(origin), m_compiler(compiler), m_stop(stop) {}

    Attempt compileWhole();
    /// A compiler makes nothing of broken text. Its declarations alone, less those that are broken, still show much.
    std::optional<Attempt> compileDeclarations();
    CompileResult optimise(const Attempt& attempt);

private:
    [[nodiscard]] CompileJob jobFor(const Declaration* function) const;
    Attempt compile(CompileJob job, std::string_view directives, std::string_view body, std::string_view ending);

    Origin m_origin;
    Compiler& m_compiler;
    const std::stop_token& m_stop;
    std::set<std::string_view> m_cubeChannels;
};

/// Adds the compiler's messages, at their places in the artist's files. An attempt that made no module leaves an error.
void addDiagnostics(const Attempt& attempt, const Unit& unit, std::vector<Diagnostic>& diagnostics);

bool hasError(const std::vector<Diagnostic>& diagnostics);

}  // namespace shaderscope::source
