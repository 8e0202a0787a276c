#include "tests/app/cli/command_line.h"

#include "app/host/inspection.h"
#include "app/host/text_codec.h"
#include "core/assemble.h"

#include <gmock/gmock.h>

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QStandardPaths>

namespace shaderscope::cli {
namespace {

using testing::HasSubstr;

TEST_F(CommandLine, PrintsTablesByDefault) {
    const Outcome outcome = run({"good.wgsl"});
    EXPECT_EQ(outcome.status, 0);
    EXPECT_THAT(outcome.out, testing::StartsWith("good.wgsl: valid\n\nEntry point wide (compute"));
    EXPECT_EQ(outcome.err, "");
}

TEST_F(CommandLine, PointsAtAnError) {
    const Outcome outcome = run({"bad.wgsl"});
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.out, testing::StartsWith("bad.wgsl:2:11: error: "));
}

TEST_F(CommandLine, JsonIsTheHostsReport) {
    EXPECT_EQ(run({"--format", "json", "good.wgsl"}).out, host::jsonReport("good.wgsl", std::string(kTwoKernels), {}));
    EXPECT_EQ(run({"--format=json", "-"}, kTwoKernels).out, host::jsonReport("-", std::string(kTwoKernels), {}));
}

TEST_F(CommandLine, HowTextWasSavedChangesNothing) {
    for (const std::string_view shader : {kTwoKernels, kBrokenShader}) {
        for (const auto encoding : {QStringConverter::Utf8, QStringConverter::Utf16LE, QStringConverter::Utf16BE}) {
            const std::string saved =
                host::encodeText(QString::fromUtf8(shader), {encoding, true, host::LineEnd::CrLf});
            EXPECT_EQ(run({"-"}, saved).out, run({"-"}, shader).out);
        }
    }
}

TEST_F(CommandLine, AnUnreadableFileDoesNotStopTheRest) {
    const Outcome outcome = run({"--format", "json", "absent.wgsl", "good.wgsl"});
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.out, HasSubstr("does not exist"));
    EXPECT_EQ(outcome.json()[0]["valid"], false);
    EXPECT_EQ(outcome.json()[1]["valid"], true);
}

TEST_F(CommandLine, AFolderGivesAnArrayEvenOfOne) {
    folder.add("één map/ONLY.WGSL", kTwoKernels);
    const QJsonArray reports = run({"--format", "json", "één map"}).json().array();
    ASSERT_EQ(reports.size(), 1);
    EXPECT_TRUE(reports[0]["file"].toString().startsWith("één map"));
}

TEST_F(CommandLine, LinesComeInInputOrderWhateverTheThreads) {
    QStringList arguments{"--format", "jsonl"};
    std::string expected;
    const std::string lines[] = {run(arguments + QStringList{"good.wgsl"}).out,
                                 run(arguments + QStringList{"bad.wgsl"}).out};
    for (int i = 0; i < 600; ++i) {
        arguments << (i % 7 == 0 ? "bad.wgsl" : "good.wgsl");
        expected += lines[i % 7 == 0 ? 1 : 0];
    }
    EXPECT_EQ(std::ranges::count(expected, '\n'), 600);
    EXPECT_TRUE(run(arguments << "-j" << "5").out == expected);
}

TEST_F(CommandLine, EntryAndOverrideReachTheCore) {
    const QJsonValue entries =
        run({"--format=json", "--entry", "wide", "--override", "width=2", "--override", "width=8", "good.wgsl"})
            .json()["entry_points"];
    EXPECT_EQ(entries.toArray().size(), 1);
    EXPECT_EQ(entries[0]["workgroup_size"], QJsonArray({8, 1, 1}));
    EXPECT_EQ(run({"--pipeline", "--entry", "wide", "good.wgsl"}).status, 1);
    EXPECT_EQ(run({"--pipeline", "--entry", "narrow", "good.wgsl"}).status, 0);
}

TEST_F(CommandLine, AnAbsentEntryPointIsAnErrorThatListsTheOthers) {
    const Outcome outcome = run({"--entry", "mian", "good.wgsl"});
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.out, testing::AllOf(HasSubstr("'mian'"), HasSubstr("wide, narrow")));
}

TEST_F(CommandLine, NoValidateLeavesValidityUnknown) {
    folder.add("a.spvasm", "OpCapability Shader\nOpCapability Linkage\nOpMemoryModel Logical GLSL450\n");
    const Outcome outcome = run({"--format=json", "--no-validate", "a.spvasm"});
    EXPECT_EQ(outcome.status, 0);
    EXPECT_TRUE(outcome.json()["valid"].isNull());
}

TEST_F(CommandLine, DumpSendsDiagnosticsToStandardError) {
    const Outcome outcome = run({"--dump-inspector-bindings", "good.wgsl", "bad.wgsl"});
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.out, HasSubstr("Entry Point = wide\n\t[0][3]:\n\t\t resource_type = StorageBuffer\n"));
    EXPECT_THAT(outcome.err, testing::StartsWith("bad.wgsl:2:11: error: "));
}

TEST_F(CommandLine, DisassemblesWithoutSteeringTheTerminal) {
    folder.add(
        "a.spv",
        assemble("OpCapability Shader OpCapability Linkage OpMemoryModel Logical GLSL450\n%1 = OpString \"\x1b[2J\"")
            .bytes.value());
    const Outcome outcome = run({"--disassemble", "a.spv"});
    EXPECT_EQ(outcome.status, 0);
    EXPECT_THAT(outcome.out,
                testing::AllOf(testing::StartsWith("; SPIR-V\n"), HasSubstr("OpString \"<U+001B>[2J\"\n")));
}

TEST_F(CommandLine, WritesToAFile) {
    folder.add("report.json", "old");
    const Outcome outcome = run({"--format=json", "bad.wgsl", "-o", "report.json"});
    EXPECT_EQ(outcome.status, 1);
    EXPECT_EQ(outcome.out, "");
    EXPECT_EQ(host::readFile(folder.path() / "report.json").bytes, run({"--format=json", "bad.wgsl"}).out);
}

TEST_F(CommandLine, AWrongCallSaysWhyAndChangesNothing) {
    const std::pair<QStringList, const char*> calls[] = {
        {{}, "name a file"},
        {{"--colour", "good.wgsl"}, "colour"},
        {{"good.wgsl", "--entry"}, "--entry"},
        {{"--entry=", "good.wgsl"}, "--entry"},
        {{"--format", "xml", "good.wgsl"}, "'xml'"},
        {{"--format", "json", "--dump-inspector-bindings", "good.wgsl"}, "cannot go with"},
        {{"--override", "width", "good.wgsl"}, "NAME=VALUE"},
        {{"--override", "width=1,5", "good.wgsl"}, "'1,5'"},
        {{"--override", "width=nan", "good.wgsl"}, "'nan'"},
        {{"--jobs", "0", "good.wgsl"}, "--jobs"},
        {{"-", "-"}, "only once"},
        {{"good.wgsl", "-o", "absent/report.json"}, "cannot write to 'absent/report.json'"},
        {{".", "-o", "good.wgsl"}, "would replace the input"},
    };
    for (const auto& [arguments, cause] : calls) {
        const Outcome outcome = run(arguments);
        EXPECT_EQ(outcome.status, 2) << cause;
        EXPECT_EQ(outcome.out, "");
        EXPECT_THAT(outcome.err, HasSubstr(cause));
    }
    EXPECT_EQ(host::readFile(folder.path() / "good.wgsl").bytes, kTwoKernels);
}

TEST_F(CommandLine, AFullDiskIsReported) {
    if (!QFile::exists("/dev/full")) GTEST_SKIP() << "this system has no /dev/full";
    process.setStandardOutputFile("/dev/full", QIODevice::Append);
    const Outcome outcome = run({"good.wgsl"});
    EXPECT_EQ(outcome.status, 2);
    EXPECT_THAT(outcome.err, HasSubstr("cannot write to standard output: No space left"));
}

TEST_F(CommandLine, AClosedPipeIsReported) {
    for (int i = 0; i < 500; ++i) folder.add("many/" + std::to_string(i) + ".wgsl", kTwoKernels);
    const Outcome outcome =
        run({"-c", R"({ "$0" --format json many; echo "status $?" >&2; } | true)", SHADERSCOPE_CLI}, {}, "/bin/sh");
    EXPECT_THAT(outcome.err, HasSubstr("cannot write to standard output"));
    EXPECT_THAT(outcome.err, HasSubstr("status 2"));
}

TEST_F(CommandLine, ACompilerNamedByARelativePathIsNotSoughtOnThePath) {
    permissions(folder.add("glslangValidator", "#!/bin/sh\necho the local one"), std::filesystem::perms::owner_all);
    folder.add("a.frag", "#version 450\nvoid main() {}");
    EXPECT_THAT(run({"--glslang", "./glslangValidator", "a.frag"}).out, HasSubstr("the local one"));
}

TEST_F(CommandLine, AnEarlierJsonFileIsNeverTakenForAShader) {
    const std::string report = run({"--format", "json", "good.wgsl"}).out;
    folder.add("remarked.JSON", "// Before the change\n" + report);
    folder.add("fenced.json", "```json\n" + report + "```");
    EXPECT_EQ(run({"--compare", "remarked.JSON", "--strict", "good.wgsl"}).status, 0);
    EXPECT_THAT(run({"--compare", "fenced.json", "good.wgsl"}).err, HasSubstr("It is not JSON. Line 1"));
}

#if defined(__linux__) && defined(NDEBUG)  // The sanitizers need far more address space.
TEST_F(CommandLine, AReportThatOutgrowsTheMemoryCostsNoOtherFile) {
    std::string text;
    std::string uses;
    for (int i = 0; i < 1000; ++i) {
        const std::string number = std::to_string(i);
        const std::string name = std::string(1000, 'u') + number;
        text.append("@group(0) @binding(").append(number).append(") var<uniform> ").append(name).append(": f32;");
        text.append("@fragment fn e").append(number).append("() { useAll(); }");
        uses.append("_ = ").append(name).append(";");
    }
    folder.add("wide.wgsl", text + "fn useAll() {" + uses + "}");
    const Outcome outcome =
        run({"-c", R"(ulimit -v 600000 && exec "$0" -j 1 --format json wide.wgsl good.wgsl)", SHADERSCOPE_CLI}, {},
            "/bin/sh");
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.json()[0]["diagnostics"][0]["message"].toString().toStdString(),
                HasSubstr("not enough memory"));
    EXPECT_TRUE(outcome.json()[1]["valid"].toBool());
}
#endif

TEST_F(CommandLine, SwitchesFoldersAndStagesReachEachLanguage) {
    folder.add("lib/slots.wgsl", "@group(0) @binding(#{SLOT}) var s: sampler;");
    folder.add("lib/slots.glsl", "layout(binding = SLOT) uniform sampler s;");
    folder.add("all/a.wgsl", "#include \"slots.wgsl\"");
    folder.add("all/b.glsl", "#version 450\n#include \"slots.glsl\"\nvoid main() {}");
    const Outcome outcome = run({"--format=json", "-DSLOT=7", "-I", "lib", "--stage", "vertex", "all"});
    EXPECT_EQ(outcome.status, 0) << outcome.out;
    ASSERT_EQ(outcome.json().array().size(), 2);
    for (const int index : {0, 1}) EXPECT_EQ(outcome.json()[index]["unused_bindings"][0]["binding"].toInt(), 7);
}

#ifndef _WIN32
TEST_F(CommandLine, ACrashInSpirvToolsDoesNotStopTheRest) {
    // The program finds its helper beside itself, here one that always crashes.
    std::filesystem::copy_file(SHADERSCOPE_CLI, folder.path() / "cli");
    permissions(folder.add("shaderscope-spirv-tools", "#!/bin/sh\nkill -SEGV $$"), std::filesystem::perms::owner_all);
    const Outcome outcome = run({"--format=json", SHADERSCOPE_RESOURCES "/examples/shadow.spv", "good.wgsl"}, {},
                                QString::fromStdString(host::pathName(folder.path() / "cli")));
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.out, HasSubstr("SPIRV-Tools crashed"));
    EXPECT_TRUE(outcome.json()[1]["valid"].toBool());
}
#endif

TEST_F(CommandLine, ALongReportIsWrittenWhole) {
    std::string shader;
    for (int i = 0; i < 2000; ++i) shader += "struct S" + std::to_string(i) + " { a: f32 }\n";
    EXPECT_TRUE(run({"--format=json", "-"}, shader).out == host::jsonReport("-", shader, {}));
}

TEST_F(CommandLine, GivesHelpAndVersion) {
    EXPECT_THAT(run({"--help"}).out, HasSubstr("--override NAME=VALUE"));
    EXPECT_THAT(run({"--version"}).out, testing::StartsWith("shaderscope-cli "));
}

TEST_F(CommandLine, ReportsFollowTheSchema) {
    const QString validator = QStandardPaths::findExecutable("jsonschema");
    if (validator.isEmpty()) GTEST_SKIP() << "Python's jsonschema is not installed";

    // The published schema leaves room for later keys. Ours must all be in it.
    QString schema = QString::fromStdString(host::readFile(SHADERSCOPE_RESOURCES "/report.schema.json").bytes);
    schema.replace(R"("properties":)", R"("additionalProperties": false, "properties":)");
    folder.add("schema.json", schema.toStdString());

    QStringList arguments{"schema.json"};
    QJsonArray reports = run({"--format=json", ".", "absent", SHADERSCOPE_RESOURCES "/examples"}).json().array();
    const QString lit = SHADERSCOPE_RESOURCES "/examples/lit.wgsl";
    reports.append(run({"--format=json", "--link", lit, SHADERSCOPE_RESOURCES "/examples/shadow.spv"}).json()[1]);
    reports.append(run({"--format=json", "--compare=good.wgsl", lit}).json().object());
    ASSERT_GT(reports.size(), 4);
    for (const auto& report : reports) {
        const QString name = QString::number(arguments.size()) + ".json";
        folder.add(host::toPath(name), QJsonDocument(report.toObject()).toJson().toStdString());
        arguments << "--instance" << name;
    }
    const Outcome outcome = run(arguments, {}, validator);
    EXPECT_EQ(outcome.status, 0) << outcome.err;
}

}  // namespace
}  // namespace shaderscope::cli
