#include "tests/core/wgsl/memory_files.h"
#include "tests/core/wgsl/support.h"
#include "tests/fuzz/seeds.h"
#include "tests/fuzz/targets.h"

#include <fmt/format.h>
#include <gmock/gmock.h>

namespace shaderscope::wgsl_test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

/// The main file is the one whose name, without its folder, starts with "main".
Analysis linked(const MemoryFiles::Texts& texts, const Options& options = {}) {
    MemoryFiles files(texts);
    for (const auto& [path, text] : texts) {
        if (std::filesystem::path(path).stem() != "main") continue;
        std::string seed = fmt::format("{}{}\n{}", fuzz::kFileMarker, path, text);
        for (const auto& [other, content] : texts) {
            if (other != path) seed += fmt::format("{}{}\n{}", fuzz::kFileMarker, other, content);
        }
        fuzz::keepAsSeed("linker", seed);
        return analyze({path, text, &files}, options);
    }
    return {};
}

std::vector<std::string> linkMessages(const MemoryFiles::Texts& texts, const Options& options = {}) {
    const Analysis analysis = linked(texts, options);
    EXPECT_EQ(analysis.language, Language::Wgsl);
    return messagesOf(analysis);
}

std::vector<std::string> bindingNames(const Analysis& analysis) {
    std::vector<std::string> names;
    names.reserve(analysis.reflection.bindings.size());
    for (const Binding& binding : analysis.reflection.bindings) names.push_back(binding.name);
    return names;
}

TEST(WeslImport, EverySpellingReachesTheSameDeclaration) {
    for (const char* main :
         {"import package::lib::math::two; const x = two;", "import package::lib::math::two as deux; const x = deux;",
          "import package::lib::math; const x = math::two;", "import package::lib::{math::{two}}; const x = two;",
          "import package::lib::math::*; const x = two;", "import super::lib::math::two; const x = two;",
          "const x = package::lib::math::two;"}) {
        EXPECT_THAT(linkMessages({{"main.wesl", fmt::format("{} const_assert x == 2;", main)},
                                  {"lib/math.wgsl", "const two = 2;"}}),
                    IsEmpty())
            << main;
    }
}

TEST(WeslImport, EachModuleHasItsOwnNames) {
    EXPECT_THAT(linkMessages({{"main.wesl", "import package::a::five; const n = 1; const_assert five == 5 && n == 1;"},
                              {"a.wesl", "const n = 5; const five = n;"}}),
                IsEmpty());
    EXPECT_THAT(linkMessages({{"main.wesl", "import package::a::five; const n = 1; const x = five;"},
                              {"a.wesl", "const five = n;"}}),
                ElementsAre(HasSubstr("'n' is not declared")));
}

TEST(WeslImport, TwoStructsOfOneNameAreToldApart) {
    const Analysis analysis = linked({{"main.wesl", "struct S { x: f32 } fn f() { package::a::take(S()); }"},
                                      {"a.wesl", "struct S { x: f32 } fn take(s: S) {}"}});
    ASSERT_EQ(analysis.diagnostics.size(), 1);
    EXPECT_THAT(analysis.diagnostics[0].notes.at(0).message, HasSubstr("two structs of one name"));
}

TEST(WeslImport, OnlyWhatIsUsedIsCheckedAndReflected) {
    const Analysis analysis = linked({{"main.wesl", "import package::a::shade; @fragment fn main() { shade(); }"},
                                      {"a.wesl",
                                       "@group(0) @binding(0) var<uniform> used: f32;"
                                       "@group(0) @binding(1) var<uniform> idle: f32;"
                                       "fn shade() { _ = used; } fn broken() { _ = nowhere; }"
                                       "@vertex fn other() {}"}});
    EXPECT_THAT(messagesOf(analysis), IsEmpty());
    EXPECT_THAT(bindingNames(analysis), ElementsAre("used"));
    EXPECT_EQ(analysis.reflection.entryPoints.size(), 1);
}

TEST(WeslImport, AUsedModuleBringsItsAssertions) {
    EXPECT_THAT(
        linkMessages({{"main.wesl", "const x = package::a::n;"}, {"a.wesl", "const n = 1; const_assert n > 1;"}}),
        ElementsAre(HasSubstr("const_assert failed")));
}

TEST(WeslImport, PositionsPointIntoTheImportedFile) {
    const Analysis analysis =
        linked({{"main.wesl", "fn f() { package::lib::a::g(); }"}, {"lib/a.wesl", "fn g() { _ = lost; }"}});
    const Span span = analysis.diagnostics.at(0).span.value_or(Span());
    const ImportedFile* file = analysis.composition.fileAt(span.offset);
    ASSERT_NE(file, nullptr);
    EXPECT_EQ(file->name, "lib/a.wesl");
    EXPECT_EQ(textAt(file->text, {span.offset - file->start, span.length}), "lost");
}

TEST(WeslImport, AMissingModuleIsOneErrorAndKeepsTheOwnBindings) {
    for (const char* imports : {"import package::gone::{a, b};", "import engine::gone::{a, b};",
                                "#import engine::gone::{a, b}\n", "#include \"gone.wgsl\"\n"}) {
        const Analysis analysis = linked({{"main.wgsl", fmt::format("{}@group(0) @binding(0) var<uniform> own: f32;"
                                                                    "@fragment fn f() {{ _ = a() + b() + own; }}",
                                                                    imports)}});
        EXPECT_THAT(messagesOf(analysis), ElementsAre(HasSubstr("not found"))) << imports;
        EXPECT_THAT(bindingNames(analysis), ElementsAre("own")) << imports;
    }
}

TEST(WeslImport, AMisspeltItemGetsASuggestion) {
    EXPECT_THAT(linkMessages({{"main.wesl", "const x = package::a::raduis;"}, {"a.wesl", "const radius = 1;"}}),
                ElementsAre(HasSubstr("did you mean 'radius'")));
}

TEST(WeslImport, AReservedWordIsNamedAsSuch) {
    EXPECT_THAT(linkMessages({{"main.wesl", "import package::a::get; const x = get;"}, {"a.wesl", "const get = 1;"}}),
                testing::Each(HasSubstr("reserved word")));
}

TEST(WeslImport, CyclesEnd) {
    EXPECT_THAT(linkMessages({{"main.wesl", "const one = 1; const_assert package::a::two == 2;"},
                              {"a.wesl", "const two = package::main::one + 1;"}}),
                IsEmpty());
    EXPECT_THAT(
        linkMessages({{"main.wesl", "fn f() { package::a::g(); }"}, {"a.wesl", "fn g() { package::main::f(); }"}}),
        testing::SizeIs(1));
    EXPECT_THAT(linkMessages({{"main.wesl", "const x = package::a::n;"},
                              {"a.wesl", "public import package::b::n;"},
                              {"b.wesl", "public import package::a::n;"}}),
                ElementsAre(HasSubstr("in a circle")));
    EXPECT_THAT(linkMessages({{"main.wgsl", "#include \"a.wgsl\"\nconst x = n;"},
                              {"a.wgsl", "#include \"main.wgsl\"\nconst n = 1;"}}),
                IsEmpty());
}

TEST(WeslImport, ANameCannotBeBoundTwice) {
    const MemoryFiles::Texts::value_type a{"a.wesl", "const n = 1;"};
    const MemoryFiles::Texts::value_type b{"b.wesl", "const n = 2;"};
    EXPECT_THAT(linkMessages({{"main.wesl", "import package::a::n; const n = 3;"}, a}),
                ElementsAre(HasSubstr("already declared")));
    EXPECT_THAT(linkMessages({{"main.wesl", "import package::{a::n, b::n};"}, a, b}),
                ElementsAre(HasSubstr("already imported")));
    EXPECT_THAT(linkMessages({{"main.wesl", "import package::{a::*, b::*}; const x = n;"}, a, b}),
                ElementsAre(HasSubstr("two wildcard imports")));
    EXPECT_THAT(linkMessages({{"main.wesl", "import package::a::*; const n = 3;"}, a}),
                ElementsAre(HasSubstr("hides a declaration")));
}

TEST(WeslVisibility, PrivateStaysInItsModuleAndUnmarkedInItsPackage) {
    EXPECT_THAT(linkMessages({{"main.wesl", "const x = package::a::n;"}, {"a.wesl", "private const n = 1;"}}),
                ElementsAre(HasSubstr("is private")));
    EXPECT_THAT(linkMessages({{"app/main.wesl", "const x = lib::a::open + lib::a::inner;"},
                              {"deps/lib/a.wesl", "public const open = 1; const inner = 2;"}},
                             {.includeFolders = {"deps"}}),
                ElementsAre(HasSubstr("'inner' is not marked 'public'")));
}

TEST(WeslVisibility, TheMainModuleNamesWhatTheHostSees) {
    const MemoryFiles::Texts::value_type pass{
        "pass.wesl", "@group(0) @binding(0) public var<uniform> data: f32; @fragment public fn blur() { _ = data; }"};
    const Analysis analysis = linked({{"main.wesl", "public import package::pass::{blur as soften, data};"}, pass});
    EXPECT_THAT(messagesOf(analysis), IsEmpty());
    EXPECT_EQ(analysis.reflection.entryPoints.at(0).name, "soften");
    EXPECT_THAT(linkMessages({{"main.wesl", "public import package::pass::blur;"}, pass}),
                ElementsAre(HasSubstr("the host has to set 'data'")));
}

TEST(WeslPackages, AreFoundByFolderNameAndManifest) {
    const std::string main = "const_assert noise::simplex::seed == 7;";
    const std::string library = "public const seed = 7;";
    EXPECT_THAT(
        linkMessages({{"app/main.wesl", main}, {"deps/noise/src/simplex.wesl", library}}, {.includeFolders = {"deps"}}),
        IsEmpty());
    EXPECT_THAT(linkMessages({{"app/main.wesl", main}, {"v2/simplex.wesl", library}}, {.includeFolders = {"noise=v2"}}),
                IsEmpty());
    EXPECT_THAT(linkMessages({{"app/gpu/fx/main.wesl", main + "const x = package::fx::shared::n;"},
                              {"app/gpu/fx/shared.wesl", "const n = 1;"},
                              {"app/wesl.toml", "root = './gpu'\n[dependencies]\nnoise = { path = '../vendor' }"},
                              {"vendor/wesl.toml", ""},
                              {"vendor/shaders/simplex.wesl", library}}),
                IsEmpty());
}

TEST(WeslPackages, ABrokenManifestIsNamed) {
    EXPECT_THAT(linkMessages({{"main.wesl", "const x = package::a::n;"}, {"wesl.toml", "root = "}}),
                ElementsAre(HasSubstr("'wesl.toml' cannot be read: line 1")));
}

TEST(BevyDirectives, ImportByDeclaredPathOrByFile) {
    for (const char* main :
         {"#import engine::light::power\nconst x = power;", "#import engine::light\nconst x = light::power;",
          "#import engine::light as l\nconst x = l::power;", "#import engine::light\nconst x = power;",
          "#import engine::{\n  light::power,\n}\nconst x = power;",
          "#import \"shaders/lib/lamp.wgsl\"::power\nconst x = power;"}) {
        const Analysis analysis =
            linked({{"assets/shaders/main.wgsl", fmt::format("{} const_assert x == 3;", main)},
                    {"assets/shaders/lib/lamp.wgsl", "#define_import_path engine::light\nconst power = 3;"}});
        EXPECT_THAT(messagesOf(analysis), IsEmpty()) << main;
        EXPECT_EQ(analysis.target, Target::Wgpu);
    }
}

TEST(Switches, PickTheBindingsInEitherSpelling) {
    for (const char* text :
         {"@if(A) @group(0) @binding(0) var a: sampler; @elif(B && !C) @group(0) @binding(0) var b: sampler;"
          "@else @group(0) @binding(0) var c: sampler;",
          "#ifdef A\n@group(0) @binding(0) var a: sampler;\n#elif B && !C\n"
          "@group(0) @binding(0) var b: sampler;\n#else\n@group(0) @binding(0) var c: sampler;\n#endif"}) {
        EXPECT_THAT(bindingNames(analyzeWgsl(text, {.defines = {{"A"}, {"B"}}})), ElementsAre("a"));
        EXPECT_THAT(bindingNames(analyzeWgsl(text, {.defines = {{"A", "false"}, {"B"}}})), ElementsAre("b"));
        const Analysis allOff = analyzeWgsl(text);
        EXPECT_THAT(bindingNames(allOff), ElementsAre("c"));
        EXPECT_EQ(allOff.composition.switches.size(), 3);
        ASSERT_EQ(allOff.composition.inactive.size(), 2);
        EXPECT_THAT(std::string(textAt(text, allOff.composition.inactive[1])), HasSubstr("var b"));
    }
}

TEST(Switches, GiveValues) {
    for (const char* group : {"#{GROUP}", "#GROUP", "#{GROUP}u", "constants::GROUP"}) {
        const std::string text = fmt::format("@group({}) @binding(0) var s: sampler;", group);
        EXPECT_EQ(analyzeWgsl(text, {.defines = {{"GROUP", "3"}}}).reflection.bindings.at(0).group, 3) << group;
        const Analysis unset = analyzeWgsl(text);
        EXPECT_THAT(messagesOf(unset), ElementsAre(HasSubstr("-D GROUP=1"))) << group;
        EXPECT_EQ(unset.reflection.bindings.at(0).group, std::nullopt) << group;
        ASSERT_EQ(unset.composition.switches.size(), 1) << group;
        EXPECT_TRUE(unset.composition.switches[0].takesValue);
    }
}

TEST(Switches, CompareTheMostNegativeNumber) {
    const Analysis analysis = analyzeWgsl("#if LOW < 0 && -9223372036854775808 == LOW\noverride low = 1;\n#endif\n",
                                          {.defines = {{"LOW", "-9223372036854775808"}}});
    EXPECT_THAT(messagesOf(analysis), IsEmpty());
    EXPECT_EQ(analysis.reflection.overrides.size(), 1);
}

TEST(Includes, AreReadOnceHoweverTheyFanOut) {
    MemoryFiles::Texts texts{{"main.wgsl", "#include \"0.wgsl\"\nconst_assert last == 1;"},
                             {"60.wgsl", "const last = 1;"}};
    for (int i = 0; i < 60; ++i)
        texts[fmt::format("{}.wgsl", i)] = fmt::format("#include \"{0}.wgsl\"\n#include \"{0}.wgsl\"", i + 1);
    const Analysis analysis = linked(texts);
    EXPECT_THAT(messagesOf(analysis), IsEmpty());
    EXPECT_EQ(analysis.composition.files.size(), 61);
    EXPECT_EQ(analysis.target, Target::WebGpu);
}

TEST(Includes, TooDeepIsRefusedWithTheLimit) {
    MemoryFiles::Texts texts{{"main.wgsl", "#include \"0.wgsl\""}};
    for (int i = 0; i < 300; ++i) texts[fmt::format("{}.wgsl", i)] = fmt::format("#include \"{}.wgsl\"", i + 1);
    EXPECT_THAT(linkMessages(texts), ElementsAre(HasSubstr("more than 200 deep")));
}

TEST(NativeExtensions, AreReflectedUnderBothTargets) {
    const std::string text =
        "@group(0) @binding(0) var maps: binding_array<texture_2d<f32>, 8>;"
        "@group(0) @binding(1) var scene: acceleration_structure;"
        "@group(0) @binding(2) var<uniform> wide: vec3<f64>;";
    for (const Target target : {Target::WebGpu, Target::Wgpu}) {
        const Analysis analysis = analyzeWgsl(text, {.target = target});
        EXPECT_EQ(analysis.diagnostics.size(), target == Target::Wgpu ? 0 : 3);
        EXPECT_EQ(analysis.reflection.bindings.at(0).count, 8);
        EXPECT_EQ(analysis.reflection.bindings.at(0).resourceType, ResourceType::SampledTexture);
        EXPECT_EQ(analysis.reflection.bindings.at(1).resourceType, ResourceType::AccelerationStructure);
        EXPECT_EQ(analysis.reflection.bindings.at(2).minBufferBindingSize, 24);
    }
}

}  // namespace
}  // namespace shaderscope::wgsl_test
