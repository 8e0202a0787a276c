#include "core/wgsl/link/import_syntax.h"

#include "core/wgsl/support/limits.h"

namespace shaderscope::wgsl {
namespace {

/// Each function returns false once it has reported an error.
class ImportParser {
public:
    ImportParser(TokenCursor& cursor, Marks marks, Unit& unit, Reporter& reporter)
        : m_cursor(cursor), m_marks(marks), m_unit(unit), m_reporter(reporter) {}

    bool readStatement() {
        Path path;
        if (m_cursor.atWord("package") && !readAnchor(path)) return false;
        while (m_cursor.atWord("super") && (path.segments.empty() || path.segments[0] == "super")) {
            if (!readAnchor(path)) return false;
        }
        return readBranch(std::move(path)) &&
               (m_cursor.accept(TokenKind::Semicolon) || fail("';' at the end of the import"));
    }

    bool readDirective(Path path) {
        if (path.file.empty()) {
            do {
                if (!readBranch(path)) return false;
            } while (m_cursor.accept(TokenKind::Comma) && !m_cursor.atEnd());
        } else if (!(m_cursor.accept(TokenKind::PathSeparator) ? readBranch(std::move(path))
                                                               : readBinding(std::move(path)))) {
            return false;
        }
        m_cursor.accept(TokenKind::Semicolon);
        return m_cursor.atEnd() || fail("the end of the import");
    }

private:
    bool fail(std::string_view expected) {
        if (m_cursor.atEnd()) {
            m_reporter.error(m_cursor.spanSince(m_cursor.position() - std::min<std::size_t>(m_cursor.position(), 1)),
                             "expected {} after this", expected);
        } else {
            m_reporter.error(m_cursor.span(), "expected {}, found '{}'", expected, m_cursor.text());
        }
        m_unit.lacksText = true;
        return false;
    }

    [[nodiscard]] bool atIdentifier() const {
        constexpr auto kKeywords =
            std::to_array<std::string_view>({"as", "import", "package", "public", "self", "super"});
        return m_cursor.atName() && !std::ranges::contains(kKeywords, m_cursor.text());
    }

    bool readAnchor(Path& path) {
        path.segments.push_back(m_cursor.text());
        m_cursor.skip();
        return m_cursor.accept(TokenKind::PathSeparator) || fail("'::'");
    }

    bool readBranch(Path path) {
        return m_cursor.at(TokenKind::BraceOpen) ? readCollection(path) : readItem(std::move(path));
    }

    bool readCollection(const Path& path) {
        m_cursor.skip();
        do {
            if (!readItem(path)) return false;
        } while (m_cursor.accept(TokenKind::Comma) && !m_cursor.at(TokenKind::BraceClose));
        return m_cursor.accept(TokenKind::BraceClose) || fail("',' or '}' in the import");
    }

    bool readItem(Path path) {
        const std::size_t start = m_cursor.position();
        while (true) {
            const bool isWildcard = !path.segments.empty() && m_cursor.accept(TokenKind::Star);
            if (isWildcard) {
                path.span = m_cursor.spanSince(start);
                m_unit.imports.push_back({std::move(path), {}, m_marks});
                return true;
            }
            if (!atIdentifier()) return fail("a name to import");
            if (path.segments.size() == limits::kPathSegments)
                return fail(fmt::format("a path of at most {} names", limits::kPathSegments));
            path.segments.push_back(m_cursor.text());
            m_cursor.skip();
            if (!m_cursor.accept(TokenKind::PathSeparator)) break;
            if (m_cursor.at(TokenKind::BraceOpen)) return readCollection(path);
        }
        path.span = m_cursor.spanSince(start);
        return readBinding(std::move(path));
    }

    bool readBinding(Path path) {
        // The oldest form lists items behind the module: #import a::b c, d
        if (path.isDirective && atIdentifier() && !m_isListing) {
            m_isListing = true;
            do {
                if (!readItem(path)) return false;
            } while (m_cursor.accept(TokenKind::Comma));
            return true;
        }
        std::string_view name = path.segments.empty() ? std::string_view() : path.segments.back();
        if (m_cursor.acceptWord("as")) {
            if (!atIdentifier()) return fail("a name after 'as'");
            name = m_cursor.text();
            m_cursor.skip();
        }
        m_unit.imports.push_back({std::move(path), name, m_marks});
        return true;
    }

    TokenCursor& m_cursor;
    Marks m_marks;
    Unit& m_unit;
    Reporter& m_reporter;
    bool m_isListing = false;
};

}  // namespace

void readImportStatement(TokenCursor& cursor, Marks marks, Unit& unit, Reporter& reporter) {
    if (ImportParser(cursor, marks, unit, reporter).readStatement()) return;
    const auto startsNext = [&] {
        return isKeyword(cursor.peek().kind()) || cursor.at(TokenKind::At) || cursor.atWord("import");
    };
    while (!cursor.atEnd() && !startsNext() && cursor.take().kind() != TokenKind::Semicolon) {
    }
}

void readImportDirective(TokenCursor cursor, Path start, Unit& unit, Reporter& reporter) {
    ImportParser(cursor, {}, unit, reporter).readDirective(std::move(start));
}

}  // namespace shaderscope::wgsl
