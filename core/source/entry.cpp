#include "core/source/entry.h"

#include "core/base/ascii.h"
#include "core/reflection/names.h"

#include <fmt/format.h>

#include <functional>
#include <set>

namespace shaderscope::source {
namespace {

using enum Stage;
using Clue = std::pair<std::string_view, Stage>;

constexpr Clue kStageWords[] = {{" vert vs vsh ", Vertex},
                                {" frag fs fsh ps pixel ", Fragment},
                                {" comp cs csh ", Compute},
                                {" geom gs gsh ", Geometry},
                                {" tesc tcs hs hull tesscontrol ", TessellationControl},
                                {" tese tes ds domain tesseval ", TessellationEvaluation},
                                {" as amplification ", Task},
                                {" ms ", Mesh},
                                {" rgen raygen raygeneration ", RayGeneration},
                                {" rint intersect ", Intersection},
                                {" rahit anyhit ", AnyHit},
                                {" rchit closest closesthit ", ClosestHit},
                                {" rmiss ", Miss},
                                {" rcall ", Callable}};

/// Words that only one stage has. The stages that build on vertex and compute shaders have theirs too, so come first.
constexpr Clue kGlslWords[] = {{"EmitVertex", Geometry},
                               {"EmitStreamVertex", Geometry},
                               {"gl_TessCoord", TessellationEvaluation},
                               {"gl_TessLevelOuter", TessellationControl},
                               {"gl_out", TessellationControl},
                               {"SetMeshOutputsEXT", Mesh},
                               {"gl_PrimitiveCountNV", Mesh},
                               {"EmitMeshTasksEXT", Task},
                               {"gl_TaskCountNV", Task},
                               {"reportIntersectionEXT", Intersection},
                               {"ignoreIntersectionEXT", AnyHit},
                               {"local_size_x", Compute},
                               {"local_size_x_id", Compute},
                               {"gl_GlobalInvocationID", Compute},
                               {"gl_Position", Vertex},
                               {"gl_VertexIndex", Vertex},
                               {"gl_VertexID", Vertex}};

constexpr Clue kHlslAttributes[] = {{"outputcontrolpoints", TessellationControl},
                                    {"domain", TessellationEvaluation},
                                    {"maxvertexcount", Geometry},
                                    {"outputtopology", Mesh},
                                    {"numthreads", Compute}};

std::optional<Stage> firstOf(std::initializer_list<std::optional<Stage>> stages) {
    const auto found = std::ranges::find_if(stages, &std::optional<Stage>::has_value);
    return found == stages.end() ? std::nullopt : *found;
}

std::string_view baseName(std::string_view path) {
    return path.substr(path.find_last_of("/\\") + 1);
}

/// As in "a.frag" and "a.ps.hlsl".
std::optional<Stage> stageInExtension(std::string_view path) {
    std::string_view name = baseName(path);
    for (int part = 0; part < 2 && name.contains('.'); ++part) {
        if (const std::optional<Stage> stage = stageNamed(name.substr(name.rfind('.') + 1))) return stage;
        name = name.substr(0, name.rfind('.'));
    }
    return std::nullopt;
}

/// As in "blur_ps.hlsl" and "BlurPS.hlsl". A "mesh.glsl" or "geometry.glsl" is seldom that stage.
std::optional<Stage> stageInLastWord(std::string_view path) {
    const std::string_view stem = baseName(path).substr(0, baseName(path).find('.'));
    std::size_t first = stem.find_last_of("_- ") + 1;
    for (std::size_t at = first + 1; at < stem.size(); ++at) {
        if (isUpper(stem[at]) && !isUpper(stem[at - 1])) first = at;
    }
    const std::optional<Stage> stage = stageNamed(stem.substr(first));
    return stage == Vertex || stage == Fragment || stage == Compute ? stage : std::nullopt;
}

std::optional<Stage> stageInPragma(const Unit& unit) {
    for (const std::vector<Token>& pragma : unit.pragmas) {
        if (!pragma[0].isAny({"shader_stage", "stage"})) continue;
        const auto word = std::find_if(pragma.begin() + 1, pragma.end(), std::mem_fn(&Token::isWord));
        if (word != pragma.end()) return stageNamed(word->text);
    }
    return std::nullopt;
}

std::optional<Stage> stageInGlsl(Tokens tokens) {
    std::set<std::string_view> words;
    for (const Token& token : tokens) {
        if (token.isWord()) words.insert(token.text);
    }
    const bool fragment =
        mentions(tokens, {"gl_FragCoord", "gl_FragDepth", "gl_FrontFacing", "gl_PointCoord", "discard", "gl_SampleID",
                          "dFdx", "dFdy", "fwidth", "early_fragment_tests"});
    for (const auto& [word, stage] : kGlslWords) {
        if (words.contains(word)) return fragment ? std::nullopt : std::optional(stage);
    }
    return fragment ? std::optional(Fragment) : std::nullopt;
}

void askForStage(Entry& entry) {
    if (entry.stage || entry.function == nullptr) return;
    entry.error = {.span = entry.function->name->span,
                   .message =
                       "Nothing tells which stage this is. Choose one, end the file's name in .vert, "
                       ".frag, .comp or the like, or add '#pragma shader_stage(fragment)'."};
}

const Declaration* functionNamed(const Outline& outline, std::string_view name) {
    const Declaration* found = outline.find(name);
    return found != nullptr && found->kind == Declaration::Kind::Function ? found : nullptr;
}

/// The semantics of an HLSL function's inputs and outputs, in lower case and without their numbers.
class Signature {
public:
    Signature(const Declaration& function, const Outline& outline) : m_outline(outline) {
        collect(function, m_outputs, 0);
        for (const Declaration& parameter : function.members) {
            collect(parameter, mentions(parameter.head, {"out", "inout"}) ? m_outputs : m_inputs, 0);
        }
    }

    [[nodiscard]] bool empty() const { return m_inputs.empty() && m_outputs.empty(); }

    [[nodiscard]] std::optional<Stage> stage() const {
        if (m_outputs.contains("sv_target") || m_outputs.contains("sv_depth")) return Fragment;
        if (m_outputs.contains("sv_position") || m_inputs.contains("sv_vertexid")) return Vertex;
        if (m_inputs.contains("sv_position") || m_inputs.contains("sv_isfrontface")) return Fragment;
        return std::nullopt;
    }

private:
    void collect(const Declaration& declaration, std::set<std::string>& semantics, int depth) {
        constexpr int kMostDepth = 3;
        const auto colon = std::ranges::find(declaration.tail, ":", &Token::text);
        if (declaration.tail.end() - colon > 1) {
            const std::string_view semantic = colon[1].text;
            semantics.insert(lowerCased(semantic.substr(0, semantic.find_last_not_of("0123456789") + 1)));
        }
        const Declaration* type = m_outline.find(declaration.typeName());
        if (type == nullptr || type->kind != Declaration::Kind::Struct || depth == kMostDepth) return;
        if (!m_visited.emplace(type, &semantics).second) return;
        for (const Declaration& member : type->members) collect(member, semantics, depth + 1);
    }

    const Outline& m_outline;
    std::set<std::string> m_inputs;
    std::set<std::string> m_outputs;
    std::set<std::pair<const Declaration*, const void*>> m_visited;
};

std::string_view unquoted(std::string_view text) {
    return text.size() < 2 ? text : text.substr(1, text.size() - 2);
}

/// From Unity's `#pragma vertex NAME` and its kin, or from the function's attributes.
std::optional<Stage> statedStage(const Declaration& function, const Unit& unit) {
    for (const std::vector<Token>& pragma : unit.pragmas) {
        if (textAt(pragma, 1) != function.name->text) continue;
        if (const auto stage = pragma[0].text == "kernel" ? Compute : stageNamed(pragma[0].text)) return stage;
    }
    std::set<std::string> attributes;
    for (std::size_t i = 1; i < function.head.size(); ++i) {
        if (function.head[i - 1].text != "[") continue;
        attributes.insert(lowerCased(function.head[i].text));
        if (attributes.contains("shader")) return stageNamed(unquoted(textAt(function.head, i + 2)));
    }
    for (const auto& [attribute, stage] : kHlslAttributes) {
        if (attributes.contains(std::string(attribute)))
            return mentions(function.body, {"DispatchMesh"}) ? Task : stage;
    }
    return std::nullopt;
}

struct Candidate {
    const Declaration* function;
    std::optional<Stage> stage;
};

std::vector<Candidate> findCandidates(const Unit& unit, const Outline& outline) {
    std::set<std::string_view> called;
    for (const Declaration& function : outline.declarations()) {
        for (std::size_t i = 1; i < function.body.size(); ++i) {
            if (function.body[i].text == "(") called.insert(function.body[i - 1].text);
        }
        for (const Token& token : function.head) {  // A hull shader names its patch constant function.
            if (token.kind == Token::Kind::String) called.insert(unquoted(token.text));
        }
    }
    std::vector<Candidate> candidates;
    for (const Declaration& function : outline.declarations()) {
        if (function.kind != Declaration::Kind::Function) continue;
        const std::optional<Stage> stated = statedStage(function, unit);
        if (!stated && called.contains(function.name->text)) continue;
        const Signature signature(function, outline);
        if (stated || !signature.empty()) candidates.push_back({&function, stated ? stated : signature.stage()});
    }
    return candidates;
}

Diagnostic missingEntry(std::string_view name, std::span<const Candidate> candidates) {
    constexpr std::size_t kMostListed = 20;
    Diagnostic error{.message = fmt::format("The shader has no entry point named '{}'", name.empty() ? "main" : name)};
    if (candidates.empty()) {
        error.message += ", and no function with semantics or a stage's attributes that could be one.";
        return error;
    }
    std::vector<std::string> names;
    for (const auto& [function, stage] : candidates.first(std::min(candidates.size(), kMostListed))) {
        names.push_back(fmt::format("{} ({})", function->name->text, stage ? nameOf(*stage) : "stage unknown"));
    }
    error.message +=
        fmt::format(". Choose one: {}{}.", fmt::join(names, ", "), candidates.size() > kMostListed ? " and more" : "");
    return error;
}

}  // namespace

std::optional<Stage> stageNamed(std::string_view word) {
    const std::string name = lowerCased(word);
    if (name.contains(' ')) return std::nullopt;
    for (const auto& [words, stage] : kStageWords) {
        if (name == nameOf(stage) || words.contains(' ' + name + ' ')) return stage;
    }
    return std::nullopt;
}

Entry chooseGlslEntry(const Unit& unit, const Outline& outline, const EntryRequest& request) {
    Entry entry{.function = functionNamed(outline, "main")};
    if (entry.function == nullptr) {
        entry.function = functionNamed(outline, "mainImage");
        if (entry.function != nullptr) return {.function = entry.function, .stage = Fragment};
    }
    const std::optional<Stage> named =
        firstOf({request.stage, stageInExtension(request.fileName), stageInPragma(unit)});
    entry.stage = named ? named : firstOf({stageInGlsl(unit.tokens), stageInLastWord(request.fileName)});
    if (entry.function == nullptr && stageInExtension(request.fileName)) {
        entry.error = {.message = "The shader has no function named 'main'."};
    }
    askForStage(entry);
    return entry;
}

Entry chooseHlslEntry(const Unit& unit, const Outline& outline, const EntryRequest& request) {
    const std::vector<Candidate> candidates = findCandidates(unit, outline);
    const auto named = firstOf({request.stage, stageInExtension(request.fileName), stageInPragma(unit)});
    Entry entry{.function = functionNamed(outline, request.name.empty() ? "main" : request.name), .stage = named};
    for (const Candidate& candidate : candidates) entry.candidates.emplace_back(candidate.function->name->text);

    if (entry.function == nullptr && request.name.empty()) {
        std::vector<Candidate> fitting = candidates;
        if (named && fitting.size() > 1) std::erase_if(fitting, [&](const Candidate& c) { return c.stage != named; });
        if (fitting.size() == 1) entry.function = fitting[0].function;
    }
    if (entry.function == nullptr) {
        const std::string file = lowerCased(request.fileName);
        const bool isHeader = file.ends_with(".hlsli") || file.ends_with(".fxh") || file.ends_with(".cginc");
        if (!isHeader || !request.name.empty()) entry.error = missingEntry(request.name, candidates);
        return entry;
    }
    entry.stage = firstOf({request.stage, statedStage(*entry.function, unit),
                           Signature(*entry.function, outline).stage(), named, stageInLastWord(request.fileName)});
    askForStage(entry);
    return entry;
}

}  // namespace shaderscope::source
