// The OBJ reader has a quick way for plain text. These hold it against the careful one.

#include <random>

#include <fmt/format.h>

#include <sprite3d/formats/read_model.h>

#include "formats/text/parse_number.h"
#include "support/checks.h"

namespace s3d::test {
namespace {

/// Several blocks long, with all forms of corner, and faces that stand before their vertices. With a tab for each
/// blank, no line is plain.
std::string longObj(char blank) {
    std::string text;
    for (int i = 1; i < 30'000; ++i) {
        text += fmt::format("v {:.6f} -{} {:.3e}\nvt {:.4f} 0.5 0\nvn 0 {:.5f} 1\n", i * 0.37, i, i * 1e-3, i * 1e-5,
                            i * 3e-5);
        text += fmt::format(fmt::runtime(std::array{"f {0}/{0}/{0} {1}/{1}/{1} {2}/{0}/{0}\n",
                                                    "f {0}//{1} {1}//{1} {2}//{1} \r\n", "f {0} {1} \\\n{2}\n",
                                                    "f {0}/{0} {1}/{1} {2}/{2} 30000/1\n", "g part{1} \\\nv 1 2 3\n"}
                                             .at(static_cast<std::size_t>(i % 997 == 0 ? 4 : i % 4))),
                            i, 1 + i / 2, 1 + i / 3);
    }
    text += "v 1 1 1\n";
    std::ranges::replace(text, ' ', blank);
    return text;
}

}  // namespace

TEST_CASE("a plain float has the same bits as the full parser gives") {
    std::mt19937_64 chance(7);
    int quick = 0;
    int wrong = 0;
    const auto check = [&](std::string text) {
        text += std::string(detail::plainFloatLookahead, ' ');
        float value = 0;
        const char* const after = detail::parsePlainFloat(text.data(), value);
        if (after == nullptr) return;
        float expected = 0;
        const char* at = text.data();
        detail::parseAnyFloat(at, text.data() + text.size(), expected);
        ++quick;
        if (at != after || std::bit_cast<std::uint32_t>(value) != std::bit_cast<std::uint32_t>(expected)) ++wrong;
    };
    const auto digits = [&](std::size_t most) {
        return fmt::format("{:020}", chance()).substr(20 - chance() % (most + 1));
    };
    for (int i = 0; i < 100'000; ++i) check((i % 2 == 0 ? "-" : "") + digits(9) + (i % 7 == 0 ? "" : "." + digits(17)));
    // Some lie next to the middle between two floats.
    for (int i = 0; i < 20'000; ++i) check(fmt::format("{:.14f}", 1 + (2 * i + 1) / 16777216.0));
    for (const char* text : {"-0", "1.", "1e5", "1.5E-3", "-", ".5", "1.2.3", "7,5", "9\xB9"}) check(text);

    CHECK(quick > 50'000);
    CHECK(wrong == 0);
}

TEST_CASE("an OBJ file reads the same by blocks, by lines and on workers") {
    const ModelData careful = readModel(bytesOf(longObj('\t')), "long.obj");
    const std::shared_ptr<WorkerPool> workers =
        GENERATE(std::shared_ptr<WorkerPool>(), std::make_shared<WorkerPool>(2));

    const ModelData quick = readModel(bytesOf(longObj(' ')), "long.obj", {.workers = workers});

    CHECK((quick.meshes.at(0).vertices == careful.meshes.at(0).vertices));
    REQUIRE(quick.meshes[0].parts.size() == careful.meshes[0].parts.size());
    for (std::size_t i = 0; i < quick.meshes[0].parts.size(); ++i)
        CHECK((quick.meshes[0].parts[i].indices == careful.meshes[0].parts[i].indices));

    const std::string faulty = longObj(' ') + "f 1 2 0\n";
    const Error error = errorFrom([&] { (void)readModel(bytesOf(faulty), "long.obj", {.workers = workers}); });
    CHECK(error.location().line == static_cast<std::size_t>(std::ranges::count(faulty, '\n')));
}

}  // namespace s3d::test
