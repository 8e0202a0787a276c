#include "core/findings/wgsl_form.h"

#include "core/base/ascii.h"
#include "core/base/wgsl_words.h"
#include "core/reflection/kinds.h"
#include "core/reflection/names.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <functional>

namespace shaderscope::findings {
namespace {

using enum ImageFormat;

// From the WebGPU specification's table of texture format capabilities.
constexpr std::array kCoreStorageFormats = {Rgba8Unorm,  Rgba8Snorm, Rgba8Uint,  Rgba8Sint,  Rgba16Uint, Rgba16Sint,
                                            Rgba16Float, R32Uint,    R32Sint,    R32Float,   Rg32Uint,   Rg32Sint,
                                            Rg32Float,   Rgba32Uint, Rgba32Sint, Rgba32Float};
constexpr std::array kCoreReadWriteFormats = {R32Uint, R32Sint, R32Float};
constexpr std::array kTier2ReadWriteFormats = {R8Unorm,    R8Uint,      R8Sint,     Rgba8Unorm, Rgba8Uint,
                                               Rgba8Sint,  R16Uint,     R16Sint,    R16Float,   Rgba16Uint,
                                               Rgba16Sint, Rgba16Float, Rgba32Uint, Rgba32Sint, Rgba32Float};

/// SPIR-V's names may hold any bytes.
std::string wgslIdentifier(std::string name) {
    std::ranges::replace_if(name, std::not_fn(isAlphanumeric), '_');
    if (name.empty() || name.starts_with("__") || isDigit(name[0])) name.insert(0, "x");
    const bool taken = std::ranges::contains(kWgslKeywords, name) || std::ranges::contains(kWgslReservedWords, name) ||
                       name == "sampler" || name == "uniform" || name == "storage" || name == "read" || name == "write";
    return taken ? name + (name == "_" ? "x" : "_") : name;
}

class WgslWriter {
public:
    WgslWriter(const Reflection& reflection, const Binding& binding, std::span<const Use* const> uses)
        : m_reflection(reflection),
          m_binding(binding),
          m_declared(binding.declaration.value_or(HandleDeclaration{})),
          m_uses(uses) {}

    WgslForm write(const Binding* rival, const WgslFit& fit) {
        checkLayout(fit);
        std::string type = typeText();
        std::string name = m_binding.name;
        if (isSpirv()) name = wgslIdentifier(name);
        if (m_binding.type) {
            type = m_reflection.types[*m_binding.type].name;
            if (isSpirv()) type = wgslIdentifier(type);
        }
        if (name == type) name += '_';

        if (m_binding.combinedSampler) blockCombined(name, m_form.obstacles.empty() ? type : "");
        if (m_declared.inArray || (m_binding.count && m_binding.count != 1U)) {
            block(
                "WebGPU has no arrays of textures, samplers or buffers.",
                "Give each element a binding of its own. Textures of one size and format can become the layers of one "
                "array texture.");
        }
        std::string variable;
        if (m_form.obstacles.empty() && !type.empty())
            variable = fmt::format("var{} {}: {};", addressSpaceText(), name, type);
        checkSlot(rival, variable);
        if (m_form.obstacles.empty() && !type.empty() && m_binding.group && m_binding.binding) {
            m_form.declaration =
                fmt::format("@group({}) @binding({}) {}", *m_binding.group, *m_binding.binding, variable);
        }
        return std::move(m_form);
    }

private:
    void block(std::string problem, std::string advice) {
        m_form.obstacles.push_back({std::move(problem), std::move(advice)});
    }

    bool isSpirv() const { return m_reflection.spirvVersion.has_value(); }

    bool isUsed(bool (*how)(UseKind)) const {
        return std::ranges::any_of(m_uses, [how](const Use* use) { return how(use->kind); });
    }

    void checkLayout(const WgslFit& fit) {
        if (fit.usesHalf) m_form.feature = "shader-f16";
        if (fit.member == nullptr) return;
        const std::string_view name = std::string_view(fit.member->name).substr(0, 200);  // Many buffers may share it.
        const std::string member = fmt::format("'{}' ({})", name, m_reflection.types[*fit.member->type].name);
        switch (fit.fault) {
        case WgslFit::Fault::None: break;
        case WgslFit::Fault::Scalar:
            block(fmt::format("WebGPU has no type for {}.", member),
                  "Use 32-bit values, and pack smaller ones into them.");
            break;
        case WgslFit::Fault::Pointer:
            block(fmt::format("WebGPU has no buffer addresses, such as {}.", member),
                  "Bind that buffer, and store an index into it.");
            break;
        case WgslFit::Fault::RowMajor:
            block(fmt::format("WGSL's matrices are stored by column, and {} is stored by row.", member),
                  "Declare its transpose, and swap the operands where it is multiplied.");
            break;
        case WgslFit::Fault::Stride:
            block(fmt::format("WGSL would space the elements or columns of {} differently.", member),
                  "Use four-component vectors for them, or lay the buffer out as std430.");
            break;
        case WgslFit::Fault::Offset:
            block(fmt::format("WGSL cannot put {} at offset {}.", member, *fit.member->offset),
                  "Split it into scalars, or lay the buffer out as std430.");
            break;
        }
    }

    void blockCombined(const std::string& name, const std::string& textureType) {
        const std::string parts = fmt::format(": 'var {0}: {1};' and 'var {0}_sampler: {2};'", name, textureType,
                                              isUsed(isComparison) ? "sampler_comparison" : "sampler");
        block("WebGPU has no combined image-samplers.",
              fmt::format("Declare a texture and a sampler, each with its own binding{}.",
                          textureType.empty() ? "" : parts));
    }

    /// `declaration` is what would follow the attributes, if nothing else is in the way.
    void checkSlot(const Binding* rival, std::string_view declaration) {
        if (isSpirv() && (!m_binding.group || !m_binding.binding)) {
            block("WebGPU needs a group and a binding number, and it lacks one.",
                  "State both, as in 'layout(set = 0, binding = 1)' or '[[vk::binding(1, 0)]]'.");
        } else if (rival != nullptr && rival->registerClass != m_binding.registerClass) {
            block(fmt::format("HLSL numbers each kind of register apart and WebGPU does not, so there it would get the "
                              "same number as '{}'.",
                              rival->name),
                  fmt::format("Give it a binding number of its own{}.",
                              declaration.empty() ? "" : fmt::format(", and declare it as '{}'", declaration)));
        } else if (rival != nullptr) {
            block(
                fmt::format("'{}' has the same group and binding, and WebGPU lets an entry point use only one of them.",
                            rival->name),
                "Give each a binding number of its own.");
        }
    }

    std::string_view addressSpaceText() const {
        switch (*m_binding.resourceType) {
        case ResourceType::UniformBuffer: return "<uniform>";
        case ResourceType::StorageBuffer: return "<storage, read_write>";
        case ResourceType::ReadOnlyStorageBuffer: return "<storage, read>";
        default: return "";
        }
    }

    /// Of a handle. It also finds what stands in the type's way.
    std::string typeText() {
        switch (*m_binding.resourceType) {
        case ResourceType::Sampler: return "sampler";
        case ResourceType::ComparisonSampler: return "sampler_comparison";
        case ResourceType::ExternalTexture: return "texture_external";
        case ResourceType::SampledTexture:
        case ResourceType::MultisampledTexture: return sampledTextureText(false);
        case ResourceType::DepthTexture:
        case ResourceType::DepthMultisampledTexture: return sampledTextureText(true);
        case ResourceType::ReadOnlyStorageTexture: return storageTextureText("read");
        case ResourceType::WriteOnlyStorageTexture: return storageTextureText("write");
        case ResourceType::ReadWriteStorageTexture:
            // Where nothing reads or writes it, any access will do, and every format has this one.
            return storageTextureText(m_binding.basis == Basis::Assumed ? "write" : "read_write");
        case ResourceType::UniformTexelBuffer:
        case ResourceType::StorageTexelBuffer:
            block("WebGPU has no texel buffers.", "Use a storage buffer, and convert the texels in the shader.");
            break;
        case ResourceType::InputAttachment:
            block("WebGPU has no input attachments.",
                  "End the render pass, bind its target as a texture, and load the texel at the fragment's position.");
            break;
        case ResourceType::AccelerationStructure:
            block("WebGPU has no ray tracing.", "Keep the scene in storage buffers, and walk it in a compute shader.");
            break;
        default: break;
        }
        return {};
    }

    std::string_view shapeText() {
        if (m_binding.dimension == Dimension::D1Array) {
            block("WebGPU has no 1D array textures.", "Use a 2D array texture that is one texel high.");
        } else if (m_binding.dimension == Dimension::D3 && m_declared.arrayed) {
            block("WebGPU has no 3D array textures.", "Stack the layers along the depth of one 3D texture.");
        } else if (m_binding.dimension == Dimension::Rect) {
            block("WebGPU has no rectangle textures.", "Use a 2D texture, and divide the coordinates by its size.");
        } else if (!m_binding.dimension && isSpirv()) {
            block("WebGPU has no textures of this shape.", "Use a 2D texture.");
        }
        static constexpr auto kShapes =
            std::to_array<std::string_view>({"1d", "", "2d", "2d_array", "3d", "cube", "cube_array", "", ""});
        return m_binding.dimension ? kShapes.at(static_cast<std::size_t>(*m_binding.dimension)) : "";
    }

    std::string sampledTextureText(bool depth) {
        const std::string_view shape = shapeText();
        const bool multisampled = isMultisampled(*m_binding.resourceType);
        if (multisampled && m_binding.dimension != Dimension::D2) {
            block("WebGPU's multisampled textures are plain 2D.",
                  "Bind each layer as a multisampled 2D texture, or resolve the samples first.");
        }
        if (depth && (shape == "1d" || shape == "3d")) {
            block("WebGPU has no 1D or 3D depth textures.", "Use a 2D or 2D array depth texture.");
        }
        if (m_declared.sampledBits > 32) blockWideTexels();
        if (m_binding.sampledKind > SampledKind::Float &&
            isUsed([](UseKind kind) { return kind == UseKind::Sample; })) {
            block("WGSL cannot sample a texture of integers.", "Read its texels with textureLoad or textureGather.");
        }
        const std::string_view samples = multisampled ? "multisampled_" : "";
        if (depth) return fmt::format("texture_depth_{}{}", samples, shape);
        if (!m_binding.sampledKind) return {};
        static constexpr auto kScalars = std::to_array<std::string_view>({"f32", "u32", "i32"});
        return fmt::format("texture_{}{}<{}>", samples, shape,
                           kScalars.at(static_cast<std::size_t>(*m_binding.sampledKind)));
    }

    std::string storageTextureText(std::string_view access) {
        const std::string_view shape = shapeText();
        if (shape.starts_with("cube")) {
            block("WebGPU has no cube storage textures.", "Bind it as a 2D array, with six layers for each cube.");
        }
        if (m_declared.multisampled) {
            block("WebGPU has no multisampled storage textures.",
                  "Render to it instead, or keep each sample in a layer of a 2D array.");
        }
        if (isUsed([](UseKind kind) { return kind == UseKind::Atomic; })) {
            block("WebGPU has no atomic operations on textures.", "Keep the values in a storage buffer of atomics.");
        }
        if (m_binding.imageFormat || isSpirv()) checkFormat(m_binding.imageFormat.value_or(None), access);
        return fmt::format("texture_storage_{}<{}, {}>", shape, wgslFormatName(m_binding.imageFormat.value_or(None)),
                           access);
    }

    void blockWideTexels() {
        block("WebGPU has no 64-bit texels.", "Keep each value in the two halves of an rg32uint texel.");
    }

    void checkFormat(ImageFormat format, std::string_view access) {
        if (format == None) {
            block("WebGPU needs a storage texture's format, and the shader states none.",
                  "Name it in the declaration, as in 'layout(rgba16f)' or '[[vk::image_format(\"rgba16f\")]]'.");
        } else if (format == R64Uint || format == R64Sint) {
            blockWideTexels();
        } else if (format == Bgra8Unorm && access != "write") {
            block("WebGPU can only write to a storage texture in bgra8unorm.",
                  "Use rgba8unorm, or read it as a sampled texture.");
        } else if (access != "read_write") {
            if (std::ranges::contains(kCoreStorageFormats, format)) return;
            m_form.feature = format == Bgra8Unorm ? "bgra8unorm-storage" : "texture-formats-tier1";
        } else if (std::ranges::contains(kTier2ReadWriteFormats, format)) {
            m_form.feature = "texture-formats-tier2";
        } else if (!std::ranges::contains(kCoreReadWriteFormats, format)) {
            block(fmt::format("WebGPU cannot both read and write a storage texture in {}.", wgslFormatName(format)),
                  "Read from one texture and write to another, or use r32float, r32uint or r32sint.");
        }
    }

    const Reflection& m_reflection;
    const Binding& m_binding;
    HandleDeclaration m_declared;
    std::span<const Use* const> m_uses;
    WgslForm m_form;
};

}  // namespace

std::string wgslFormatName(ImageFormat format) {
    if (format == Rg11B10Float) return "rg11b10ufloat";
    return lowerCased(nameOf(format));
}

WgslForm wgslFormOf(const Reflection& reflection, const Binding& binding, std::span<const Use* const> uses,
                    const Binding* rival, const WgslFit& fit) {
    return binding.resourceType ? WgslWriter(reflection, binding, uses).write(rival, fit) : WgslForm{};
}

}  // namespace shaderscope::findings
