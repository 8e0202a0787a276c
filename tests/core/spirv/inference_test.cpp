#include "tests/core/spirv/test_module.h"

#include <fmt/core.h>

namespace shaderscope::spirv::test {
namespace {

using enum ResourceType;
using testing::ElementsAre;

/// Two textures and two samplers that look alike: only use can tell them apart.
class HandleFlow : public testing::Test {
public:
    HandleFlow() {
        module.bind("shadow", "texture").bind("pcf", "sampler").bind("paint", "texture").bind("smooth", "sampler");
    }

    static void expectToldApart(const Analysis& analysis) {
        EXPECT_EQ(named(analysis, "shadow").resourceType, DepthTexture);
        EXPECT_EQ(named(analysis, "pcf").resourceType, ComparisonSampler);
        EXPECT_EQ(named(analysis, "paint").resourceType, SampledTexture);
        EXPECT_EQ(named(analysis, "smooth").resourceType, Sampler);
        EXPECT_THAT(pairsOf(analysis), ElementsAre("paint+smooth", "shadow+pcf"));
    }

    TestModule module;
};

TEST_F(HandleFlow, EveryFormOfUseIsTraced) {
    struct Form {
        const char* instruction;
        UseKind kind;
    };
    const Form forms[] = {
        {"OpImageSampleImplicitLod %vec4 %both %uv", UseKind::Sample},
        {"OpImageSampleExplicitLod %vec4 %both %uv Lod %half", UseKind::Sample},
        {"OpImageSampleProjImplicitLod %vec4 %both %uvw", UseKind::Sample},
        {"OpImageSampleProjExplicitLod %vec4 %both %uvw Lod %half", UseKind::Sample},
        {"OpImageSparseSampleImplicitLod %sparse4 %both %uv", UseKind::Sample},
        {"OpImageSparseSampleExplicitLod %sparse4 %both %uv Lod %half", UseKind::Sample},
        {"OpImageSampleDrefImplicitLod %float %both %uv %half", UseKind::Compare},
        {"OpImageSampleDrefExplicitLod %float %both %uv %half Lod %half", UseKind::Compare},
        {"OpImageSampleProjDrefImplicitLod %float %both %uvw %half", UseKind::Compare},
        {"OpImageSampleProjDrefExplicitLod %float %both %uvw %half Lod %half", UseKind::Compare},
        {"OpImageSparseSampleDrefImplicitLod %sparse1 %both %uv %half", UseKind::Compare},
        {"OpImageSparseSampleDrefExplicitLod %sparse1 %both %uv %half Lod %half", UseKind::Compare},
        {"OpImageGather %vec4 %both %uv %zero", UseKind::Gather},
        {"OpImageSparseGather %sparse4 %both %uv %zero", UseKind::Gather},
        {"OpImageDrefGather %vec4 %both %uv %half", UseKind::GatherCompare},
        {"OpImageSparseDrefGather %sparse4 %both %uv %half", UseKind::GatherCompare},
        {"OpImageFetch %vec4 %image %xy", UseKind::Fetch},
        {"OpImageSparseFetch %sparse4 %image %xy", UseKind::Fetch},
        {"OpImageQueryLod %vec2 %both %uv", UseKind::Query},
        {"OpImageQuerySizeLod %ivec2 %image %zero", UseKind::Query},
        {"OpImageQueryLevels %int %image", UseKind::Query},
    };
    module.capabilities = "OpCapability SparseResidency\nOpCapability ImageQuery";
    module.declarations += "%sparse4 = OpTypeStruct %int %vec4\n%sparse1 = OpTypeStruct %int %float\n";
    for (const auto [instruction, kind] : forms) {
        SCOPED_TRACE(instruction);
        module.body = fmt::format(
            "%t = OpLoad %texture %shadow\n%s = OpLoad %sampler %pcf\n"
            "%both = OpSampledImage %combined %t %s\n%image = OpImage %texture %both\n%r = {}",
            instruction);
        const Analysis analysis = module.analyzed();
        const std::vector<Use>& uses = analysis.reflection.evidence.uses;
        const bool withSampler = std::string_view(instruction).contains("%both");
        ASSERT_EQ(uses.size(), withSampler ? 2 : 1);
        EXPECT_EQ(uses[0].kind, kind);
        EXPECT_EQ(textAt(module.text(), uses[0].place.span), fmt::format("%r = {}", instruction));
        EXPECT_EQ(named(analysis, "shadow").resourceType, isComparison(kind) ? DepthTexture : SampledTexture);
        EXPECT_EQ(named(analysis, "pcf").resourceType, isComparison(kind) ? ComparisonSampler : Sampler);
    }
}

TEST_F(HandleFlow, ThroughCopies) {
    module.body = "%a = OpCopyObject %p_texture %shadow\n%b = OpCopyObject %p_sampler %pcf\n" + compare("x", "a", "b") +
                  sample("y", "paint", "smooth");
    expectToldApart(module.analyzed());
}

TEST_F(HandleFlow, ThroughAccessChainsIntoArrays) {
    module.declarations += "%row = OpTypeArray %texture %two\n%grid = OpTypeArray %row %two\n";
    module.bind("cascades", "grid").body =
        "%a = OpAccessChain %p_texture %cascades %one %zero\n" + compare("x", "a", "pcf");
    const Analysis analysis = module.unvalidated();
    EXPECT_EQ(named(analysis, "cascades").resourceType, DepthTexture);
    EXPECT_EQ(named(analysis, "cascades").count, 4);
}

TEST_F(HandleFlow, ThroughSelects) {
    module.body = "%a = OpSelect %p_texture %true %shadow %paint\n" + compare("x", "a", "pcf");
    EXPECT_THAT(pairsOf(module.unvalidated()), ElementsAre("paint+pcf", "shadow+pcf"));
}

TEST_F(HandleFlow, ThroughAPhiWhoseOperandComesLater) {
    module.body = "OpBranch %loop\n%loop = OpLabel\n%a = OpPhi %p_texture %shadow %entry %later %loop\n" +
                  compare("x", "a", "pcf") +
                  "%later = OpCopyObject %p_texture %paint\nOpBranchConditional %true %loop %done\n%done = OpLabel";
    EXPECT_THAT(pairsOf(module.unvalidated()), ElementsAre("paint+pcf", "shadow+pcf"));
}

/// A local texture and sampler, `%t` and `%s`.
class LocalHandleFlow : public HandleFlow {
public:
    LocalHandleFlow() {
        module.declarations +=
            "%l_texture = OpTypePointer Function %texture\n%l_sampler = OpTypePointer Function %sampler\n";
        module.body = "%t = OpVariable %l_texture Function\n%s = OpVariable %l_sampler Function\n";
    }

    static std::string assign(const std::string& texture, const std::string& sampler) {
        return fmt::format("%{0}_value = OpLoad %texture %{0}\nOpStore %t %{0}_value\nOpCopyMemory %s %{1}\n", texture,
                           sampler);
    }
    static std::string nextBlock(const std::string& label) {
        return fmt::format("OpBranch %{0}\n%{0} = OpLabel\n", label);
    }
};

TEST_F(LocalHandleFlow, AReusedVariableHoldsWhatWasLastStored) {
    module.body += assign("shadow", "pcf") + compare("x", "t", "s") + assign("paint", "smooth") + sample("y", "t", "s");
    expectToldApart(module.unvalidated());
}

TEST_F(LocalHandleFlow, AlsoAcrossBlocks) {
    module.body += assign("shadow", "pcf") + nextBlock("b1") + nextBlock("b2") + compare("x", "t", "s") +
                   assign("paint", "smooth") + nextBlock("b3") + sample("y", "t", "s");
    expectToldApart(module.unvalidated());
}

TEST_F(LocalHandleFlow, AStoreLaterInALoopReachesItsStart) {
    module.body += assign("shadow", "pcf") + nextBlock("loop") + compare("x", "t", "pcf") + assign("paint", "smooth") +
                   "OpSwitch %zero %done 7 %loop\n%done = OpLabel";
    EXPECT_THAT(pairsOf(module.unvalidated()), ElementsAre("paint+pcf", "shadow+pcf"));
}

TEST_F(LocalHandleFlow, AnArrayHoldsAllItsElements) {
    module.declarations += "%row = OpTypeArray %texture %two\n%l_row = OpTypePointer Function %row\n";
    module.body +=
        "%list = OpVariable %l_row Function\n%e0 = OpAccessChain %l_texture %list %zero\n"
        "%e1 = OpAccessChain %l_texture %list %one\nOpCopyMemory %e0 %shadow\nOpCopyMemory %e1 %paint\n" +
        compare("x", "e0", "pcf");
    EXPECT_THAT(pairsOf(module.unvalidated()), testing::Contains("shadow+pcf"));
}

TEST_F(LocalHandleFlow, AnOutputParameterGivesBackWhatThatCallPassed) {
    module.declarations += "%setter = OpTypeFunction %void %l_texture %p_texture\n";
    module.functions =
        "%set = OpFunction %void None %setter\n%to = OpFunctionParameter %l_texture\n"
        "%from = OpFunctionParameter %p_texture\n%l = OpLabel\nOpCopyMemory %to %from\nOpReturn\nOpFunctionEnd";
    module.body +=
        "%u = OpVariable %l_texture Function\n%c1 = OpFunctionCall %void %set %t %shadow\n"
        "%c2 = OpFunctionCall %void %set %u %paint\n" +
        compare("x", "t", "pcf") + sample("y", "u", "smooth");
    expectToldApart(module.unvalidated());
}

TEST_F(HandleFlow, ThroughAPrivateVariableSetInAnotherFunction) {
    module.declarations += "%g_texture = OpTypePointer Private %texture\n%kept = OpVariable %g_texture Private\n";
    module.helper("keep", "OpCopyMemory %kept %keep_t");
    module.body =
        "%c = OpFunctionCall %void %keep %shadow %pcf\n" + compare("x", "kept", "pcf") + sample("y", "paint", "smooth");
    expectToldApart(module.unvalidated());
}

TEST_F(HandleFlow, AHelperKeepsItsCallersPairsApart) {
    module.helper("inner", sample("x", "inner_t", "inner_s"))
        .helper("outer", "%c = OpFunctionCall %void %inner %outer_t %outer_s");
    module.body = "%c1 = OpFunctionCall %void %outer %shadow %pcf\n%c2 = OpFunctionCall %void %outer %paint %smooth";
    EXPECT_THAT(pairsOf(module.analyzed()), ElementsAre("paint+smooth", "shadow+pcf"));
}

TEST_F(HandleFlow, AHelperPairsAParameterWithAGlobal) {
    module.helper("test", compare("x", "test_t", "pcf"));
    module.body = "%c = OpFunctionCall %void %test %shadow %smooth\n" + sample("y", "paint", "smooth");
    expectToldApart(module.analyzed());
}

TEST_F(HandleFlow, AFunctionReturnsOnlyWhatThatCallPassed) {
    module.declarations += "%picker = OpTypeFunction %p_texture %p_texture\n";
    module.functions =
        "%same = OpFunction %p_texture None %picker\n%given = OpFunctionParameter %p_texture\n"
        "%l = OpLabel\nOpReturnValue %given\nOpFunctionEnd";
    module.body = "%a = OpFunctionCall %p_texture %same %shadow\n%b = OpFunctionCall %p_texture %same %paint\n" +
                  compare("x", "a", "pcf") + sample("y", "b", "smooth");
    expectToldApart(module.unvalidated());
}

TEST_F(HandleFlow, CallsThatBranchAndRejoinAtAnyDepthAreFollowedOnce) {
    constexpr int kDepth = 3000;
    module.helper("f0", compare("x", "f0_t", "f0_s"));
    for (int i = 1; i <= kDepth; ++i) {
        module.helper(fmt::format("f{}", i), fmt::format("%a{0} = OpFunctionCall %void %f{1} %f{0}_t %f{0}_s\n"
                                                         "%b{0} = OpFunctionCall %void %f{1} %f{0}_t %f{0}_s",
                                                         i, i - 1));
    }
    module.body = fmt::format("%c = OpFunctionCall %void %f{} %shadow %pcf\n", kDepth) + sample("y", "paint", "smooth");
    const Analysis analysis = module.unvalidated();
    expectToldApart(analysis);
    EXPECT_EQ(analysis.reflection.evidence.uses.size(), 4);
}

TEST_F(HandleFlow, CodeThatNoEntryPointReachesTellsNothing) {
    module.helper("dead", compare("x", "shadow", "pcf"));
    const Analysis analysis = module.analyzed();
    for (const Binding& binding : analysis.reflection.bindings) {
        EXPECT_FALSE(binding.used);
        EXPECT_EQ(binding.basis, Basis::Assumed);
    }
    EXPECT_EQ(named(analysis, "shadow").resourceType, SampledTexture);
    EXPECT_EQ(named(analysis, "pcf").resourceType, Sampler);
}

TEST(HandleType, ADeclaredDepthTextureDoesNotMakeItsSamplerCompare) {
    TestModule module;
    module.bind("map", "texture").bind("how", "sampler").body = sample("x", "map", "how");
    const Analysis analysis = analyze({"a.spvasm", replaced(module.text(), "2D 2 0 0 1", "2D 1 0 0 1")});
    EXPECT_EQ(named(analysis, "map").resourceType, DepthTexture);
    EXPECT_EQ(named(analysis, "map").basis, Basis::Declared);
    EXPECT_EQ(named(analysis, "map").sampledKind, std::nullopt);
    EXPECT_EQ(named(analysis, "how").resourceType, Sampler);
}

TEST(HandleType, AComparisonOverridesADeclarationOfNoDepth) {
    TestModule module;
    module.bind("map", "combined").body =
        "%m = OpLoad %combined %map\n%r = OpImageSampleDrefImplicitLod %float %m %uv %half";
    const Analysis analysis = analyze({"a.spvasm", replaced(module.text(), "2D 2 0 0 1", "2D 0 0 0 1")});
    EXPECT_EQ(named(analysis, "map").resourceType, DepthTexture);
    EXPECT_EQ(named(analysis, "map").basis, Basis::Inferred);
    EXPECT_TRUE(named(analysis, "map").combinedSampler);
    EXPECT_THAT(pairsOf(analysis), testing::IsEmpty());
}

TEST(HandleType, StorageAccessComesFromDecorationsAndElseFromUse) {
    const std::string read = "%r = OpImageRead %vec4 %i %xy\n";
    const std::string write = "OpImageWrite %i %xy %color\n";
    const struct {
        std::string decoration, code;
        ResourceType type;
        Basis basis;
    } cases[] = {
        {"NonWritable", "", ReadOnlyStorageTexture, Basis::Assumed},
        {"NonWritable", read, ReadOnlyStorageTexture, Basis::Declared},
        {"NonWritable", write, ReadOnlyStorageTexture, Basis::Declared},
        {"NonReadable", write, WriteOnlyStorageTexture, Basis::Declared},
        {"Coherent", read, ReadOnlyStorageTexture, Basis::Inferred},
        {"Coherent", write, WriteOnlyStorageTexture, Basis::Inferred},
        {"Coherent", read + write, ReadWriteStorageTexture, Basis::Inferred},
        {"Coherent", "%size = OpImageQuerySize %ivec2 %i", ReadWriteStorageTexture, Basis::Assumed},
    };
    for (const auto& [decoration, code, type, basis] : cases) {
        TestModule module{.capabilities = "OpCapability ImageQuery", .body = "%i = OpLoad %storage %target\n" + code};
        module.bind("target", "storage").decorations += "OpDecorate %target " + decoration;
        const Binding binding = named(module.analyzed(), "target");
        EXPECT_EQ(binding.resourceType, type) << decoration << code;
        EXPECT_EQ(binding.basis, basis) << decoration << code;
        EXPECT_EQ(binding.imageFormat, ImageFormat::R32Float);
    }
}

TEST(HandleType, AnAtomicReadsAndWrites) {
    TestModule module{.declarations = "%p_texel = OpTypePointer Image %int\n"};
    module.bindImage("counts", "%int 2D 0 0 0 2 R32i").body =
        "%texel = OpImageTexelPointer %p_texel %counts %xy %zero\n%r = OpAtomicIAdd %int %texel %one %zero %one";
    const Analysis analysis = module.analyzed();
    EXPECT_EQ(named(analysis, "counts").resourceType, ReadWriteStorageTexture);
    EXPECT_EQ(analysis.reflection.evidence.uses.at(0).kind, UseKind::Atomic);
}

TEST(HandleType, OtherImagesFollowTheirDeclaration) {
    const std::pair<const char*, ResourceType> images[] = {
        {"%float 2D 0 0 1 1 Unknown", MultisampledTexture},
        {"%float 2D 1 0 1 1 Unknown", DepthMultisampledTexture},
        {"%uint Buffer 0 0 0 1 Unknown", UniformTexelBuffer},
        {"%uint Buffer 0 0 0 2 R32ui", StorageTexelBuffer},
        {"%float SubpassData 0 0 0 2 Unknown", InputAttachment},
    };
    for (const auto& [operands, type] : images) {
        EXPECT_EQ(named(TestModule().bindImage("image", operands).unvalidated(), "image").resourceType, type)
            << operands;
    }
}

TEST(SpirvSharedHelpers, ManyEntryPointsEachGetTheirOwnBindings) {
    // Each entry point enters one chain at a link of its own, and each link samples a texture of its own.
    constexpr std::size_t kLinks = 80;
    TestModule module;
    module.bind("s", "sampler");
    for (std::size_t i = 1; i <= kLinks; ++i) {
        const std::string n = std::to_string(i);
        module.bind("t" + n, "texture");
        module.entryPoints.insert(0, fmt::format("OpEntryPoint Fragment %e{0} \"e{0}\"\n", n));
        module.functions += fmt::format(
            "%e{0} = OpFunction %void None %action\n%l{0} = OpLabel\n{1}\n"
            "%c{0} = OpFunctionCall %void %{2}\nOpReturn\nOpFunctionEnd\n",
            n, sample("x" + n, "t" + n, "s"), i == 1 ? "main" : fmt::format("e{}", i - 1));
    }
    const Analysis analysis = module.unvalidated();
    for (std::size_t i = 0; i < kLinks; ++i) {
        EXPECT_EQ(analysis.reflection.entryPoints.at(i).bindings.size(), kLinks - i + 1);
        EXPECT_EQ(pairsOf(analysis, i).size(), kLinks - i);
    }
}

}  // namespace
}  // namespace shaderscope::spirv::test
