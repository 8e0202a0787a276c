#include "core/identify.h"

#include "core/base/ascii.h"
#include "core/spirv/assembly_text.h"
#include "core/spirv/c_array.h"
#include "core/spirv/words.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <vector>

namespace shaderscope {
namespace {

using namespace std::string_view_literals;

/// How much of its start tells what a file is.
constexpr std::size_t kHeadBytes = 256;

constexpr std::array kAssemblyExtensions = {"spvasm"sv, "spvas"sv};
constexpr std::array kBinaryExtensions = {"spv"sv, "spirv"sv};
constexpr std::array kWgslExtensions = {"wgsl"sv, "wesl"sv};
constexpr std::array kHlslExtensions = {"hlsl"sv, "hlsli"sv, "fx"sv, "fxh"sv, "cginc"sv, "compute"sv};
/// Both GLSL and HLSL go by these.
constexpr std::array kStageExtensions = {"vert"sv, "frag"sv, "comp"sv, "geom"sv,  "tesc"sv,  "tese"sv,  "mesh"sv,
                                         "task"sv, "rgen"sv, "rint"sv, "rahit"sv, "rchit"sv, "rmiss"sv, "rcall"sv,
                                         "vs"sv,   "fs"sv,   "gs"sv,   "vsh"sv,   "fsh"sv};
constexpr std::array kOtherExtensions = {"glsl"sv, "shader"sv, "gdshader"sv};
constexpr std::array kHlslMarkers = {": SV_"sv,        ":SV_"sv,     "[numthreads"sv, "[[vk::"sv,
                                     R"([shader(")"sv, "cbuffer "sv, ": register("sv};
constexpr std::array kGlslMarkers = {"void mainImage"sv, "gl_Position"sv, "gl_FragColor"sv, "gl_FragCoord"sv};
constexpr std::array kWgslMarkers = {"@vertex"sv, "@fragment"sv, "@compute"sv, "@group"sv,
                                     "var<"sv,    "vec4<"sv,     "vec3<"sv,    "-> f32"sv};

struct Signature {
    std::string_view start;
    std::string_view description;
};

constexpr auto kSignatures = std::to_array<Signature>({
    {"\x89PNG", "a PNG image"},
    {"\xFF\xD8\xFF", "a JPEG image"},
    {"GIF8", "a GIF image"},
    {"BM", "a BMP image"},
    {"II*\0"sv, "a TIFF image"},
    {"MM\0*"sv, "a TIFF image"},
    {"8BPS", "a Photoshop image"},
    {"v/1\x01", "an OpenEXR image"},
    {"DDS ", "a DDS texture"},
    {"\xABKTX", "a KTX texture"},
    {"RIFF", "a WebP image or another media file"},
    {"glTF", "a glTF model"},
    {"Kaydara FBX", "an FBX model"},
    {"PK\x03\x04", "a ZIP archive"},
    {"\x1F\x8B", "a gzip archive"},
    {"\177ELF", "a program"},
    {"MZ", "a Windows program"},
});

std::string lowerCaseExtension(std::string_view name) {
    const std::size_t dot = name.find_last_of("./\\");
    if (dot == std::string_view::npos || name[dot] != '.') return {};
    return lowerCased(name.substr(dot + 1));
}

bool mentionsAny(std::string_view text, std::span<const std::string_view> words) {
    return std::ranges::any_of(words, [&](std::string_view word) { return text.contains(word); });
}

bool startsLine(std::string_view text, std::string_view words) {
    for (std::size_t at = text.find(words); at != std::string_view::npos; at = text.find(words, at + 1)) {
        const std::size_t before = text.substr(0, at).find_last_not_of(" \t");
        if (before == std::string_view::npos || text[before] == '\n' || text[before] == '\r') return true;
    }
    return false;
}

/// With no byte order mark, the zero in every second byte gives it away.
bool isWideText(std::string_view head) {
    if (head.starts_with("\xFF\xFE") || head.starts_with("\xFE\xFF") || head.starts_with("\0\0\xFE\xFF"sv)) return true;
    std::size_t asciiUnits = 0;
    for (std::size_t i = 0; i + 1 < head.size(); i += 2) {
        const auto either = static_cast<unsigned char>(head[i] | head[i + 1]);
        if ((head[i] == '\0' || head[i + 1] == '\0') && either >= '\t' && either < 0x80) ++asciiUnits;
    }
    return head.size() >= 4 && asciiUnits * 5 >= head.size() * 2;
}

std::optional<std::string> foreignShaderRefusal(std::string_view bytes) {
    if (bytes.starts_with("MTLB")) {
        return "This is a compiled Metal library, which Shaderscope cannot read. Open the SPIR-V or WGSL that it was "
               "made from.";
    }
    const bool container = bytes.starts_with("DXBC");
    if (!container && !bytes.starts_with("BC\xC0\xDE")) return std::nullopt;
    return fmt::format(
        "This is a compiled Direct3D shader ({}), which Shaderscope cannot read. Open the HLSL that it was "
        "made from.",
        container && !bytes.contains("DXIL") ? "DXBC" : "DXIL");
}

Identity refused(std::string reason, Language language = Language::Unknown) {
    return {.language = language, .refusal = std::move(reason)};
}

Identity notSpirv(std::string_view bytes) {
    if (bytes.empty()) return refused("The file is empty.", Language::Spirv);
    if (bytes.size() < sizeof(std::uint32_t)) {
        return refused("The file is truncated: it is too short to be a SPIR-V module.", Language::Spirv);
    }
    return refused("This is not a SPIR-V module: it does not start with SPIR-V's magic number.");
}

Identity identifyBinary(std::string_view bytes, std::string_view extension) {
    if (spirv::hasMagicNumber(bytes)) return {.kind = InputKind::SpirvBinary, .language = Language::Spirv};
    if (auto reason = foreignShaderRefusal(bytes)) return refused(std::move(*reason));
    for (const Signature& signature : kSignatures) {
        if (bytes.starts_with(signature.start)) {
            return refused(fmt::format("This is {}, not a shader.", signature.description));
        }
    }
    if (std::ranges::contains(kBinaryExtensions, extension)) return notSpirv(bytes);
    return refused(
        "This is a binary file, but not a shader that Shaderscope can read. Open WGSL, GLSL, HLSL or "
        "SPIR-V.");
}

std::optional<std::string> engineShaderRefusal(std::string_view text) {
    if (startsLine(text, "Shader \"") || (startsLine(text, "SubShader") && text.contains("Shader\""))) {
        return "This is a Unity ShaderLab file, which only Unity can compile. Open the HLSL between its HLSLPROGRAM "
               "and ENDHLSL (or CGPROGRAM and ENDCG) as a .hlsl file, or the GLSL from Unity's 'Compile and show "
               "code'.";
    }
    if (startsLine(text, "shader_type ")) {
        return "This is a Godot shader, which only Godot can compile. Open the GLSL that Godot makes of it ('Inspect "
               "Native Shader Code' on the material), or SPIR-V saved from a frame capture.";
    }
    if (startsLine(text, "#include <metal_stdlib>")) {
        return "This is Metal source, which Shaderscope cannot read. Open the SPIR-V or WGSL that it was made from.";
    }
    return std::nullopt;
}

std::optional<Language> compiledLanguageOf(std::string_view text, std::string_view extension) {
    if (std::ranges::contains(kHlslExtensions, extension)) return Language::Hlsl;
    if (extension == "glsl" || startsLine(text, "#version")) return Language::Glsl;
    const bool namedAsStage = std::ranges::contains(kStageExtensions, extension);
    if (!namedAsStage && mentionsAny(text, kWgslMarkers)) return std::nullopt;
    if (mentionsAny(text, kHlslMarkers)) return Language::Hlsl;
    if (namedAsStage || mentionsAny(text, kGlslMarkers)) return Language::Glsl;
    return std::nullopt;
}

Identity identifyText(std::string_view text, std::string_view extension) {
    const std::string_view head = text.substr(0, kHeadBytes);
    if (head.starts_with("version https://git-lfs")) {
        return refused("This is a Git LFS pointer, not the shader itself. Run 'git lfs pull' to get the file.");
    }
    if (head.contains("\0"sv) && isWideText(head)) {
        return refused("This text is UTF-16 with no byte order mark. Save it as UTF-8.");
    }
    if (spirv::looksLikeAssembly(text)) return {.kind = InputKind::SpirvAssembly, .language = Language::Spirv};

    const bool namedWgsl = std::ranges::contains(kWgslExtensions, extension);
    if (const auto array = spirv::readCArray(namedWgsl ? head : text)) {
        if (auto reason = foreignShaderRefusal(array->bytes)) return refused(std::move(*reason));
        return {.kind = InputKind::SpirvCArray, .language = Language::Spirv};
    }
    if (namedWgsl) return {.kind = InputKind::Wgsl, .language = Language::Wgsl, .isWesl = extension == "wesl"};
    if (std::ranges::contains(kBinaryExtensions, extension)) return notSpirv(text);
    if (std::ranges::contains(kAssemblyExtensions, extension))
        return {.kind = InputKind::SpirvAssembly, .language = Language::Spirv};
    if (auto reason = engineShaderRefusal(text)) return refused(std::move(*reason));
    if (const std::optional<Language> language = compiledLanguageOf(text, extension)) {
        return {.kind = InputKind::NeedsCompiler, .language = *language};
    }
    if (extension.empty() || mentionsAny(text, kWgslMarkers)) {
        return {.kind = InputKind::Wgsl, .language = Language::Wgsl};
    }
    if (text.empty()) return refused("The file is empty.");
    return refused(
        "This is not a shader: the text is not WGSL, GLSL, HLSL or SPIR-V. If it is, name the file "
        ".wgsl, .glsl or .hlsl.");
}

}  // namespace

std::optional<std::string> sizeRefusal(std::uint64_t bytes) {
    if (bytes <= kMaxInputBytes) return std::nullopt;
    return fmt::format("The file is larger than the limit of {} MiB for one shader.", kMaxInputBytes >> 20U);
}

bool isBinary(std::string_view bytes) {
    if (spirv::hasMagicNumber(bytes)) return true;
    const std::string_view head = bytes.substr(0, kHeadBytes);
    std::uint16_t controls = 0;
    for (const char c : head) {
        const auto byte = static_cast<unsigned char>(c);
        if (byte < '\t' || (byte > '\r' && byte < ' ')) ++controls;
    }
    if (controls == 0 || isWideText(head)) return false;
    // A stray control character in a text is for its language to report, on its line.
    constexpr std::size_t kStrayControls = 8;
    return controls > kStrayControls || foreignShaderRefusal(head) ||
           std::ranges::any_of(kSignatures, [&](const Signature& known) { return head.starts_with(known.start); });
}

std::span<const std::string_view> shaderExtensions() {
    static const std::vector<std::string_view> kAll = [] {
        std::vector<std::string_view> all;
        const auto add = [&](const auto&... lists) { (std::ranges::copy(lists, std::back_inserter(all)), ...); };
        add(kWgslExtensions, kBinaryExtensions, kAssemblyExtensions, kHlslExtensions, kStageExtensions,
            kOtherExtensions);
        return all;
    }();
    return kAll;
}

bool hasShaderExtension(std::string_view name) {
    return std::ranges::contains(shaderExtensions(), lowerCaseExtension(name));
}

Identity identify(Input input) {
    if (auto reason = sizeRefusal(input.bytes.size())) return refused(std::move(*reason));
    const std::string extension = lowerCaseExtension(input.name);
    return isBinary(input.bytes) ? identifyBinary(input.bytes, extension) : identifyText(input.bytes, extension);
}

}  // namespace shaderscope
