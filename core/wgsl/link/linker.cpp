#include "core/wgsl/link/linker.h"

#include "core/wgsl/link/name_resolver.h"

namespace shaderscope::wgsl {
namespace {

void joinTokens(TokenList& list, std::deque<Unit>& units) {
    list.moduleStarts.clear();
    for (const Unit& unit : units) {
        list.moduleStarts.push_back(list.tokens.next());
        for (const Token token : unit.tokens) list.tokens.add(token);
        for (std::uint32_t i = 0; i < TokenList::kLookahead; ++i)
            list.tokens.add({TokenKind::End, unit.texts[0].end(), 0});
    }
}

void distributeGlobals(const SyntaxTree& tree, std::deque<Unit>& units) {
    const List<TokenId>& starts = tree.tokens.moduleStarts;
    for (const GlobalId id : tree.globals.ids()) {
        const auto after = std::ranges::upper_bound(starts, tree.declOf(id).token);
        units[static_cast<std::size_t>(after - starts.begin() - 1)].globals.push_back(id);
    }
}

/// Follows the mentions from the main module's declarations, and drops the declarations that none leads to.
class Pruner {
public:
    Pruner(SyntaxTree& tree, NameResolver& resolver, Arena* arena)
        : m_tree(tree),
          m_resolver(resolver),
          m_arena(arena),
          m_isKept(tree.globals.size()),
          m_isResolved(tree.tokens.names.size()) {}

    void run(Unit& main) {
        for (const GlobalId id : main.globals) keep(id);
        open(main);
        for (const Import& import : main.imports) {
            if (import.marks.visibility == Visibility::Public && !import.name.empty()) expose(main, import);
        }
        // NOLINTNEXTLINE(modernize-loop-convert): the list grows on the way.
        for (std::size_t i = 0; i < m_kept.size(); ++i) follow(m_kept[i]);

        Table<GlobalId, Global> kept(m_arena);
        kept.reserve(m_kept.size());
        for (const GlobalId id : m_tree.globals.ids()) {
            if (m_isKept[indexOf(id)]) kept.add(m_tree.globals[id]);
        }
        m_tree.globals = std::move(kept);
    }

private:
    void keep(GlobalId id) {
        if (m_isKept[indexOf(id)]) return;
        m_isKept[indexOf(id)] = true;
        m_kept.push_back(id);
    }

    // Using anything of a module brings its assertions along.
    void open(Unit& unit) {
        unit.isUsed = true;
        if (!m_opened.insert(&unit).second) return;
        m_resolver.checkUnit(unit);
        for (const GlobalId id : unit.globals) {
            if (m_tree.declOf(id).kind == DeclKind::ConstAssert) keep(id);
        }
    }

    // The host knows it by the name that the main module gives it.
    void expose(Unit& main, const Import& import) {
        const GlobalId id = m_resolver.resolveImport(main, import).global;
        if (id == GlobalId::None) return;
        keep(id);
        m_tree.exposedNames.try_emplace(m_tree.globals[id].decl, import.name);
    }

    void follow(GlobalId id) {
        Unit& unit = m_resolver.unitOf(id);
        open(unit);
        for (const TokenId mention : m_tree.globals[id].mentions.of(m_tree.mentions)) {
            const NameId name = m_tree.tokens.name(mention);
            if (m_isResolved[indexOf(name)]) continue;
            m_isResolved[indexOf(name)] = true;
            const auto [target, isReported] = m_resolver.resolve(unit, mention);
            if (isReported) m_tree.excusedNames[name] = 1;
            if (target == GlobalId::None) continue;
            if (!m_isKept[indexOf(target)]) m_resolver.checkHostCanReach(target, mention);
            keep(target);
            if (m_tree.declOf(target).name == name) continue;
            m_tree.importedNames.push_back({name, m_tree.declOf(target).name});
            if (unit.isMain && !unit.qualifiedNames.contains(name))
                m_tree.mainImports.push_back({m_tree.tokens.text(mention), m_tree.globals[target].decl});
        }
    }

    SyntaxTree& m_tree;
    NameResolver& m_resolver;
    Arena* m_arena;
    std::vector<bool> m_isKept;
    std::vector<bool> m_isResolved;
    std::vector<GlobalId> m_kept;
    std::set<const Unit*> m_opened;
};

// A file that was read only in case it was needed has no say.
void dropDiagnosticsOfUnusedUnits(const std::deque<Unit>& units, Reporter& reporter) {
    std::map<std::uint32_t, bool> isUsedFrom;
    for (const Unit& unit : units) {
        for (const Span text : unit.texts) isUsedFrom[text.offset] = unit.isUsed;
    }
    reporter.dropIf([&](Span span) { return !std::prev(isUsedFrom.upper_bound(span.offset))->second; });
}

void describeSwitches(const std::deque<Unit>& units, const Switches& switches, Composition& composition) {
    std::map<std::string_view, Switch> byName;
    for (const Unit& unit : units) {
        if (!unit.isUsed) continue;
        for (const Switch& used : unit.switchUses.switches)
            byName.try_emplace(used.name, used).first->second.takesValue |= used.takesValue;
        composition.inactive.append_range(unit.switchUses.inactive);
    }
    std::ranges::sort(composition.inactive, {}, &Span::offset);
    for (const auto& [name, used] : byName) {
        if (used.takesValue || !switches.isInternal(name)) composition.switches.push_back(used);
    }
}

}  // namespace

SyntaxTree link(TokenList& list, const LinkInput& input, const Options& options, Composition& composition, Arena* arena,
                Reporter& reporter) {
    SourceFiles files(list, arena, reporter, input.files, input.name);
    Packages packages(files, options.includeFolders);
    Switches switches(options.defines, reporter);
    const LinkContext cx{list, reporter, files, packages, switches};
    UnitLoader loader(cx);
    loader.loadAll();
    std::deque<Unit>& units = loader.units();
    joinTokens(list, units);

    const bool isForWgpu = input.isWesl || units.front().hasBevyDirectives;
    SyntaxTree tree = parse(list, options.target.value_or(isForWgpu ? Target::Wgpu : Target::WebGpu), arena, reporter);
    for (const auto& [name, value] : switches.values()) tree.switchesOn.emplace(name);
    distributeGlobals(tree, units);
    NameResolver resolver(cx, loader, tree);
    Pruner(tree, resolver, arena).run(units.front());

    dropDiagnosticsOfUnusedUnits(units, reporter);
    describeSwitches(units, switches, composition);
    composition.files = files.takeFiles();
    return tree;
}

}  // namespace shaderscope::wgsl
