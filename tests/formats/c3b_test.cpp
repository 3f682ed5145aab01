#include <algorithm>

#include <sprite3d/formats/bundle3d.h>

#include "formats/model/garbled_names.h"
#include "support/arm_layouts.h"
#include "support/scratch.h"

namespace s3d::test {
namespace {

/// Where `text` first stands in the file.
std::size_t offsetOf(const std::vector<std::byte>& file, std::string_view text) {
    return static_cast<std::size_t>(std::ranges::search(file, bytesOf(text)).begin() - file.begin());
}

}  // namespace

TEST_CASE("every layout of c3b gives the same model") {
    const ArmOptions options = eachLayout();
    const ModelData model = readModel(armC3b(options), "arm.c3b");

    CHECK(model.version == "0." + std::to_string(options.minor));
    CHECK(textOf(model.warnings).empty());
    CHECK(model.materials.at(0).textures.at(0).file == "skin.png");
    CHECK(model.clips.at(0).name == "bend");
    CHECK(model.clips.at(0).duration == 2);
}

TEST_CASE("c3b is converted to the library's conventions") {
    const ModelData model = readModel(armC3b(), "arm.c3b");
    const MaterialData& material = model.materials.at(0);
    const TrackData& track = model.clips.at(0).tracks.at(0);

    CHECK(model.meshes.at(0).vertices.at(4) == 1);  // V runs from the top.
    CHECK(track.rotation.times == std::vector<float>{0, 2});
    CHECK(track.scale.values.size() == 1);
    CHECK(material.diffuse == glm::vec3(1, 0.5f, 0.25f));
    CHECK(material.textures.at(0).wrapU == Wrap::Clamp);
    CHECK(material.textures.at(0).wrapV == Wrap::Repeat);
    CHECK(std::ranges::count(model.nodes, true, &NodeData::bone) == 2);
}

TEST_CASE("Bundle3D gives a file's reference table") {
    Scratch scratch;
    const Bundle3D bundle = Bundle3D::read(scratch.write("arm.c3b", armC3b()));

    REQUIRE(bundle.references.size() == 4);
    CHECK(bundle.references[3].id == "bendanimation");
    CHECK(bundle.references[3].type == 3);
    CHECK(errorFrom([] { (void)Bundle3D::read(bytesOf("v 0 0 0\n"), "a.obj"); }).code() == ErrorCode::Unsupported);
}

TEST_CASE("a c3b section at offset 0 is absent") {
    const ModelData modelOnly = readModel(armC3b({.clip = false}), "arm.c3b", {.cocosWarnings = true});
    const ModelData clipOnly = readModel(armC3b({.model = false}), "arm.c3b");

    CHECK(modelOnly.meshes.size() == 1);
    CHECK(modelOnly.clips.empty());
    CHECK(textOf(modelOnly.warnings) == containing("cocos2d-x aborts"));
    CHECK(clipOnly.meshes.empty());
    CHECK(clipOnly.clips.size() == 1);
}

TEST_CASE("an unknown c3b version is read as the latest, with a warning") {
    const ModelData model = readModel(armC3b({.minor = 9}), "arm.c3b");

    CHECK(model.meshes.size() == 1);
    CHECK(textOf(model.warnings) == containing("unknown version '0.9'"));
}

TEST_CASE("a c3b file cut short is refused, with a location") {
    const std::vector<std::byte> whole = armC3b(eachLayout());

    for (std::size_t size = 0; size < whole.size(); ++size) {
        CAPTURE(size);
        // An exact-size copy lets AddressSanitizer see any overrun.
        const std::vector<std::byte> cut(whole.data(), whole.data() + size);
        const Error error = errorFrom([&] { (void)readModel(cut, "arm.c3b"); });

        CHECK(error.location().file == "arm.c3b");
        CHECK(error.location().offset.value_or(size + 1) <= size);
    }
}

TEST_CASE("a count in c3b is checked before it is believed") {
    std::vector<std::byte> file = armC3b();
    const std::size_t count = offsetOf(file, "BLEND_INDEX") + 11;
    std::fill_n(&file[count], 4, std::byte{0xFF});

    const Error error = errorFrom([&] { (void)readModel(file, "arm.c3b"); });

    CHECK(error.code() == ErrorCode::Truncated);
    CHECK(error.what() == containing("arm.c3b: byte " + std::to_string(count)));
    CHECK(error.cause() == containing("4294967295"));
}

TEST_CASE("a file past a limit is refused with the limit's name") {
    const auto refusal = [](Limits limits) {
        const Error error = errorFrom([&] { (void)readModel(armC3b(), "arm.c3b", {.limits = limits}); });
        CHECK(error.code() == ErrorCode::LimitExceeded);
        return error.cause();
    };

    CHECK(refusal({.fileSize = 100}) == containing("Limits::fileSize"));
    CHECK(refusal({.vertices = 3}) == containing("Limits::vertices"));
    CHECK(refusal({.nodes = 2}) == containing("Limits::nodes"));
    CHECK(refusal({.depth = 1}) == containing("Limits::depth"));
    CHECK(refusal({.clipDuration = 1}) == containing("Limits::clipDuration"));
}

TEST_CASE("a model's format is told by its content") {
    CHECK(readModel(armC3b(), "arm.obj").format == ModelFormat::C3b);
    CHECK(readModel(bytesOf(armC3t()), "arm.c3b").format == ModelFormat::C3t);
    CHECK(errorFrom([] { (void)readModel(bytesOf("hello"), "note.txt"); }).code() == ErrorCode::Unsupported);
    CHECK(errorFrom([] { (void)readModel("no/such.c3b"); }).code() == ErrorCode::NotFound);
}

TEST_CASE("where GBK cannot be converted, a name that became Latin-1 gets a warning") {
    const auto warningsFor = [](const std::string& name) {
        ModelData model{.nodes = {{.name = "root"}, {.name = name}}};
        detail::warnOfGarbledNames(model);
        return textOf(model.warnings);
    };

    // The first is 狐狸 in GBK, with each byte taken for a letter.
    CHECK(warningsFor("ºüÀê") == containing("names such as 'ºüÀê' seem to be in GBK"));
    CHECK(warningsFor("狐狸").empty());
    CHECK(warningsFor("Épée für Jürgen").empty());
}

}  // namespace s3d::test
