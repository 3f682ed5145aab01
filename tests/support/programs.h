#pragma once

#include <string>
#include <vector>

namespace s3d::test {

struct Outcome {
    int status;
    std::string out;
    std::string err;
};

/// Runs a program of build/bin, or one at a full path, with no display. It waits for the program's children too.
[[nodiscard]] Outcome runProgram(const std::string& name, const std::vector<std::string>& arguments);

/// Null removes the variable.
void setEnvironment(const char* name, const char* value);

}  // namespace s3d::test
