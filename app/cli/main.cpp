#include "app/cli/arguments.h"
#include "app/cli/batch.h"
#include "app/cli/output.h"
#include "core/report/printable.h"

#include <csignal>
#include <cstdio>
#include <exception>

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#endif

namespace shaderscope::cli {
namespace {

constexpr int kPassed = 0;
constexpr int kInputHasError = 1;
constexpr int kTrouble = 2;

void prepareStreams() {
#ifdef _WIN32
    _setmode(_fileno(stdin), _O_BINARY);
    _setmode(_fileno(stdout), _O_BINARY);
#else
    std::signal(SIGPIPE, SIG_IGN);  // A closed pipe is then a failed write like any other.
#endif
    // With the default buffer, a batch makes a system call for every second report.
    static char buffer[1U << 16U];
    std::setvbuf(stdout, buffer, _IOFBF, sizeof buffer);
}

int complain(std::string_view message, const char* advice = "") {
    std::fprintf(stderr, "shaderscope-cli: %s\n%s", report::printable(message).c_str(), advice);
    return kTrouble;
}

int run(const Arguments& arguments) {
    Output output(arguments.output);
    if (const host::Failure failure = output.failure()) return complain(*failure);

    bool passed = true;
    switch (arguments.action) {
    case Action::ShowHelp: output.write(helpText()); break;
    case Action::ShowVersion: output.write("shaderscope-cli " SHADERSCOPE_VERSION "\n"); break;
    case Action::Inspect: passed = inspectAll(arguments, output); break;
    }
    output.finish();
    if (const host::Failure failure = output.failure()) return complain(*failure);
    return passed ? kPassed : kInputHasError;
}

}  // namespace
}  // namespace shaderscope::cli

// There is no QCoreApplication: nothing here needs one, and it would lengthen every start.
int main(int argc, char* argv[]) {
    using namespace shaderscope::cli;
    try {
        prepareStreams();
        return run(parseArguments({argv, static_cast<std::size_t>(argc)}));
    } catch (const UsageError& error) {
        return complain(error.what(), "Try 'shaderscope-cli --help'.\n");
    } catch (const std::exception& error) {
        return complain(error.what());
    }
}
