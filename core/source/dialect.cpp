#include "core/source/dialect.h"

#include "core/source/preprocessor.h"
#include "core/source/struct_samplers.h"

#include <fmt/core.h>

namespace shaderscope::source {
namespace {

/// Vulkan made types of words that OpenGL leaves free, as in `sampler2D sampler`, or keeps for its older functions.
void freeVulkanKeywords(const Unit& unit, const Outline& outline, bool es, Draft& draft) {
    constexpr std::string_view kWords[][2] = {{"sampler", ""},
                                              {"samplerShadow", ""},
                                              {"texture2DArray", ""},
                                              {"textureBuffer", ""},
                                              {"texture1D", "texture"},
                                              {"texture2D", "texture"},
                                              {"texture3D", "texture"},
                                              {"textureCube", "texture"},
                                              {"texture2DLod", "textureLod"},
                                              {"texture3DLod", "textureLod"},
                                              {"textureCubeLod", "textureLod"},
                                              {"texture2DProj", "textureProj"}};
    const Tokens tokens = unit.tokens;
    for (const auto& [word, newer] : kWords) {
        const auto first = std::ranges::find(tokens, word, &Token::text);
        const auto declares = [&](const Token& type, const Token& name) {
            return type.text == first->text && name.isWord();
        };
        if (first == tokens.end() || std::adjacent_find(first, tokens.end(), declares) != tokens.end()) continue;
        const bool called = first + 1 != tokens.end() && first[1].text == "(" && outline.find(word) == nullptr;
        if (called && (es || newer.empty())) continue;
        const std::string other = called ? std::string(newer) : fmt::format("{}_gl", word);
        if (!called) draft.renamed[other] = {std::string(word), first->span};
        draft.preamble += fmt::format("#define {} {}\n", word, other);
    }
}

void declareFragColor(Tokens tokens, Edits& edits, Draft& draft) {
    for (const Token& token : tokens) {
        if (token.text != "gl_FragColor" || token.fromMacro) continue;
        edits[token.flat] = {token.text.size(), "FragColor_gl"};
        if (draft.renamed.try_emplace("FragColor_gl", Renamed{"gl_FragColor", token.span}).second) {
            draft.preamble += "out vec4 FragColor_gl;\n";
        }
    }
}

/// SPIR-V states every offset, so it has no layouts that are left to the driver.
void replaceDriversLayouts(const Outline& outline, Edits& edits, Draft& draft) {
    for (const Declaration& block : outline.declarations()) {
        if (block.kind != Declaration::Kind::Block) continue;
        for (const Token& token : block.head) {
            if (token.fromMacro || !token.isAny({"shared", "packed"}) || !mentions(block.head, {"uniform", "buffer"}))
                continue;
            edits[token.flat] = {token.text.size(), "std140"};
            draft.diagnostics.push_back(
                {Severity::Warning, token.span, "The driver chooses this block's offsets. Those shown are std140's."});
        }
    }
}

/// The `(N)]]` of a member's `[[vk::offset(N)]]`. Empty where it has none.
Tokens offsetAttributeOf(const Declaration& member) {
    const Tokens head = member.head;
    for (std::size_t i = 1; i + 1 < head.size(); ++i) {
        if (head[i - 1].text != "::" || head[i].text != "offset" || head[i + 1].text != "(") continue;
        const std::size_t close = closing(head, i + 1);
        if (textAt(head, close + 1) == "]" && textAt(head, close + 2) == "]") return head.subspan(i + 1, close - i + 2);
    }
    return {};
}

/// glslang ignores `vk::offset`, and `vk::push_constant` on a plain struct. It has other spellings for both.
void respellVulkanAttributes(const Unit& unit, const Outline& outline, Draft& draft) {
    const auto replace = [&](const Token& token, std::string text) {
        if (!token.fromMacro) draft.tokenEdits[token.flat] = {token.text.size(), std::move(text)};
    };
    std::set<std::string_view> withOffsets;
    for (const Declaration& outer : outline.declarations()) {
        for (const Declaration& member : outer.members) {
            const Tokens attribute = offsetAttributeOf(member);
            if (attribute.empty()) continue;
            replace(attribute.back(),
                    "] FOR_GLSLANG(layout(offset = " + spell(attribute.first(attribute.size() - 2)) + "))");
            withOffsets.insert(outer.name->text);
        }
        if (outer.kind != Declaration::Kind::Variable || outer.type == nullptr ||
            !mentions(outer.head, {"push_constant"}) || mentions(outer.head, {"ConstantBuffer", "struct", "cbuffer"})) {
            continue;
        }
        if (!withOffsets.contains(outer.type->text)) {
            replace(*outer.type, fmt::format("ConstantBuffer<{}>", outer.type->text));
        } else if (!outer.type->fromMacro && !outer.last->fromMacro && outer.last->text == ";") {
            replace(*outer.type,
                    fmt::format("FOR_GLSLANG(cbuffer {}_block GLSLANG_OPEN) {}", outer.name->text, outer.type->text));
            replace(*outer.last, "; FOR_GLSLANG(GLSLANG_CLOSE)");
        }
    }
    if (withOffsets.empty()) return;
    // glslang takes no lone brace as a macro's argument.
    draft.preamble +=
        "#ifdef __hlsl_dx_compiler\n#define FOR_GLSLANG(text)\n#else\n#define FOR_GLSLANG(text) text\n"
        "#define GLSLANG_OPEN {\n#define GLSLANG_CLOSE }\n#endif\n";
    for (std::size_t i = 2; i < unit.tokens.size(); ++i) {
        if (unit.tokens[i - 2].text != "ConstantBuffer" || !withOffsets.contains(unit.tokens[i].text)) continue;
        draft.diagnostics.push_back(
            {Severity::Warning, unit.tokens[i].span,
             "Only dxc honours vk::offset in a ConstantBuffer. glslang packs its members without it."});
    }
}

/// glslang defines VULKAN, in HLSL too, where dxc does not, and refuses a second definition.
std::string switchLines(Language language, const Options& options) {
    const bool isSwitch =
        language == Language::Hlsl || std::ranges::count(options.defines, "VULKAN", &Define::name) > 0;
    return (isSwitch ? "#undef VULKAN\n" : "") + defineLines(options);
}

std::string edited(std::string_view text, const Edits& edits) {
    std::string result;
    std::size_t copied = 0;
    for (const auto& [offset, edit] : edits) {
        result.append(text.substr(copied, offset - copied)).append(edit.replacement);
        copied = offset + edit.length;
    }
    return result.append(text.substr(copied));
}

}  // namespace

std::string Draft::spell(Tokens tokens) const {
    std::string text;
    for (const Token& token : tokens) {
        const auto edit = token.fromMacro ? tokenEdits.end() : tokenEdits.find(token.flat);
        text.append(edit != tokenEdits.end() ? edit->second.replacement : token.text) += ' ';
    }
    return text;
}

int compiledVersion(const GlslVersion& version) {
    if (version.es) return version.number == 300 ? 310 : version.number;
    return version.number == 130 ? 140 : version.number;
}

std::optional<Diagnostic> tooOld(const Unit& unit, const Outline& outline) {
    const auto refusal = [](Span span, std::string_view what) {
        return Diagnostic{.span = span,
                          .message = fmt::format(
                              "This is {}, which is too old for glslang to compile. Open a version of it for '#version "
                              "330' or '#version 300 es': 'in' and 'out' for 'attribute' and 'varying', 'texture' for "
                              "'texture2D', and an 'out' variable for 'gl_FragColor'.",
                              what)};
    };
    if (const auto& version = unit.version) {
        if (version->number > 120) return std::nullopt;
        return refusal(version->span,
                       version->es ? "GLSL ES 1.00 (WebGL 1)" : fmt::format("GLSL 1.{:02}", version->number % 100));
    }
    const auto old = std::ranges::find_if(unit.tokens, [&](const Token& token) {
        return token.isAny({"gl_FragColor", "gl_FragData", "varying", "attribute", "ftransform", "gl_Vertex"}) &&
               outline.find(token.text) == nullptr;
    });
    if (old == unit.tokens.end()) return std::nullopt;
    return refusal(old->span, "GLSL from before version 1.30 or ES 3.00");
}

std::string_view emptyEntryPoint(Language language) {
    return language == Language::Glsl ? "void main() {}\n"
                                      : "float4 shaderscope_stand_in() : SV_Target { return 0; }\n";
}

Draft draftGlsl(const Unit& unit, const Outline& outline, const Entry& entry, const Options& options) {
    Draft draft{.isShadertoy = entry.function != nullptr && entry.function->name->text == "mainImage"};
    const GlslVersion version = unit.version.value_or(draft.isShadertoy ? GlslVersion{300, true} : GlslVersion{460});
    draft.preamble = fmt::format("#version {}{}\n{}", compiledVersion(version), version.es ? " es" : "",
                                 switchLines(Language::Glsl, options));
    if (draft.isShadertoy) {
        draft.ending = "out vec4 iFragColor; void main() { mainImage(iFragColor, gl_FragCoord.xy); }\n";
        draft.preamble += "#ifndef HW_PERFORMANCE\n#define HW_PERFORMANCE 0\n#endif\n";
        draft.renamed["iFragColor"] = {"fragColor", entry.function->name->span};
    } else if (entry.function == nullptr) {
        draft.ending = emptyEntryPoint(Language::Glsl);
    } else if (!unit.version) {
        draft.diagnostics.push_back({Severity::Info, {}, "The shader has no #version, so it is read as GLSL 4.60."});
    }
    Edits edits;
    freeVulkanKeywords(unit, outline, version.es, draft);
    if (!version.es && version.number < 420) declareFragColor(unit.tokens, edits, draft);
    replaceDriversLayouts(outline, edits, draft);
    moveSamplersOutOfStructs(outline, edits, draft);
    draft.body = edited(unit.text, edits);
    return draft;
}

Draft draftHlsl(const Unit& unit, const Outline& outline, const Entry& entry, const Options& options) {
    Draft draft{.preamble = switchLines(Language::Hlsl, options)};
    respellVulkanAttributes(unit, outline, draft);
    draft.body = edited(unit.text, draft.tokenEdits);
    if (entry.function == nullptr) draft.ending = emptyEntryPoint(Language::Hlsl);
    // glslang lacks these. HLSL 2021 has the first three in place of operators on vectors, and the last is only a hint.
    constexpr std::string_view kNewFunctions[][2] = {{"select", "(c, a, b) ((c) ? (a) : (b))"},
                                                     {"and", "(a, b) ((a) && (b))"},
                                                     {"or", "(a, b) ((a) || (b))"},
                                                     {"NonUniformResourceIndex", "(index) (index)"}};
    for (const auto& [name, definition] : kNewFunctions) {
        if (!mentions(unit.tokens, {name}) || outline.find(name) != nullptr) continue;
        draft.preamble += fmt::format("#ifndef __hlsl_dx_compiler\n#define {}{}\n#endif\n", name, definition);
    }
    return draft;
}

std::string shadertoyInputs(const Unit& unit, const Outline& outline, const std::set<std::string_view>& cubes) {
    constexpr std::string_view kUniforms[][3] = {{"vec3", "iResolution", ""}, {"float", "iTime", ""},
                                                 {"float", "iTimeDelta", ""}, {"float", "iFrameRate", ""},
                                                 {"int", "iFrame", ""},       {"float", "iChannelTime", "[4]"},
                                                 {"vec4", "iMouse", ""},      {"vec3", "iChannelResolution", "[4]"},
                                                 {"vec4", "iDate", ""},       {"float", "iSampleRate", ""}};
    std::string line = "precision highp float; precision highp int; precision highp sampler3D; ";
    const auto declare = [&](std::string_view type, std::string_view name, std::string_view size) {
        if (outline.find(name) != nullptr || !mentions(unit.tokens, {name})) return;
        line += fmt::format("uniform {} {}{}; ", type, name, size);
    };
    for (const auto& [type, name, size] : kUniforms) declare(type, name, size);
    for (const std::string_view channel : kShadertoyChannels) {
        declare(cubes.contains(channel) ? "samplerCube" : "sampler2D", channel, "");
    }
    return line + '\n';
}

}  // namespace shaderscope::source
