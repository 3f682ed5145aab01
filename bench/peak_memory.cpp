#include "peak_memory.h"

#include <fstream>

#include <malloc.h>

#include "comparison.h"

namespace s3d::bench {
namespace {

double megabytesInStatus(std::string_view field) {
    std::ifstream status("/proc/self/status");
    std::string word;
    while (status >> word && word != field) {
    }
    double kibibytes = 0;
    requireSame(static_cast<bool>(status >> kibibytes), "the system does not tell its memory");
    return kibibytes * 1024 / 1e6;
}

}  // namespace

double peakOf(const std::function<void()>& work) {
    malloc_trim(0);
    requireSame(static_cast<bool>(std::ofstream("/proc/self/clear_refs") << 5 << std::flush),
                "the peak cannot be reset");
    const double before = megabytesInStatus("VmRSS:");
    work();
    return megabytesInStatus("VmHWM:") - before;
}

}  // namespace s3d::bench
