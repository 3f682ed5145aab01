#include "support/checks.h"
#include "support/programs.h"

namespace s3d::test {
namespace {

std::string outputOfJobs(const std::vector<std::string>& names) {
    return runProgram(SPRITE3D_TEST_JOBS, names).out;
}

}  // namespace

TEST_CASE("a job that crashes or hangs costs only itself, and jobs take their turns in order", "[harm]") {
    CHECK(outputOfJobs({"hang", "英雄 1", "abort", "fail", "long"}) ==
          "hang: late\n"
          "英雄 1 ran\ndone, 0 bytes\n"
          "abort: the reader crashed on it, or ran out of memory; it may be damaged\n"
          "fail ran\nfailed, 0 bytes\n"
          "long ran\ndone, 300000 bytes\n");
}

TEST_CASE("a crash is blamed on the file that was being read", "[harm]") {
    const std::string output = outputOfJobs({"blame", "crash"});

    CHECK(output.starts_with("walk.dae: the reader crashed"));
    CHECK(output == containing("\ncrash: the reader crashed"));
}

TEST_CASE("a job ends when the program that started it is killed", "[harm]") {
    CHECK(outputOfJobs({"kill-parent", "linger"}) == "kill-parent ran\n");
}

#ifndef _WIN32
TEST_CASE("a signal from outside is blamed on no damage", "[harm]") {
    CHECK(outputOfJobs({"terminate"}).starts_with("terminate: the work on it was stopped"));
}
#endif

}  // namespace s3d::test
