#include "core/source/relocate.h"

#include "core/base/ascii.h"
#include "core/source/hlsl_terms.h"

#include <charconv>

namespace shaderscope::source {
namespace {

/// Of "input.uv" or of dxc's "type.ConstantBuffer.Light".
std::string_view lastPart(std::string_view name) {
    return name.substr(name.rfind('.') + 1);
}

/// Of "material.albedo", "maps[0]" or "queue@count".
std::string_view firstPart(std::string_view name) {
    return name.substr(0, name.find_first_of(".[@"));
}

/// The number in `word` if the rest of it is `prefix`, in either case.
std::optional<std::uint32_t> numberAfter(std::string_view prefix, std::string_view word) {
    std::uint32_t number = 0;
    if (!lowerCased(word).starts_with(prefix)) return std::nullopt;
    const auto [end, error] = std::from_chars(word.data() + prefix.size(), word.data() + word.size(), number);
    return error == std::errc() && end == word.data() + word.size() ? std::optional(number) : std::nullopt;
}

/// Whether the declaration has a register with a number.
bool readRegister(const Declaration& declaration, Binding& binding) {
    const auto keyword = std::ranges::find(declaration.tail, "register", &Token::text);
    for (const Token& token : Tokens(keyword, declaration.tail.end())) {
        for (const std::string_view letter : {"t", "s", "b", "u"}) {
            if (!numberAfter(letter, token.text)) continue;
            // The members of a struct of handles follow on from its register, each in its own kind.
            if (binding.name == declaration.name->text) binding.registerClass = letter[0];
            return true;
        }
    }
    return false;
}

class Relocator {
public:
    Relocator(const Origin& origin, Reflection& reflection)
        : m_origin(origin), m_outline(origin.outline), m_reflection(reflection) {
        for (const Token& token : origin.unit.tokens) {
            if (token.isWord()) m_firstMentions.try_emplace(token.text, token.span);
        }
        for (const Declaration& outer : m_outline.declarations()) {
            if (outer.kind == Declaration::Kind::Function) continue;
            const bool located = mentions(outer.head, {"location"});
            if (located) m_located.insert(outer.name->span.offset);
            for (const Declaration& member : outer.members) {
                if (located || mentions(member.head, {"location"})) m_located.insert(member.name->span.offset);
                if (mentions(member.tail, {"packoffset"})) m_packed.insert(member.name->span.offset);
                m_members.try_emplace({outer.name->text, member.name->text}, member.name->span);
                m_members.try_emplace({"", member.name->text}, member.name->span);
            }
        }
        for (const Declaration& variable : m_outline.declarations()) {
            const Declaration* type =
                mentions(variable.head, {"location"}) ? m_outline.find(variable.typeName()) : nullptr;
            if (type == nullptr) continue;
            for (const Declaration& member : type->members) m_located.insert(member.name->span.offset);
        }
        if (origin.entry.function != nullptr) m_entrySpan = origin.entry.function->name->span;
    }

    void run() {
        m_reflection.compiledFrom = m_origin.language;
        if (m_origin.language == Language::Hlsl) restoreMatrices(m_reflection);
        for (Struct& structure : m_reflection.structs) relocateStruct(structure);
        std::vector<bool> compared(m_reflection.bindings.size());
        for (const Use& use : m_reflection.evidence.uses) {
            if (isComparison(use.kind)) compared[use.binding] = true;
        }
        for (std::size_t i = 0; i < compared.size(); ++i) relocateBinding(m_reflection.bindings[i], compared[i]);
        for (Override& constant : m_reflection.overrides) constant.span = spanOf(constant.name);
        for (EntryPoint& entryPoint : m_reflection.entryPoints) relocateEntryPoint(entryPoint);
        relocateEvidence(m_reflection.evidence);
    }

private:
    /// Its declaration, or else its first mention, or else the entry point, for what the compiler made up.
    [[nodiscard]] Span spanOf(std::string_view name) const {
        if (const Declaration* declaration = m_outline.find(name)) return declaration->name->span;
        if (const auto member = m_members.find({"", name}); member != m_members.end()) return member->second;
        const auto mention = m_firstMentions.find(name);
        return mention != m_firstMentions.end() ? mention->second : m_entrySpan;
    }

    [[nodiscard]] Span spanOfMember(std::string_view outer, std::string_view name) const {
        const auto found = m_members.find({outer, name});
        return found != m_members.end() ? found->second : spanOf(name);
    }

    bool restoreName(std::string& name, Span& span) const {
        const auto found = m_origin.draft.renamed.find(name);
        if (found == m_origin.draft.renamed.end()) return false;
        name = found->second.name;
        span = found->second.span;
        return true;
    }

    void relocateStruct(Struct& structure) const {
        const std::string_view name = lastPart(structure.name);
        for (Member& member : structure.members) {
            member.span = spanOfMember(name, member.name);
            member.offsetStated = m_packed.contains(member.span.offset);
        }
        const bool madeUp = !m_firstMentions.contains(name) && !structure.members.empty();
        structure.span = madeUp ? structure.members[0].span : spanOf(name);
    }

    void relocateBinding(Binding& binding, bool compared) const {
        const bool renamed = restoreName(binding.name, binding.span);
        const Declaration* declaration = m_outline.find(firstPart(binding.name));
        if (!renamed) {
            const bool madeUp = declaration == nullptr && binding.type;
            binding.span = madeUp ? m_reflection.structs[m_reflection.types[*binding.type].element].span
                                  : spanOf(firstPart(binding.name));
        }
        const bool isCounter = binding.name.contains('@');
        if (declaration == nullptr || isCounter ||
            (!mentions(declaration->head, {"binding", "push_constant"}) && !readRegister(*declaration, binding))) {
            // The compiler has no slot for what nothing uses, and writes 0.
            binding.slotAssigned = binding.used;
            if (!binding.used) binding.binding.reset();
        }
        // glslang gives HLSL's unbounded arrays a length.
        const bool unsized = declaration != nullptr && textAt(declaration->tail, 1) == "]";
        if (unsized && m_origin.language == Language::Hlsl) binding.count = 0;
        if (binding.declaration && !binding.combinedSampler) restateType(binding, declaration, compared);
    }

    static void restateType(Binding& binding, const Declaration* declaration, bool compared) {
        ResourceType& declared = binding.declaration->type;
        if (declared == ResourceType::Sampler && declaration != nullptr && declaration->type != nullptr) {
            // Use still decides in GLSL, which takes either kind of sampler for either job.
            if (binding.basis == Basis::Inferred && binding.resourceType) return;
            const bool compares = declaration->type->isAny({"SamplerComparisonState", "samplerShadow"});
            if (!compares && !declaration->type->isAny({"SamplerState", "sampler"})) return;
            binding.resourceType = compares ? ResourceType::ComparisonSampler : ResourceType::Sampler;
            binding.basis = Basis::Declared;
        } else if (declared == ResourceType::DepthTexture) {
            // Neither language can declare a depth texture. glslang marks some as such, and not always the right ones.
            declared = ResourceType::SampledTexture;
            binding.basis = compared ? Basis::Inferred : Basis::Declared;
            if (compared) return;
            binding.resourceType = declared;
            binding.sampledKind = SampledKind::Float;
        }
    }

    /// glslang names an HLSL input "parameter.member", and an output "@entryPointOutput.member".
    void relocateStageVariable(std::string& name, Span& span) const {
        if (restoreName(name, span)) return;
        const Declaration* function = m_origin.entry.function;
        if (m_origin.language == Language::Glsl || function == nullptr) {
            span = spanOf(name);
            return;
        }
        const bool isResult = name.starts_with('@');
        const Declaration* root = isResult ? function : function->member(firstPart(name));
        const bool isMember = name.contains('.');
        name = isResult && !isMember ? "" : std::string(lastPart(name));
        if (root == nullptr) {
            span = spanOf(name);
        } else {
            span = isMember ? spanOfMember(root->typeName(), name) : root->name->span;
        }
    }

    void relocateEntryPoint(EntryPoint& entryPoint) const {
        entryPoint.span = m_entrySpan;
        for (std::vector<StageVariable>* variables : {&entryPoint.inputs, &entryPoint.outputs}) {
            if (m_origin.language == Language::Hlsl && m_origin.entry.function != nullptr)
                readSemantics(m_outline, *m_origin.entry.function, *variables);
            for (StageVariable& variable : *variables) {
                relocateStageVariable(variable.name, variable.span);
                variable.locationAssigned = !m_located.contains(variable.span.offset);
            }
        }
        for (BuiltinVariable& variable : entryPoint.builtins) relocateStageVariable(variable.name, variable.span);
        for (WorkgroupVariable& variable : entryPoint.workgroupVariables) variable.span = spanOf(variable.name);
    }

    void relocatePlace(Place& place, std::string_view word, Span otherwise) const {
        const std::int64_t line = place.sourceLine ? place.sourceLine->line - m_origin.linesBeforeBody - 1 : -1;
        place = {.span = m_origin.unit.find(line, word).value_or(otherwise)};
    }

    void relocateEvidence(Evidence& evidence) const {
        for (Use& use : evidence.uses) {
            const Binding& binding = m_reflection.bindings[use.binding];
            relocatePlace(use.place, lastPart(binding.name), binding.span);
        }
        for (Restriction& restriction : evidence.restrictions) {
            restriction.place = {.span = m_reflection.bindings[restriction.binding].span};
        }
        for (Call& call : evidence.calls) {
            // The artist's entry point is called by a wrapper, which glslang marks with "@" and dxc with "src.".
            std::string& function = evidence.functions[call.function];
            function = lastPart(function.substr(function.starts_with('@') ? 1 : 0));
            const Declaration* entry = m_origin.entry.function;
            if (entry != nullptr && function == entry->name->text) call.caller.reset();
            if (!call.caller) call.place.sourceLine.reset();
            relocatePlace(call.place, function, m_entrySpan);
        }
        evidence.sources.clear();
    }

    const Origin& m_origin;
    const Outline& m_outline;
    Reflection& m_reflection;
    std::unordered_map<std::string_view, Span> m_firstMentions;
    /// By the name of their struct or block, and by no name.
    std::map<std::pair<std::string_view, std::string_view>, Span> m_members;
    std::set<std::uint32_t> m_located;  ///< Where the names are that the source gives a location.
    std::set<std::uint32_t> m_packed;   ///< Likewise for a `packoffset`.
    Span m_entrySpan;
};

}  // namespace

void relocate(const Origin& origin, Reflection& reflection) {
    Relocator(origin, reflection).run();
}

}  // namespace shaderscope::source
