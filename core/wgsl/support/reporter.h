#pragma once

#include "core/base/diagnostic.h"

#include <fmt/core.h>

#include <exception>
#include <set>
#include <stop_token>
#include <utility>
#include <vector>

namespace shaderscope::wgsl {

/// Unwinds a run whose result nobody waits for any more.
struct Cancelled : std::exception {};

/// What an error can be about that many places would otherwise each report.
enum class Once : std::uint8_t { Name, Local, Declaration, Token, Extension, Native, Limit };

/// Collects a run's diagnostics. A returned reference is for adding notes and lasts until the next report.
class Reporter {
public:
    explicit Reporter(std::stop_token stop) : m_stop(std::move(stop)) {}

    template <class... Args>
    [[gnu::cold]] Diagnostic& error(Span span, fmt::format_string<Args...> format, Args&&... args) {
        return add({.span = span, .message = fmt::format(format, std::forward<Args>(args)...)});
    }
    Diagnostic& add(Diagnostic diagnostic);

    /// While muted, reports are dropped: inside a declaration with a syntax error, they would only follow from it.
    /// Returns whether it was muted before.
    bool setMuted(bool muted) { return std::exchange(m_isMuted, muted); }
    [[nodiscard]] bool isMuted() const { return m_isMuted; }
    bool isFirst(Once kind, std::uint64_t subject) { return !m_isMuted && m_reported.emplace(kind, subject).second; }
    /// Something to add notes to that nobody will see.
    Diagnostic& discard() { return m_discarded = {}; }

    [[nodiscard]] std::uint32_t errorCount() const { return m_errorCount; }
    /// Whether to search for a spelling to suggest, which costs a pass over all names.
    [[nodiscard]] bool wantsSuggestions() const;

    void throwIfCancelled() const {
        if (m_stop.stop_requested()) throw Cancelled();
    }

    /// Withdraws the reports whose span the predicate picks.
    template <class Predicate>
    void dropIf(Predicate picks) {
        std::erase_if(m_diagnostics, [&](const Diagnostic& diagnostic) {
            const bool drops = diagnostic.span && picks(*diagnostic.span);
            if (drops && diagnostic.severity == Severity::Error) --m_errorCount;
            return drops;
        });
    }

    /// In source order.
    std::vector<Diagnostic> take();

private:
    std::stop_token m_stop;
    std::vector<Diagnostic> m_diagnostics;
    std::set<std::pair<Once, std::uint64_t>> m_reported;
    Diagnostic m_discarded;
    std::uint32_t m_errorCount = 0;
    std::uint32_t m_discardedCount = 0;
    bool m_isMuted = false;
};

}  // namespace shaderscope::wgsl
