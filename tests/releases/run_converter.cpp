#include "1.1/common.h"
#include "support/programs.h"

int release_1_1::runConverter(const std::vector<std::string>& arguments) {
    return s3d::test::runProgram("s3d-convert", arguments).status;
}
