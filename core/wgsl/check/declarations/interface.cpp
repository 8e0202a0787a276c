#include "core/wgsl/check/declarations/interface.h"

#include "core/reflection/entry_point.h"
#include "core/reflection/names.h"
#include "core/wgsl/check/declarations/builtin_values.h"

#include <algorithm>
#include <utility>

namespace shaderscope::wgsl {
namespace {

bool isIntegral(TypeId type) {
    return isNumeric(type) && kIntegers.has(scalarOf(type));
}

std::string describeItem(const Context& cx, DeclId id) {
    return cx.tree.decls[id].kind == DeclKind::Result ? "the return value" : fmt::format("'{}'", cx.tree.nameOf(id));
}

Span spanOfItem(const Context& cx, DeclId id) {
    return cx.tree.decls[id].kind == DeclKind::Result ? cx.tree.span(cx.tree.decls[id].type) : cx.tree.span(id);
}

void checkBuiltinType(Context& cx, DeclId id, BuiltinValue value) {
    constexpr std::uint32_t kMostClipDistances = 8;
    const BuiltinValueInfo info = infoOf(value);
    if (info.extension)
        cx.requireExtension(*info.extension, offsetId(cx.tree.attribute(id, AttributeKind::Builtin)->name, 2));
    const TypeId given = cx.module.decls[id].type;
    const Type& type = cx.types[given];
    const bool isClip = value == BuiltinValue::ClipDistances;
    const bool fitsClip = type.kind == TypeKind::Array && type.element == info.type && type.isConstructible() &&
                          type.count <= kMostClipDistances;
    if (given == TypeId::Error || (isClip ? fitsClip : given == info.type)) return;
    const ExprId at = cx.tree.decls[id].type;
    Diagnostic& error = cx.error(at, "@builtin({}) is {}, not {}", kBuiltinValueNames.at(indexOf(value)),
                                 isClip ? "an array of up to 8 f32" : cx.spell(info.type), cx.spell(given));
    if (!isClip) error.fix = Fix{cx.tree.span(at), cx.spell(info.type)};
}

void checkInterpolation(Context& cx, DeclId id, const Attribute& attribute) {
    const bool isFlat = attribute.words[0] == indexOf(Interpolation::Flat);
    const bool picksVertex = attribute.words[1] >= indexOf(Sampling::First);
    if (!cx.tree.decls[id].attributeKinds.has(AttributeKind::Location)) {
        cx.error(attribute, "@interpolate needs a @location beside it");
    } else if (!isFlat && isIntegral(cx.module.decls[id].type)) {
        cx.error(attribute, "integers cannot be interpolated; write @interpolate(flat)");
    } else if (attribute.words[1] != Attribute::kNoWord && isFlat != picksVertex) {
        cx.error(offsetId(attribute.name, 4), "the sampling for {} interpolation is {}",
                 kInterpolationNames.at(attribute.words[0]), isFlat ? "first or either" : "center, centroid or sample");
    }
}

void reportSharedLocation(Context& cx, DeclId first, DeclId second) {
    cx.pointTo(cx.error(*cx.tree.attribute(second, AttributeKind::Location), "@location({}) is already taken by '{}'",
                        cx.module.attributeValue(second, AttributeKind::Location).value_or(0), cx.tree.nameOf(first)),
               first);
}

void checkBlendSources(Context& cx, DeclId structure, std::span<const std::pair<std::uint32_t, DeclId>> located) {
    std::uint32_t sources = 0;
    for (const auto& [location, member] : located) {
        const auto source = cx.module.attributeValue(member, AttributeKind::BlendSrc);
        if (!source && cx.tree.decls[member].attributeKinds.has(AttributeKind::BlendSrc)) return;
        if (source && location == 0) sources |= 1U << *source;
    }
    if (located.size() != 2 || sources != 3) {
        cx.error(structure,
                 "with @blend_src, {} must have exactly two members with a location: '@location(0) @blend_src(0)' and "
                 "'@location(0) @blend_src(1)'",
                 cx.tree.nameOf(structure));
        return;
    }
    const TypeId first = cx.module.decls[located[0].second].type;
    const TypeId second = cx.module.decls[located[1].second].type;
    if (first != second && first != TypeId::Error && second != TypeId::Error) {
        cx.error(cx.tree.decls[located[1].second].type,
                 "both @blend_src outputs must have the same type, and the first is {}", cx.spell(first));
    }
}

/// All the inputs of one entry point, or all its outputs.
class InterfaceSide {
public:
    InterfaceSide(Context& cx, Stage stage, bool isOutput)
        : m_cx(cx), m_stage(stage), m_isOutput(isOutput), m_locations(cx.module.arena) {
        m_builtins.fill(DeclId::None);
    }

    void add(DeclId id) {
        const TypeId type = m_cx.module.decls[id].type;
        const bool isStruct = m_cx.types.isDeclaredStruct(type);
        const bool hasLostMembers = isStruct && m_cx.tree.decls[m_cx.types.structOf(type).decl].isBroken;
        m_isCertain = m_isCertain && type != TypeId::Error && !hasLostMembers && !m_cx.tree.decls[id].isBroken;
        // An attribute on a struct was reported with its type.
        if (isStruct && !m_cx.tree.decls[id].attributeKinds.empty()) {
            m_isCertain = false;
            return;
        }
        m_cx.module.forEachInterfaceItem(id, [&](DeclId item) { addItem(item, id); });
    }

    [[nodiscard]] bool lacksPosition() const {
        return m_isCertain && m_builtins[indexOf(BuiltinValue::Position)] == DeclId::None;
    }

private:
    [[nodiscard]] std::string_view direction() const { return m_isOutput ? "output" : "input"; }

    void addItem(DeclId id, DeclId holder) {
        const Decl& decl = m_cx.tree.decls[id];
        const std::optional<BuiltinValue> builtin = m_cx.module.builtinValueOf(id);
        const bool hasLocation = decl.attributeKinds.has(AttributeKind::Location);
        if (decl.isBroken || (m_cx.module.decls[id].type == TypeId::Error && !hasLocation && !builtin)) {
            m_isCertain = false;
        } else if (builtin.has_value() == hasLocation) {
            m_isCertain = false;
            if (hasLocation) {
                report(id, spanOfItem(m_cx, id),
                       fmt::format("{} cannot have both @location and @builtin", describeItem(m_cx, id)));
            } else if (m_cx.types[m_cx.module.decls[id].type].kind == TypeKind::Struct) {
                report(id, spanOfItem(m_cx, id),
                       fmt::format("{} is a struct inside a struct, which an entry point's {} cannot be",
                                   describeItem(m_cx, id), direction()));
            } else {
                report(id, spanOfItem(m_cx, id),
                       fmt::format("{} is an {} of an entry point, so it needs @location or @builtin",
                                   describeItem(m_cx, id), direction()));
            }
        } else if (builtin) {
            addBuiltin(id, *builtin);
        } else {
            addLocation(id, holder);
        }
    }

    void addBuiltin(DeclId id, BuiltinValue value) {
        const BuiltinValueInfo info = infoOf(value);
        const auto at = [&] {
            return m_cx.tree.span(offsetId(m_cx.tree.attribute(id, AttributeKind::Builtin)->name, 2));
        };
        const std::string_view name = kBuiltinValueNames.at(indexOf(value));
        if (!(m_isOutput ? info.outputOf : info.inputOf).has(m_stage)) {
            const bool isInput = !info.inputOf.empty();
            report(id, at(),
                   fmt::format("@builtin({}) is not a {} {}; it is a {} {}", name, shaderscope::nameOf(m_stage),
                               direction(), shaderscope::nameOf((isInput ? info.inputOf : info.outputOf).first()),
                               isInput ? "input" : "output"));
        } else if (std::exchange(m_builtins.at(indexOf(value)), id) != DeclId::None) {
            report(id, at(), fmt::format("@builtin({}) is an {} twice", name, direction()));
        }
    }

    void addLocation(DeclId id, DeclId holder) {
        const EnumSet<AttributeKind> kinds = m_cx.tree.decls[id].attributeKinds;
        const auto at = [&](AttributeKind kind) { return m_cx.tree.span(*m_cx.tree.attribute(id, kind)); };
        const bool crossesStages = m_isOutput == (m_stage == Stage::Vertex);
        if (m_stage == Stage::Compute) {
            report(id, at(AttributeKind::Location),
                   "a compute shader has no @location inputs or outputs; it reads and writes buffers");
        } else if (kinds.has(AttributeKind::BlendSrc) && (!m_isOutput || m_stage != Stage::Fragment)) {
            report(id, at(AttributeKind::BlendSrc), "@blend_src is only for a fragment shader's outputs");
        } else if (crossesStages && isIntegral(m_cx.module.decls[id].type) && !kinds.has(AttributeKind::Interpolate)) {
            const Span location = at(AttributeKind::Location);
            report(id, spanOfItem(m_cx, id),
                   fmt::format("{} is an integer that passes between stages, so it needs @interpolate(flat)",
                               describeItem(m_cx, id)))
                .fix = Fix{{location.offset, 0}, "@interpolate(flat) "};
        }
        // Clashes within one struct were reported with the struct, and there is only one result.
        const auto location = m_cx.module.attributeValue(id, AttributeKind::Location);
        if (m_isOutput || !location || m_cx.tree.declOf(m_cx.global).childCount == 1) return;
        const auto [earlier, isNew] = m_locations.try_emplace(*location, id, holder);
        if (!isNew && earlier->second.second != holder) reportSharedLocation(m_cx, earlier->second.first, id);
    }

    // A member that several entry points share is reported once.
    Diagnostic& report(DeclId item, Span at, std::string message) {
        if (!m_cx.isFirstReport(Once::Declaration, item)) return m_cx.reporter.discard();
        Diagnostic& error = m_cx.reporter.add({.span = at, .message = std::move(message)});
        if (m_cx.tree.decls[item].kind != DeclKind::Member) return error;
        error.notes.push_back({m_cx.tree.span(m_cx.tree.globals[m_cx.global].decl),
                               fmt::format("it is an {} of '{}'", direction(), m_cx.tree.nameOf(m_cx.global))});
        return error;
    }

    Context& m_cx;
    Stage m_stage;
    bool m_isOutput;
    bool m_isCertain = true;  ///< No error hides an item.
    std::array<DeclId, kBuiltinValueNames.size()> m_builtins{};
    Map<std::uint32_t, std::pair<DeclId, DeclId>> m_locations;  ///< The item, and the parameter that holds it.
};

}  // namespace

void checkInterfaceAttributes(Context& cx, DeclId id) {
    const Decl& decl = cx.tree.decls[id];
    if (decl.attributeKinds.empty() || decl.isBroken) return;
    const TypeId type = cx.module.decls[id].type;
    const std::optional<BuiltinValue> builtin = cx.module.builtinValueOf(id);
    const bool hasLocation = decl.attributeKinds.has(AttributeKind::Location);
    if (builtin) checkBuiltinType(cx, id, *builtin);
    if (hasLocation && type != TypeId::Error &&
        (!isNumeric(type) || isMatrix(type) || scalarOf(type) == Scalar::Bool)) {
        cx.error(decl.type, "a @location holds a number or a vector of numbers, not {}", cx.spell(type));
    }
    if (const Attribute* attribute = cx.tree.attribute(id, AttributeKind::Interpolate))
        checkInterpolation(cx, id, *attribute);
    if (const Attribute* attribute = cx.tree.attribute(id, AttributeKind::Invariant);
        attribute != nullptr && builtin != BuiltinValue::Position) {
        cx.error(*attribute, "@invariant is only for @builtin(position)");
    }
    if (const Attribute* attribute = cx.tree.attribute(id, AttributeKind::BlendSrc)) {
        cx.requireExtension(Extension::DualSourceBlending, attribute->name);
        if (!hasLocation) cx.error(*attribute, "@blend_src needs @location(0) beside it");
    }
}

void checkMemberLocations(Context& cx, DeclId structure) {
    List<std::pair<std::uint32_t, DeclId>> located(cx.module.arena);
    bool blends = false;
    for (const DeclId member : cx.tree.children(structure)) {
        const Decl& decl = cx.tree.decls[member];
        if (!decl.attributeKinds.has(AttributeKind::Location)) continue;
        const auto location = cx.module.attributeValue(member, AttributeKind::Location);
        if (!location || decl.isBroken) return;
        if (located.empty()) located.reserve(cx.tree.decls[structure].childCount);
        located.push_back({*location, member});
        blends |= decl.attributeKinds.has(AttributeKind::BlendSrc);
    }
    if (blends) {
        checkBlendSources(cx, structure, located);
        return;
    }
    std::ranges::sort(located);
    for (std::size_t i = 1; i < located.size(); ++i) {
        if (located[i].first == located[i - 1].first)
            reportSharedLocation(cx, located[i - 1].second, located[i].second);
    }
}

void checkEntryPointInterface(Context& cx, Stage stage) {
    const Global& global = cx.tree.globals[cx.global];
    std::size_t members = 0;
    for (const DeclId id : cx.tree.signatureOf(global)) {
        const TypeId type = cx.module.decls[id].type;
        if (cx.types.isDeclaredStruct(type)) members += cx.types.membersOf(type).size();
    }
    if (!cx.mayList(cx.global, members) || cx.tree.decls[global.decl].isBroken) return;

    InterfaceSide inputs(cx, stage, false);
    for (const DeclId parameter : cx.tree.children(global.decl)) inputs.add(parameter);
    if (stage == Stage::Compute && global.result != DeclId::None) {
        cx.error(cx.tree.decls[global.result].type,
                 "a compute shader returns nothing; it writes to buffers and textures");
        return;
    }
    InterfaceSide outputs(cx, stage, true);
    if (global.result != DeclId::None) outputs.add(global.result);
    if (stage == Stage::Vertex && outputs.lacksPosition()) {
        cx.error(global.decl, "the vertex shader '{}' must return a @builtin(position), alone or in a struct",
                 cx.tree.nameOf(global.decl));
    }
}

}  // namespace shaderscope::wgsl
