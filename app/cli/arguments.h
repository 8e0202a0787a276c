#pragma once

#include "app/cli/pipeline_arguments.h"
#include "app/host/inspection.h"
#include "core/base/options.h"

#include <cstdint>
#include <filesystem>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

class QString;

namespace shaderscope::cli {

enum class Action : std::uint8_t { Inspect, ShowHelp, ShowVersion };
enum class Format : std::uint8_t { Text, Json, JsonLines, InspectorDump, Disassembly, Export };

inline constexpr std::string_view kStandardStream = "-";

struct Arguments {
    Action action = Action::Inspect;
    Format format = Format::Text;
    Options options;
    host::Surroundings surroundings;
    PipelineArguments pipeline;
    std::vector<std::string> paths;
    std::optional<std::filesystem::path> output;  ///< Absent for standard output.
    unsigned jobs = 0;                            ///< 0 for one on each core.
};

/// The call is wrong.
class UsageError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// Words pass through Qt as Latin-1, which keeps every byte of a path that is not UTF-8.
std::string bytesOf(const QString& word);

/// Takes all of argv. Throws UsageError.
Arguments parseArguments(std::span<char* const> words);

std::string_view helpText();

/// Where an error asks for a choice, adds which option makes it. The error cannot say, since the window shows it too.
void addOptionHint(host::Inspection& inspection);

}  // namespace shaderscope::cli
