#include "app/cli/arguments.h"

#include "core/source/entry.h"

#include <fmt/core.h>

#include <QCommandLineParser>
#include <algorithm>
#include <cmath>

namespace shaderscope::cli {
namespace {

constexpr std::string_view kHelp = R"(Usage: shaderscope-cli [OPTIONS] PATH...

Checks WGSL, SPIR-V, GLSL and HLSL shaders and reports their interface. A PATH
is a file, a folder (searched recursively), or - for standard input.

Options:
  --format text|json|jsonl   Tables for a person (default); one JSON report, or
                             an array for several inputs; or one report a line
  --dump-inspector-bindings  Each entry point's bindings, as Tint prints them
  --disassemble              A binary module as the assembly that line numbers
                             in messages refer to
  --entry NAME               Only this entry point
  --stage STAGE              The stage of GLSL or HLSL: vertex, fragment,
                             compute and so on
  --override NAME=VALUE      Set a WGSL override or a specialization constant,
                             by name or id, to a number, true or false
  -D NAME[=VALUE]            Turn on a switch, or define a macro
  -I FOLDER                  Look there for includes and imports; NAME=FOLDER
                             says where a WESL package is
  --target TARGET            Whose limits apply, and what WGSL is checked for:
                             webgpu, webgpu-compat, wgpu, vulkan, vulkan1.4, or
                             a JSON file of limits
  --link                     Fit a vertex and a fragment stage together, from
                             one file or two
  --vertex NAME, --fragment NAME
                             The stages to link, where there is a choice
  --compare OLD              List what changed since a shader or a JSON report
  --strict                   Fail on serious findings, as on errors
  --export FORMAT            Layouts to paste: webgpu, vulkan, cpp, rust,
                             typescript, csv or markdown
  --pipeline                 Also report what creating a pipeline would
  --no-validate              Do not run the SPIR-V validator
  --glslang PATH, --dxc PATH Where a compiler is, if not on the PATH
  -o, --output FILE          Write to FILE, replacing it whole or not at all
  -j, --jobs N               Inspect N files at once (default: one a core)
  -h, --help                 Show this help
  --version                  Show the version

Exit status: 0 if no input has an error, 1 if one has, 2 if the call is wrong
or the output cannot be written.
)";

Format parseFormat(const QCommandLineParser& parser) {
    const std::string name = bytesOf(parser.value("format"));
    const bool dump = parser.isSet("dump-inspector-bindings");
    const bool disassemble = parser.isSet("disassemble");
    if (dump && disassemble) throw UsageError("--disassemble cannot go with --dump-inspector-bindings");
    if (dump || disassemble) {
        if (name == "text") return dump ? Format::InspectorDump : Format::Disassembly;
        throw UsageError(fmt::format("--{} prints text; it cannot go with --format {}",
                                     dump ? "dump-inspector-bindings" : "disassemble", name));
    }
    if (name == "text") return Format::Text;
    if (name == "json") return Format::Json;
    if (name == "jsonl") return Format::JsonLines;
    throw UsageError(fmt::format("--format takes text, json or jsonl, not '{}'", name));
}

OverrideValue parseOverride(const QString& assignment) {
    const qsizetype equals = assignment.lastIndexOf(u'=');
    if (equals <= 0) throw UsageError(fmt::format("--override takes NAME=VALUE, not '{}'", bytesOf(assignment)));
    const std::string key = bytesOf(assignment.first(equals));
    const QString text = assignment.sliced(equals + 1);
    if (text == u"true" || text == u"false") return {key, text == u"true" ? 1.0 : 0.0};

    bool isNumber = false;
    const double value = text.toDouble(&isNumber);
    if (!isNumber || !std::isfinite(value)) {
        throw UsageError(
            fmt::format("--override {} takes a finite decimal number, true or false, not '{}'", key, bytesOf(text)));
    }
    return {key, value};
}

Define parseDefine(const QString& text) {
    const std::string whole = bytesOf(text);
    const std::size_t equals = whole.find('=');
    Define define{whole.substr(0, equals), equals == std::string::npos ? "" : whole.substr(equals + 1)};
    if (define.name.empty()) throw UsageError(fmt::format("-D takes NAME or NAME=VALUE, not '{}'", whole));
    return define;
}

Options parseOptions(const QCommandLineParser& parser) {
    Options options{.entryPoint = bytesOf(parser.value("entry")),
                    .pipeline = parser.isSet("pipeline"),
                    .validateSpirv = !parser.isSet("no-validate")};
    if (parser.isSet("entry") && options.entryPoint.empty()) throw UsageError("--entry takes an entry point's name");
    if (parser.values("entry").size() > 1) throw UsageError("--entry can be given only once");
    for (const QString& assignment : parser.values("override")) {
        OverrideValue given = parseOverride(assignment);
        std::erase_if(options.overrides, [&](const OverrideValue& earlier) { return earlier.key == given.key; });
        options.overrides.push_back(std::move(given));
    }
    for (const QString& text : parser.values("D")) {
        Define define = parseDefine(text);
        std::erase_if(options.defines, [&](const Define& earlier) { return earlier.name == define.name; });
        options.defines.push_back(std::move(define));
    }
    for (const QString& folder : parser.values("I")) options.includeFolders.push_back(bytesOf(folder));
    return options;
}

host::Surroundings parseSurroundings(const QCommandLineParser& parser) {
    const std::string stage = bytesOf(parser.value("stage"));
    host::Surroundings surroundings{.stage = source::stageNamed(stage),
                                    .glslang = bytesOf(parser.value("glslang")),
                                    .dxc = bytesOf(parser.value("dxc"))};
    if (parser.isSet("stage") && !surroundings.stage) {
        throw UsageError(
            fmt::format("--stage takes vertex, fragment, compute, geometry, tessellation_control, "
                        "tessellation_evaluation, task, mesh, ray_generation, intersection, any_hit, "
                        "closest_hit, miss or callable, not '{}'",
                        stage));
    }
    return surroundings;
}

unsigned parseJobs(const QCommandLineParser& parser) {
    if (!parser.isSet("jobs")) return 0;
    constexpr unsigned kMostJobs = 1024;
    const unsigned jobs = parser.value("jobs").toUInt();
    if (jobs == 0 || jobs > kMostJobs) throw UsageError(fmt::format("--jobs takes a number from 1 to {}", kMostJobs));
    return jobs;
}

}  // namespace

std::string bytesOf(const QString& word) {
    return word.toLatin1().toStdString();
}

Arguments parseArguments(std::span<char* const> words) {
    QCommandLineParser parser;
    parser.addOptions({
        {"format", {}, "FORMAT", "text"},
        {"entry", {}, "NAME"},
        {"stage", {}, "STAGE"},
        {"glslang", {}, "PATH"},
        {"dxc", {}, "PATH"},
        {"D", {}, "NAME[=VALUE]"},
        {"I", {}, "FOLDER"},
        {"override", {}, "NAME=VALUE"},
        {QStringList{"o", "output"}, {}, "FILE"},
        {QStringList{"j", "jobs"}, {}, "N"},
        QCommandLineOption("dump-inspector-bindings"),
        QCommandLineOption("disassemble"),
        QCommandLineOption("pipeline"),
        QCommandLineOption("no-validate"),
        QCommandLineOption(QStringList{"h", "help"}),
        QCommandLineOption("version"),
    });
    addPipelineOptions(parser);
    QStringList latin1Words;
    for (const char* word : words) latin1Words.append(QString::fromLatin1(word));
    if (!parser.parse(latin1Words)) throw UsageError(bytesOf(parser.errorText()));
    if (parser.isSet("help")) return {.action = Action::ShowHelp};
    if (parser.isSet("version")) return {.action = Action::ShowVersion};

    Arguments arguments{.format = parseFormat(parser),
                        .options = parseOptions(parser),
                        .surroundings = parseSurroundings(parser),
                        .jobs = parseJobs(parser)};
    arguments.pipeline = parsePipelineArguments(parser);
    if (arguments.pipeline.platform) arguments.options.target = arguments.pipeline.platform->wgslTarget();
    if (arguments.pipeline.exportFormat) arguments.format = Format::Export;
    arguments.surroundings.ourProgram = words[0];
    arguments.options.listing = arguments.format == Format::Text || arguments.format == Format::Disassembly;
    for (const QString& path : parser.positionalArguments()) arguments.paths.push_back(bytesOf(path));
    if (arguments.paths.empty()) throw UsageError("name a file, a folder, or - for standard input");
    if (std::ranges::count(arguments.paths, kStandardStream) > 1)
        throw UsageError("standard input can be read only once");
    if (parser.isSet("output") && parser.value("output") != u"-") arguments.output = bytesOf(parser.value("output"));
    return arguments;
}

std::string_view helpText() {
    return kHelp;
}

void addOptionHint(host::Inspection& inspection) {
    if (!inspection.needsStage && !inspection.needsEntryPoint) return;
    inspection.analysis.diagnostics.push_back(
        {.severity = Severity::Info,
         .message = inspection.needsStage ? "Choose the stage with --stage." : "Choose the entry point with --entry."});
}

}  // namespace shaderscope::cli
