#include <cstdint>
#include <cstdlib>

#include <fmt/format.h>

#include <sprite3d/core/error.h>

#include "core/files.h"
#include "fuzz/targets.h"

// libFuzzer has the main function, and leaves flags with two dashes alone:
//     s3d-fuzz --list                      prints the targets
//     s3d-fuzz --target=c3b --seeds=DIR    writes its samples
//     s3d-fuzz --target=c3b DIR|FILE       fuzzes from a folder, or runs a finding again
namespace {

const s3d::fuzz::Target* chosen = nullptr;

void writeSeeds(std::string_view folder) {
    std::size_t number = 0;
    for (const std::string& sample : chosen->samples())
        s3d::detail::writeFileAtomically(fmt::format("{}/seed{}", folder, ++number), std::as_bytes(std::span(sample)));
}

}  // namespace

// NOLINTBEGIN(readability-identifier-naming, readability-non-const-parameter, concurrency-mt-unsafe): libFuzzer's.
extern "C" int LLVMFuzzerInitialize(int* count, char*** arguments) {
    for (const std::string_view argument : std::span(*arguments, static_cast<std::size_t>(*count))) {
        const std::string_view value = argument.substr(argument.find('=') + 1);
        if (argument.starts_with("--target=")) chosen = &s3d::fuzz::target(value);
        if (argument.starts_with("--seeds=") && chosen != nullptr) {
            writeSeeds(value);
            std::exit(0);
        }
        if (argument != "--list") continue;
        for (const s3d::fuzz::Target& target : s3d::fuzz::targets()) fmt::print("{}\n", target.name);
        std::exit(0);
    }
    if (chosen != nullptr) return 0;
    fmt::print(stderr, "usage: s3d-fuzz --list | --target=NAME [--seeds=FOLDER | libFuzzer's arguments]\n");
    std::exit(2);
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    try {
        chosen->run(std::as_bytes(std::span(data, size)));
    } catch (const s3d::Error& error) {
        if (error.location().file.empty() || error.cause().empty()) throw;
    }
    return 0;
}
// NOLINTEND(readability-identifier-naming, readability-non-const-parameter, concurrency-mt-unsafe)
