#include "core/wgsl/check/expressions/builtin_calls.h"

#include "core/wgsl/builtins/overload.h"
#include "core/wgsl/check/expressions/buffer_views.h"
#include "core/wgsl/check/expressions/builtin_arguments.h"
#include "core/wgsl/check/expressions/calls.h"
#include "core/wgsl/check/expressions/conversion.h"
#include "core/wgsl/check/expressions/memory_use.h"

#include <fmt/format.h>

#include <algorithm>

namespace shaderscope::wgsl {
namespace {

UseKind useKindOf(Builtin builtin) {
    switch (builtin) {
    case Builtin::TextureLoad: return UseKind::Fetch;
    case Builtin::TextureStore:
    case Builtin::AtomicStore: return UseKind::Write;
    case Builtin::TextureGather: return UseKind::Gather;
    case Builtin::TextureGatherCompare: return UseKind::GatherCompare;
    case Builtin::TextureSampleCompare:
    case Builtin::TextureSampleCompareLevel: return UseKind::Compare;
    case Builtin::RayQueryInitialize:
    case Builtin::AtomicLoad:
    case Builtin::WorkgroupUniformLoad: return UseKind::Read;
    default:
        if (builtin < Builtin::TextureLoad || builtin >= Builtin::ArrayLength) return UseKind::Query;
        return builtin < Builtin::TextureAtomicMin ? UseKind::Sample : UseKind::Atomic;
    }
}

/// One call, from finding its overload to its value.
class BuiltinCall {
public:
    BuiltinCall(Context& cx, ExprId call, const Operand& callee, std::span<Operand> arguments)
        : m_cx(cx),
          m_call(call),
          m_callee(callee),
          m_arguments(arguments),
          m_info(infoOf(static_cast<Builtin>(callee.word.value))),
          m_builtin(m_info.id),
          m_phase(m_info.traits.has(BuiltinTrait::Const) ? phaseOf(arguments) : Phase::Runtime) {}

    Operand check() {
        m_cx.module.exprs[m_call].callee = Callee::Builtin;
        m_cx.module.exprs[m_call].builtin = m_builtin;
        if (!m_info.traits.has(BuiltinTrait::Const)) noteEffects();
        if (std::ranges::any_of(m_arguments, &Operand::isError)) return {};
        const std::optional<Overload> overload =
            m_info.signature.result != TypeId::Error ? matchGeneric() : matchBySubject();
        if (!overload) return {};

        for (std::size_t i = 0; i < m_arguments.size(); ++i) convert(m_cx, m_arguments[i], overload->parameters.at(i));
        if (isBufferView(m_builtin)) return checkBufferView(m_cx, m_call, overload->result, m_arguments);
        // Bits are folded in words of 32, so a wider value is left unknown.
        const auto isWide = [](TypeId type) { return isNumeric(type) && kWideScalars.has(scalarOf(type)); };
        const bool canFold =
            m_phase != Phase::Runtime && allKnown(m_arguments) &&
            (m_builtin < kFirstBitsBuiltin || !(isWide(overload->parameters[0]) || isWide(overload->result)));
        if (!checkArgumentValues(m_cx, m_builtin, *overload, m_arguments) || !canFold) {
            return makeValue(overload->result, m_phase);
        }
        std::array<Constant, kMostBuiltinParameters> values;
        std::ranges::transform(m_arguments, values.begin(), &Operand::constant);
        const Folded folded =
            foldBuiltin(m_cx.constants, m_builtin, std::span(values).first(m_arguments.size()), overload->result);
        // wgpu leaves a bitcast to the GPU, and engines make their infinities that way.
        if (!folded.problem.empty() && m_builtin == Builtin::Bitcast && m_cx.tree.target == Target::Wgpu)
            return makeValue(overload->result, Phase::Runtime);
        return foldedOperand(m_cx, m_call, overload->result, m_phase, folded);
    }

private:
    // Done before the arguments are judged, so that a slip in the coordinates does not unpair texture and sampler.
    void noteEffects() {
        const TokenId token = m_cx.tree.exprs[m_callee.expr].token;
        StageSet allowed;
        if (m_info.traits.has(BuiltinTrait::Derivative)) allowed = {Stage::Fragment};
        if (m_info.traits.has(BuiltinTrait::Barrier)) allowed = {Stage::Compute};
        if (m_info.traits.has(BuiltinTrait::Subgroup)) {
            allowed = {Stage::Fragment, Stage::Compute};
            m_cx.requireExtension(Extension::Subgroups, token);
        }
        if (!allowed.empty()) {
            m_cx.module.stageLimits.push_back({token, allowed});
            noteUniformityNeed(m_cx, uniformArgumentOf(m_builtin).has_value());
        }
        if (m_builtin >= kFirstPointerBuiltin && !isRayQuery(m_builtin)) {
            if (!m_arguments.empty() && m_cx.types[m_arguments[0].type].kind == TypeKind::Pointer) {
                noteMemoryUse(m_cx, m_arguments[0], useKindOf(m_builtin), m_builtin);
            }
        } else if (m_builtin >= kFirstTextureBuiltin) {
            noteTextureUse();
        }
    }

    void noteTextureUse() {
        ResourceUse use{.kind = useKindOf(m_builtin), .builtin = m_builtin, .place = m_call};
        for (const Operand& argument : m_arguments) {
            const Type& type = m_cx.types[argument.type];
            if (type.kind != TypeKind::Handle) continue;
            (type.handle > HandleClass::ComparisonSampler ? use.root : use.sampler) = argument.root;
            if (type.handle == HandleClass::Storage && use.kind == UseKind::Fetch) use.kind = UseKind::Read;
        }
        if (use.root != DeclId::None) m_cx.module.uses.push_back(use);
    }

    std::optional<Overload> matchGeneric() {
        std::array<TypeId, kMostBuiltinParameters> storage{};
        if (m_arguments.size() == m_info.signature.parameterCount) {
            std::ranges::transform(m_arguments, storage.begin(), &Operand::type);
            const auto types = std::span(storage).first(m_arguments.size());
            for (const Signature* signature : {&m_info.signature, &m_info.alternative}) {
                if (auto overload = matchSignature(m_cx.types, *signature, types, m_phase == Phase::Const))
                    return overload;
            }
        }
        reportNoSignature();
        return std::nullopt;
    }

    [[gnu::cold]] void reportNoSignature() {
        std::vector<std::string> given;
        for (const Operand& argument : m_arguments.first(std::min(m_arguments.size(), kMostBuiltinParameters)))
            given.push_back(m_cx.spell(argument.type));
        Diagnostic& error = m_arguments.size() == m_info.signature.parameterCount
                                ? m_cx.error(m_call, "'{}' cannot take ({})", m_info.name, fmt::join(given, ", "))
                                : reportCount(counted(m_info.signature.parameterCount, "argument"));
        for (const Signature* signature : {&m_info.signature, &m_info.alternative}) {
            if (signature->result != TypeId::Error)
                error.notes.push_back(
                    {.message = "it takes " + describeSignature(m_cx.types, m_info.name, *signature)});
        }
        if (m_builtin == Builtin::Atan && m_arguments.size() == 2)
            error.notes.push_back({.message = "the form with two arguments is atan2(y, x)"});
        if (m_arguments.size() == m_info.signature.parameterCount) suggestConversions(error);
    }

    // GLSL and HLSL widen scalars to vectors, and integers to floats, by themselves.
    void suggestConversions(Diagnostic& error) {
        const auto widest = std::ranges::max_element(m_arguments, {}, [&](const Operand& argument) {
            return isNumeric(argument.type) ? std::pair(rowsOf(argument.type), !m_cx.types[argument.type].isAbstract())
                                            : std::pair(0U, false);
        });
        if (widest == m_arguments.end() || !isNumeric(widest->type) || isMatrix(widest->type)) return;
        for (const TypeId common : {widest->type, numericType(Scalar::F32, shapeOf(widest->type))}) {
            std::array<TypeId, kMostBuiltinParameters> types{};
            types.fill(common);
            if (!matchSignature(m_cx.types, m_info.signature, std::span(types).first(m_arguments.size()), false))
                continue;
            const std::size_t earlierNotes = error.notes.size();
            for (const Operand& argument : m_arguments) {
                if (!m_cx.types.converts(argument.type, common)) suggestConversion(m_cx, error, argument, common);
            }
            // A fix for just one of several arguments would leave the error standing.
            if (error.notes.size() > earlierNotes + 1) error.fix.reset();
            return;
        }
    }

    Diagnostic& reportCount(std::string_view expected) {
        return m_cx.error(m_call, "'{}' takes {}, but gets {}", m_info.name, expected, m_arguments.size());
    }

    // For the builtins whose whole parameter list follows from one texture, pointer or template argument.
    std::optional<Overload> matchBySubject() {
        if (takesTemplateArgument(m_builtin) && m_callee.type == TypeId::Void) {
            m_cx.error(m_callee.expr, "'{0}' needs the type to give, as in {0}<u32>(...)", m_info.name);
            return std::nullopt;
        }
        if (m_arguments.empty()) {
            reportCount(describeSubject(m_builtin));
            return std::nullopt;
        }
        const bool componentFirst = m_builtin == Builtin::TextureGather && m_arguments.size() > 1 &&
                                    !m_cx.types[m_arguments[0].type].isTexture();
        const Operand& subject = m_arguments[componentFirst ? 1 : 0];
        std::optional<Overload> overload;
        if (m_builtin == Builtin::Bitcast) {
            overload = bitcastOverload(m_cx.types, subject.type, m_callee.type);
        } else {
            overload = m_builtin >= kFirstPointerBuiltin
                           ? pointerOverload(m_cx.types, m_builtin, subject.type, m_callee.type)
                           : textureOverload(m_cx.types, m_builtin, subject.type);
        }
        if (!overload) reportWrongSubject(subject);
        return overload && bindArguments(*overload) ? overload : std::nullopt;
    }

    [[gnu::cold]] void reportWrongSubject(const Operand& subject) {
        if (m_builtin == Builtin::Bitcast) {
            m_cx.error(
                m_call,
                "{} cannot be bitcast to {}: both must be numbers or vectors of numbers, of the same size in bytes",
                m_cx.spell(subject.type), m_cx.spell(m_callee.type));
            return;
        }
        Diagnostic& error =
            m_cx.error(subject.expr, "'{}' needs {}, but '{}' is {}", m_info.name, describeSubject(m_builtin),
                       m_cx.tree.quote(subject.expr), m_cx.spell(subject.type));
        if (m_builtin >= kFirstPointerBuiltin)
            suggestConversion(m_cx, error, subject, m_cx.types.pointer(subject.space, subject.type, subject.access));
    }

    // Replaces the overload's parameters with the types that the arguments convert to.
    bool bindArguments(Overload& overload) {
        const Overload declared = overload;
        const auto explain = [&](Diagnostic& error) {
            error.notes.push_back({.message = "here it takes " + describeOverload(m_cx.types, m_info.name, declared)});
            return false;
        };
        const std::size_t least = overload.count - (overload.lastIsOptional ? 1U : 0U);
        if (m_arguments.size() < least || m_arguments.size() > overload.count) {
            return explain(reportCount((overload.lastIsOptional ? fmt::format("{} or ", least) : "") +
                                       counted(overload.count, "argument")));
        }
        for (std::size_t i = 0; i < m_arguments.size(); ++i) {
            const Operand& argument = m_arguments[i];
            const TypeId parameter = declared.parameters.at(i);
            overload.parameters.at(i) = bindArgument(m_cx.types, argument.type, parameter);
            if (overload.parameters.at(i) != TypeId::Error) continue;
            Diagnostic& error = m_cx.error(argument.expr, "the '{}' argument of '{}' must be {}, but '{}' is {}",
                                           kParameterRoleNames.at(indexOf(declared.roles.at(i))), m_info.name,
                                           describeParameter(m_cx.types, parameter), m_cx.tree.quote(argument.expr),
                                           m_cx.spell(argument.type));
            suggestConversion(m_cx, error, argument,
                              parameter < pattern::kIndex
                                  ? parameter
                                  : offsetId(TypeId::I32, indexOf(parameter) - indexOf(pattern::kIndex)));
            return explain(error);
        }
        return true;
    }

    Context& m_cx;
    ExprId m_call;
    const Operand& m_callee;
    std::span<Operand> m_arguments;
    const BuiltinInfo& m_info;
    Builtin m_builtin;
    Phase m_phase;
};

}  // namespace

Operand checkBuiltinCall(Context& cx, ExprId call, const Operand& callee, std::span<Operand> arguments) {
    return BuiltinCall(cx, call, callee, arguments).check();
}

}  // namespace shaderscope::wgsl
