#include <random>

#include <fmt/format.h>

#include <sprite3d/sprite3d.h>

#include "formats/model/byte_writer.h"
#include "fuzz/targets.h"
#include "support/allocations.h"
#include "support/arm_files.h"
#include "support/sprite_checks.h"
#include "support/texture_files.h"

namespace s3d::test {
namespace {

constexpr std::size_t megabyte = std::size_t{1} << 20U;

/// Any other ending than these two fails the test.
bool isAccepted(const fuzz::Target& target, std::string_view file, std::size_t mostBytes = 64 * megabyte) {
    // An exact-size copy lets AddressSanitizer see any overrun.
    const std::vector<std::byte> bytes(bytesOf(file).begin(), bytesOf(file).end());
    try {
        const AllocationCap cap(mostBytes);
        target.run(bytes);
        return true;
    } catch (const Error& error) {
        if (!error.location().file.starts_with("input")) FAIL_CHECK("no file is named: " << error.what());
        return false;
    }
}

}  // namespace

TEST_CASE("every prefix of a small file is read or refused by name", "[harm]") {
    const fuzz::Target target = GENERATE(from_range(fuzz::targets()));
    for (const std::string& sample : target.samples()) {
        CAPTURE(target.name, sample.substr(0, 40));
        std::size_t refused = 0;
        for (std::size_t size = 0; size < sample.size(); ++size)
            refused += isAccepted(target, sample.substr(0, size)) ? 0U : 1U;
        CHECK((refused > 0) == target.refuses);
        CHECK(isAccepted(target, sample));
    }
}

TEST_CASE("a small file with spoiled bytes and numbers is safe to use, or is refused by name", "[harm]") {
    const std::vector<std::string> awkward{"-1", "0", "1e38", "1e-44", "NaN", "65536", "null", "\"\"", "[]", "{}", ""};
    const fuzz::Target target = GENERATE(from_range(fuzz::targets()));
    const std::vector<std::string> samples = target.samples();
    std::mt19937 chance(12);  // NOLINT(cert-msc32-c, cert-msc51-cpp): every run is to be the same.
    std::array<int, 2> outcomes{};
    for (std::size_t trial = 0; trial < 600; ++trial) {
        std::string file = samples[trial % samples.size()];
        const std::size_t at = chance() % file.size();
        const std::size_t digit = file.find_first_of("0123456789", at);
        if (file.find('\0') != std::string::npos || digit == std::string::npos || trial % 3 == 0) {
            file[at] = static_cast<char>(trial % 2 == 0 ? chance() : chance() % 3 - 1);
        } else {
            file.replace(digit, file.find_first_not_of("0123456789.", digit) - digit,
                         awkward[chance() % awkward.size()]);
        }
        CAPTURE(target.name, trial);
        ++outcomes[isAccepted(target, file) ? 1 : 0];
    }
    CHECK((outcomes[0] > 0) == target.refuses);
    CHECK(outcomes[1] > 0);
}

TEST_CASE("an hour-long clip with two keys takes the memory of two keys", "[harm]") {
    CHECK(isAccepted(fuzz::target("c3t"), replaced(armC3t(), "\"length\": 2", "\"length\": 3600"), megabyte));
}

TEST_CASE("a section that is referred to a million times is read once", "[harm]") {
    constexpr std::uint32_t references = 1'000'000;
    detail::ByteWriter file;
    file.write('C', '3', 'B', '\0', '\0', '\7', references);
    for (std::uint32_t i = 0; i < references; ++i) file.write(0U, 3U, 10 + 12 * references);
    file.writeString(std::string(100'000, 'n'));
    file.write(1.0f, 0U);

    const AllocationCap cap(20 * file.bytes.size());
    CHECK(readModel(bytesOf(file.bytes), "many.c3b").clips.size() == 1);
}

TEST_CASE("a picture that claims more pixels than it holds is refused before they are allocated", "[harm]") {
    const std::uint32_t side = GENERATE(60'000U, 16'000U);
    std::vector<std::byte> png = encodePng(Image::filled({1, 1}, Pixel(9)));
    for (const std::size_t at : {18U, 22U}) {
        png[at] = static_cast<std::byte>(side >> 8U);
        png[at + 1] = static_cast<std::byte>(side);
    }
    const std::string dds = ddsFile("", {side, side}, 1, "few");
    const std::vector<std::byte> file =
        GENERATE(true, false) ? png : std::vector(bytesOf(dds).begin(), bytesOf(dds).end());

    const AllocationCap cap(megabyte);
    const Error error = errorFrom([&] { (void)Texture::decode(file, "huge"); });
    CHECK(error.code() == (side > 16'384 ? ErrorCode::LimitExceeded : ErrorCode::Truncated));
}

TEST_CASE("a file that names endless missing textures is not searched for without end", "[harm]") {
    struct CountingSource final : FileSource {
        [[nodiscard]] std::unique_ptr<File> open(const std::string& path) const override {
            last = path;
            return nullptr;
        }
        mutable std::string last;
    };
    const auto files = std::make_shared<CountingSource>();
    ModelData data = square();
    for (int i = 0; i < 1500; ++i) data.materials.push_back({.textures = {{.file = fmt::format("{}.png", i)}}});

    const std::shared_ptr model = Assets({.files = files}).createModel(data);

    CHECK(files->last == containing("999."));
    CHECK(textOf(std::array{model->material(1400).texture->warning().value_or(Warning())}) ==
          containing("is not looked for"));
}

TEST_CASE("a model whose size overflows a float can be bound to a clip of lone keys", "[harm]") {
    ModelData data = square();
    data.meshes[0].vertices[0] = 3e38f;
    data.meshes[0].vertices[5] = -3e38f;
    data.clips = {{.name = "hold", .duration = 1, .tracks = {{.node = "square", .translation = {{0}, {{0, 2, 0}}}}}}};
    Sprite3D sprite(Model::create(data));

    sprite.animator().play("hold");

    CHECK(glm::vec3(sprite.jointTransform("square")[3]) == near({0, 2, 0}));
}

TEST_CASE("an exponent that would overflow the JSON parser is refused, but not in a name", "[harm]") {
    const auto read = [](const std::string& from, const std::string& to) {
        return readModel(bytesOf(replaced(armC3t(), from, to)), "arm.c3t", {.cocosWarnings = true});
    };
    CHECK(errorFrom([&] { read("\"length\": 2", "/* \" */ \"length\": 2e-3000000000"); }).cause() ==
          containing("exponent"));
    CHECK(read("\"bend\",", "\"\\\"4e-3000000000\", // 1E-3000000000\n").clips[0].name == "\"4e-3000000000");
}

}  // namespace s3d::test
