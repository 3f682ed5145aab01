#include "support/programs.h"

#include <array>
#include <cstdio>
#include <cstdlib>
#include <stdexcept>

#include "core/path.h"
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
    std::string command = inQuotes(detail::joinPath(SPRITE3D_BIN_DIR, name));
    for (const std::string& argument : arguments) command += inQuotes(argument);
    command += " 2>" + inQuotes(streams.path("err"));
#ifdef _WIN32
    std::FILE* output = _popen(('"' + command + '"').c_str(), "rb");
#else
    std::FILE* output = popen(command.c_str(), "r");
#endif
    if (output == nullptr) throw std::runtime_error("cannot run " + command);
    std::string out;
    for (std::array<char, 4096> block{}; std::feof(output) == 0 && std::ferror(output) == 0;)
        out.append(block.data(), std::fread(block.data(), 1, block.size(), output));
#ifdef _WIN32
    const int status = _pclose(output);
#else
    const int result = pclose(output);
    const int status = WIFEXITED(result) ? WEXITSTATUS(result) : -1;
#endif
    return {status, out, streams.read("err")};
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
