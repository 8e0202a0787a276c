#include "core/source/preprocessor.h"

#include "core/reflection/names.h"
#include "core/source/analyze.h"
#include "core/source/entry.h"
#include "core/source/messages.h"

#include <fmt/core.h>
#include <gmock/gmock.h>

#include <map>
#include <random>
#include <ranges>

namespace shaderscope::source {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class FilesInMemory final : public FileSource {
public:
    std::string canonical(const std::string& path) override { return path; }
    std::optional<Content> read(const std::string& path) override {
        return texts.contains(path) ? std::optional(Content{texts[path]}) : std::nullopt;
    }
    std::vector<std::string> listWgsl(const std::string& /*folder*/) override { return {}; }

    std::map<std::string, std::string> texts;
};

class SourceText : public testing::Test {
public:
    /// The code that is left, a space after each token.
    std::string code(std::string text, Language language = Language::Glsl) {
        mainText = std::move(text);
        unit = {};
        preprocess({"dir/main", mainText, &files}, language, options, {}, unit);
        return spell(unit.tokens);
    }

    /// As in "main fragment", or else the error.
    std::string entryOf(std::string_view file, std::string text, std::string_view name = {},
                        std::optional<Stage> stage = {}) {
        const bool hlsl = file.contains(".hlsl");
        code(std::move(text), hlsl ? Language::Hlsl : Language::Glsl);
        const Outline outline(unit.tokens);
        const Entry entry = (hlsl ? chooseHlslEntry : chooseGlslEntry)(unit, outline, {file, name, stage});
        if (entry.error) return entry.error->message;
        if (entry.function == nullptr) return "none";
        return std::string(entry.function->name->text) + ' ' + std::string(nameOf(*entry.stage));
    }

    FilesInMemory files;
    Options options;
    std::string mainText;
    Unit unit;
};

TEST_F(SourceText, MacrosExpandAsInC) {
    EXPECT_EQ(code("#define A B\n#define B A 1\nA"), "A 1 ");
    EXPECT_EQ(code("#define F(a, b) b a\nF((1, 2),\n F(3, 4)) F"), "4 3 ( 1 , 2 ) F ");
    EXPECT_EQ(code("#define R(k, n) register(k ## n)\n#define G R\nG(t, 3)"), "register ( t3 ) ");
    EXPECT_EQ(code("#define V(a, ...) __VA_ARGS__ a\nV(1, 2, 3)"), "2 , 3 1 ");
    EXPECT_EQ(code("#define P (1) /* a\n b */ + \\\r\n 2\nP\n#undef P\nP"), "( 1 ) + 2 P ");
}

TEST_F(SourceText, ConditionsFollowTheSwitches) {
    const std::string text = "#if Q > 1 + 2 * 0 && !defined(LOW)\na\n#elif defined LOW\nb\n#else\nc\n#endif\n";
    EXPECT_EQ(code(text), "c ");
    options.defines = {{"Q", "0x2"}};
    EXPECT_EQ(code(text), "a ");
    options.defines = {{"LOW", ""}};
    EXPECT_EQ(code(text), "b ");
    ASSERT_EQ(unit.inactive.size(), 2);
    EXPECT_EQ(unit.textOf(unit.inactive[0]), "a\n");
    EXPECT_EQ(unit.textOf(unit.inactive[1]), "c\n");
}

TEST_F(SourceText, WhatOnlyTheCompilerKnowsIsNotDimmed) {
    EXPECT_EQ(code("#ifdef GL_EXT_foo\n#define X\n#endif\n#ifdef X\na\n#else\nb\n#endif\n#if 1 / 0\nc\n#endif\n"),
              "a b c ");
    EXPECT_TRUE(unit.inactive.empty());
    EXPECT_EQ(code("#version 300 es\n#if defined GL_ES && __VERSION__ >= 300\na\n#else\nb\n#endif\n"), "a ");
}

TEST_F(SourceText, SwitchesAreWhatTheArtistCanSet) {
    code(
        "#ifndef GUARD_H\n#define GUARD_H 1\n#define OWN\n#ifndef TAPS\n#define TAPS 4\n#endif\n"
        "#if defined(FOG) || OWN || LEVEL > TAPS || __VERSION__\n#ifdef HIDDEN\n#endif\n#endif\n#endif\n");
    std::vector<std::string> found;
    found.reserve(unit.switches.size());
    for (const Switch& tested : unit.switches) found.push_back(tested.name + (tested.takesValue ? "=" : ""));
    EXPECT_THAT(found, ElementsAre("FOG", "HIDDEN", "LEVEL=", "TAPS="));
}

TEST_F(SourceText, IncludesAreFoundBesideTheirFileAndThenInFolders) {
    files.texts = {{"dir/sub/a.h", "#pragma once\n#include \"b.h\"\na"},
                   {"dir/sub/b.h", "near"},
                   {"lib/b.h", "far"},
                   {"lib/c.h", "c"},
                   {"root/d.h", "d"}};
    options.includeFolders = {"lib", "Engine=root"};
    EXPECT_EQ(
        code("#include \"sub\\a.h\"\n#include \"sub/a.h\"\n#include <c.h> // c\n#define D \"/Engine/d.h\"\n#include D\n"
             "#if 0\n#include \"absent.h\"\n#endif"),
        "near a c d ");
    EXPECT_TRUE(unit.errors.empty());
    EXPECT_THAT(unit.text, testing::Not(HasSubstr("#include")));
}

TEST_F(SourceText, ACycleIsAnErrorUnlessItIsGuarded) {
    files.texts = {{"dir/a.h", "#ifndef A\n#define A\n#include \"b.h\"\na\n#endif"},
                   {"dir/b.h", "#include \"a.h\"\nb"}};
    EXPECT_EQ(code("#include \"a.h\"\n#include \"a.h\""), "b a ");
    EXPECT_TRUE(unit.errors.empty());
    EXPECT_TRUE(unit.inactive.empty());
    code("#include \"b.h\"");
    ASSERT_EQ(unit.errors.size(), 1);
    EXPECT_THAT(unit.errors[0].message, HasSubstr("including itself"));
}

TEST_F(SourceText, WhatWouldOverflowACompilersStackIsRefused) {
    const auto errorsOf = [&](std::string_view piece, int count) {
        std::string text;
        for (int i = 0; i < count; ++i) text += piece;
        code(text);
        return unit.pastLimit ? unit.errors.back().message : "";
    };
    for (const char* bracket : {"(", "[", "{"}) {
        EXPECT_EQ(errorsOf(bracket, 1000), "");
        EXPECT_THAT(errorsOf(bracket, 1001), HasSubstr("limit of 1000 levels"));
    }
    EXPECT_EQ(errorsOf("f(a, b) + ", 10'000), "");
    EXPECT_THAT(errorsOf("f(a, b) + ", 10'001), HasSubstr("limit of 10000"));
    const auto repeated = [](std::string_view piece, int count) {
        return std::views::repeat(piece, count) | std::views::join | std::ranges::to<std::string>();
    };
    const std::string sum = repeated("+ x", 6000);
    for (const std::string& deep : {fmt::format("f(x{0}, 1){0}", sum), "v" + repeated(".yx", 11'000),
                                    "a = (x" + repeated(", x", 11'000) + ")", "#if " + repeated("(", 1001)}) {
        EXPECT_THAT(errorsOf(deep, 1), HasSubstr("limit of 1000"));
    }
    EXPECT_EQ(errorsOf("float[](1" + repeated(", -1", 11'000) + ")", 1), "");
    for (const char* separate : {"-1.0, ", "a += 1; ", "case 1: {} "}) EXPECT_EQ(errorsOf(separate, 11'000), "");
}

TEST_F(SourceText, WhatDoublesAtEachLevelIsRefused) {
    std::string macros = "#define M0 x\n";
    for (int level = 1; level < 40; ++level) {
        macros += fmt::format("#define M{0} M{1} M{1}\n", level, level - 1);
        files.texts["dir/" + std::to_string(level)] = fmt::format("#include \"{0}\"\n#include \"{0}\"\n", level - 1);
    }
    files.texts["dir/0"] = "";
    for (const std::string& text : {macros + "M39", std::string("#include \"39\"")}) {
        code(text);
        EXPECT_TRUE(unit.pastLimit);
        EXPECT_THAT(unit.errors.back().message, HasSubstr("limit"));
    }
}

TEST_F(SourceText, GlslsStageComesFromItsNameAPragmaOrItsContent) {
    const std::string plain = "void main() {}";
    EXPECT_EQ(entryOf("a.vert/B.FRAG", plain), "main fragment");
    EXPECT_EQ(entryOf("a.tese.glsl", plain), "main tessellation_evaluation");
    EXPECT_EQ(entryOf("blurVS.glsl", plain), "main vertex");
    EXPECT_EQ(entryOf("a.frag", plain, "", Stage::Compute), "main compute");
    EXPECT_EQ(entryOf("a.glsl", "#pragma shader_stage(tesscontrol)\n" + plain), "main tessellation_control");
    EXPECT_EQ(entryOf("a.glsl", "void main() { gl_Position = p; EmitVertex(); }"), "main geometry");
    EXPECT_EQ(entryOf("a.glsl", "void main() { discard; } // gl_Position"), "main fragment");
    EXPECT_THAT(entryOf("a.glsl", "void main() { gl_Position = gl_FragCoord; }"), HasSubstr("which stage"));
    EXPECT_THAT(entryOf("mesh.glsl", plain), HasSubstr("which stage"));
    EXPECT_EQ(entryOf("a.glsl", "void helper() {}"), "none");
    EXPECT_THAT(entryOf("a.frag", "void helper() {}"), HasSubstr("'main'"));
}

TEST_F(SourceText, HlslsEntryPointIsChosenOrListed) {
    const std::string pair = R"(struct V { float4 p : SV_Position; };
        float4 shade(V v) { return v.p; }
        V VS(float3 p : POSITION) { V v; return v; }
        float4 PS(V v) : SV_TARGET1 { return shade(v); })";
    EXPECT_THAT(entryOf("a.hlsl", pair), HasSubstr("'main'. Choose one: VS (vertex), PS (fragment)."));
    EXPECT_THAT(entryOf("a.hlsl", pair, "Ps"), HasSubstr("named 'Ps'. Choose one"));
    EXPECT_EQ(entryOf("a.hlsl", pair, "VS"), "VS vertex");
    EXPECT_EQ(entryOf("a.ps.hlsl", pair), "PS fragment");
    EXPECT_EQ(entryOf("a.hlsl", pair, "", Stage::Vertex), "VS vertex");
    EXPECT_EQ(entryOf("a.hlsl", "[NumThreads(8, 8, 1)] void blur() {}"), "blur compute");
    EXPECT_EQ(entryOf("a.hlsl", "[shader(\"closesthit\")] void hit() {}"), "hit closest_hit");
    EXPECT_EQ(entryOf("a.hlsl", "#pragma fragment f\nhalf4 f() : COLOR { return 0; }"), "f fragment");
    EXPECT_THAT(entryOf("a.hlsl", "half4 main() : COLOR { return 0; }"), HasSubstr("which stage"));
    EXPECT_EQ(entryOf("a.hlsli", "void helper() {}"), "none");
}

TEST(CompilerLog, KeepsWhatTheArtistCanActOn) {
    std::vector<std::string> found;
    for (const Message& message : readLog("ERROR: unit.src:3: 'foo' : unknown variable \r\n"
                                          "ERROR: unit.src:4: 'declaration' : Expected \n"
                                          "ERROR: 3 compilation errors.  No code generated.\n"
                                          "unit.src:7:12: error: no member named 'q'\n  a.q = 1;\n    ^\n"
                                          "unit.src:2:1: note: declared here\n")) {
        found.push_back(std::to_string(message.line) + ':' + std::to_string(message.column) + ' ' + message.text);
    }
    EXPECT_THAT(found, ElementsAre("3:0 'foo': unknown variable", "7:12 no member named 'q'", "2:1 declared here"));
}

class RefusingCompiler final : public Compiler {
public:
    CompileResult compile(const CompileJob& /*job*/, const std::stop_token& /*stop*/) override {
        return {.log = "ERROR: unit.src:" + std::to_string(++m_line % 9) + ": 'm' : no\nunit.src:3:70: error: no"};
    }

private:
    int m_line = 0;
};

TEST(SourceSoup, EveryPositionIsInsideTheText) {
    constexpr std::string_view kPieces[] = {"\n#define F(a,b) ",
                                            "\n#define G ",
                                            "\n#if ",
                                            "\n#else\n",
                                            "\n#endif\n",
                                            "\n#include ",
                                            "\n#version 330\n",
                                            "\n",
                                            "\r",
                                            "F",
                                            "G",
                                            "a",
                                            "##",
                                            "(",
                                            ")",
                                            "{",
                                            "}",
                                            "[",
                                            "]",
                                            "<",
                                            ">>",
                                            ",",
                                            ";",
                                            ":",
                                            ".",
                                            "=",
                                            "\"",
                                            "/*",
                                            "*/",
                                            "\\",
                                            "defined",
                                            "1",
                                            "struct S{sampler2D t;};",
                                            "uniform S m;",
                                            "m.t",
                                            "void main(",
                                            "void main(){",
                                            "S",
                                            "cbuffer",
                                            "namespace",
                                            "[shader("};
    std::mt19937 random(6);
    RefusingCompiler compiler;
    for (int round = 0; round < 3000; ++round) {
        std::string text;
        for (auto count = random() % 40; count > 0; --count)
            text.append(kPieces[random() % std::size(kPieces)]).append(random() % 2, ' ');
        const Language language = round % 2 == 0 ? Language::Glsl : Language::Hlsl;
        const Analysis analysis = analyze({"a.frag", text}, language, {}, std::nullopt, compiler, {}).analysis;
        ASSERT_EQ(analysis.validity, Validity::Invalid) << text;
        for (const Diagnostic& diagnostic : analysis.diagnostics) {
            ASSERT_LE(diagnostic.span.value_or(Span{}).end(), text.size()) << text;
        }
    }
}

}  // namespace
}  // namespace shaderscope::source
