#include "support/programs.h"

#include <cstdlib>

#include "support/scratch.h"

#ifndef _WIN32
#include <sys/wait.h>
#endif

// NOLINTBEGIN(concurrency-mt-unsafe): tests run one at a time, on arguments of their own.
namespace s3d::test {

Outcome runProgram(const std::string& name, const std::vector<std::string>& arguments) {
    setEnvironment("DISPLAY", nullptr);
    setEnvironment("WAYLAND_DISPLAY", nullptr);
    const Scratch streams;
    const auto inQuotes = [](const std::string& word) { return " \"" + word + '"'; };
    std::string command = inQuotes(SPRITE3D_BIN_DIR "/" + name);
    for (const std::string& argument : arguments) command += inQuotes(argument);
    command += " >" + inQuotes(streams.path("out")) + " 2>" + inQuotes(streams.path("err"));
#ifdef _WIN32
    const int status = std::system(('"' + command + '"').c_str());
#else
    const int result = std::system(command.c_str());
    const int status = WIFEXITED(result) ? WEXITSTATUS(result) : -1;
#endif
    return {status, streams.read("out"), streams.read("err")};
}

void setEnvironment(const char* name, const char* value) {
#ifdef _WIN32
    _putenv_s(name, value == nullptr ? "" : value);
#else
    value == nullptr ? unsetenv(name) : setenv(name, value, 1);
#endif
}

}  // namespace s3d::test
// NOLINTEND(concurrency-mt-unsafe)
