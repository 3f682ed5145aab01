#include <sprite3d/version.h>

#include <fmt/format.h>

#include "support/checks.h"
#include "support/programs.h"

namespace s3d::test {

// The programs print CMake's project version, which the packages and `find_package` use too.
TEST_CASE("the programs print the version of the macros") {
    const std::string version = fmt::format("{}.{}.{}", SPRITE3D_VERSION_NUMBER / 10000,
                                            SPRITE3D_VERSION_NUMBER / 100 % 100, SPRITE3D_VERSION_NUMBER % 100);
    for (const char* program : {"s3d-convert", "s3d-info", "s3d-view"})
        CHECK(runProgram(program, {"--version"}).out == containing(fmt::format("{} {}", program, version)));
}

}  // namespace s3d::test
