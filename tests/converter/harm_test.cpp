#include <csignal>
#include <deque>
#include <filesystem>
#include <future>

#include <sprite3d/assets/assets.h>

#include "formats/c3/c3_writing.h"
#include "formats/text/json.h"
#include "support/programs.h"
#include "support/workshop.h"

#ifndef _WIN32
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>
#endif

namespace s3d::test {

TEST_CASE_METHOD(Workshop, "names from a file stay text in JSON, OBJ, MTL and the terminal", "[harm]") {
    const std::string name = "a\"}\x1B[2J\nv 9 9 9\nnewmtl {0} %s\\";
    ModelData data = withMorphs(square(), 1);
    data.nodes[0].name = data.materials[0].id = data.morphTargets[0].name = name;
    data.materials[0].textures = {{.file = name}};
    data.clips = {{.name = name, .duration = 1}};
    const std::string input = store("in.c3t", data);

    const ModelData obj = convert(input, "out.obj");
    CHECK(obj.materials.size() == 1);
    CHECK(drawnBox(obj).max == near({1, 1, 0}));
    CHECK(scratch.read("out.obj").find("\nv 9") == std::string::npos);
    CHECK(convert(input, "out.gltf").clips.at(0).name == name);

    const detail::JsonDocument json(runProgram("s3d-info", {input, "--json"}).out, "report", {});
    CHECK(json.isStrict());
    CHECK(json.root()["morph_targets"].front()["name"].string() == name);
    for (const Outcome& run : {runProgram("s3d-info", {input}), runProgram("s3d-convert", {"-v", input})}) {
        CHECK(run.status == 0);
        CHECK(run.out + run.err == containing("\\x1b[2J\\x0av 9"));
        CHECK((run.out + run.err).find('\x1B') == std::string::npos);
    }
}

TEST_CASE_METHOD(Workshop, "a file that our own reader would refuse is not written", "[harm]") {
    ModelData deep = square();
    for (std::uint32_t level = 0; level < 300; ++level)
        deep.nodes.push_back({.name = std::to_string(level), .parent = level});
    const std::string input = scratch.write("deep.c3b", detail::writeC3b(deep));

    CHECK(errorFrom([&] { convert(input, "deep.c3t"); }).cause() == containing("could not be read back"));
    CHECK(scratch.files() == std::vector<std::string>{"deep.c3b"});
}

TEST_CASE_METHOD(Workshop, "conversions into one folder at once keep their namesake textures apart", "[harm]") {
    const auto paint = [](int number) { return Image::filled({256, 256}, Pixel(number, 0, 0, 255)); };
    constexpr int count = 8;
    ModelData model = square();
    model.materials[0].textures = {{.file = "skin.png"}};
    std::deque<detail::Job> jobs;
    std::deque<detail::Conversion> conversions;
    for (int i = 0; i < count; ++i) {
        const std::string name = std::to_string(i);
        scratch.write(name + "/skin.png", encodePng(paint(i)));
        jobs.push_back({store(name + "/in.c3t", model), {scratch.path("out/" + name + ".c3b")}});
        conversions.emplace_back(jobs.back(), options).convert();
    }

    std::vector<std::future<void>> writers;
    writers.reserve(count);
    for (detail::Conversion& conversion : conversions)
        writers.push_back(std::async(std::launch::async, [&conversion] { conversion.write(); }));
    for (std::future<void>& writer : writers) writer.get();

    for (int i = 0; const detail::Job& job : jobs)
        CHECK((*Assets().model(job.outputs[0])->material(0).texture->image() == paint(i++)));
}

#ifndef _WIN32
TEST_CASE_METHOD(Workshop, "a limit on file size is reported as that, and leaves nothing behind", "[harm]") {
    const std::string input = store("in.c3t", creature());
    rlimit before{};
    REQUIRE(getrlimit(RLIMIT_FSIZE, &before) == 0);
    const rlimit room{2000, before.rlim_max};

    REQUIRE(setrlimit(RLIMIT_FSIZE, &room) == 0);
    const Outcome outcome = runProgram("s3d-convert", {input});
    setrlimit(RLIMIT_FSIZE, &before);

    CHECK(outcome.status == 1);
    CHECK(outcome.err == containing("in.c3b: cannot be written"));
    CHECK(scratch.files() == std::vector<std::string>{"in.c3t"});
}

TEST_CASE_METHOD(Workshop, "a full disk, a read-only folder or a kill leaves earlier output whole", "[harm]") {
    enum class Mishap : std::uint8_t { Full, ReadOnly, Kill };
    const Mishap mishap = GENERATE(Mishap::Full, Mishap::ReadOnly, Mishap::Kill);
    convert(store("in.c3t", square()), "out/a.gltf");
    const std::string before = scratch.read("out/a.gltf") + scratch.read("out/a.bin");
    // Its buffer, which is written first, fits in what is left; its JSON does not.
    ModelData larger = square();
    larger.meshes[0].vertices[0] = -5;
    larger.nodes[0].name.assign(5000, 'n');
    const detail::Job job{store("in.c3t", larger), {scratch.path("out/a.gltf")}};
    detail::Conversion conversion(job, options);
    conversion.convert();
    using std::filesystem::perms;
    std::filesystem::permissions(scratch.path(), perms::all);
    if (mishap == Mishap::ReadOnly) std::filesystem::permissions(scratch.path("out"), static_cast<perms>(0555));

    const pid_t child = fork();
    if (child == 0) {
        constexpr uid_t nobody = 65'534;
        const rlimit room{2000, 2000};
        if (mishap == Mishap::ReadOnly ? geteuid() == 0 && setuid(nobody) != 0 : setrlimit(RLIMIT_FSIZE, &room) != 0)
            _exit(2);
        // In the middle of a write.
        std::signal(SIGXFSZ, mishap == Mishap::Kill ? +[](int) { std::raise(SIGKILL); } : SIG_IGN);
        const Error error = errorFrom([&] { conversion.write(); });
        _exit(error.cause().starts_with("cannot be written: ") &&
                      error.location().file.starts_with(scratch.path("out/a."))
                  ? 0
                  : 1);
    }
    int status = 0;
    waitpid(child, &status, 0);
    std::filesystem::permissions(scratch.path("out"), perms::owner_all);

    CHECK((mishap == Mishap::Kill ? WIFSIGNALED(status) : status == 0));
    CHECK(scratch.read("out/a.gltf") + scratch.read("out/a.bin") == before);
    if (mishap != Mishap::Kill) CHECK(scratch.files() == std::vector<std::string>{"in.c3t", "out/a.bin", "out/a.gltf"});
}
#endif

}  // namespace s3d::test
