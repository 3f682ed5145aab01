#include <atomic>
#include <filesystem>
#include <thread>

#include "support/arm_files.h"
#include "support/flat_files.h"
#include "support/scratch.h"
#include "support/studio.h"

namespace s3d::test {
namespace {

/// Files in memory, which cannot be listed. It counts what is asked of it.
struct Archive final : FileSource {
    Archive() {
        files.add("models/arm.c3b", armC3b());
        files.add("models/skin.png", encodePng(quarters()));
    }

    [[nodiscard]] std::unique_ptr<File> open(const std::string& path) const override {
        ++opened;
        return files.open(path);
    }

    MemoryFileSource files;
    mutable std::atomic<int> opened = 0;
};

struct Library {
    std::shared_ptr<Archive> archive = std::make_shared<Archive>();
    Assets assets{{.searchPaths = {"models"}, .files = archive}};
};

std::string armWithTexture(std::string_view stored) {
    return replaced(armC3t(), "skin.png", stored);
}

}  // namespace

TEST_CASE_METHOD(Library, "a file is loaded once, however its path is spelled") {
    const std::shared_ptr model = assets.model("models/arm.c3b");

    for (const char* spelling : {"arm.c3b", "./models//arm.c3b", "models\\arm.c3b", "x/../models/arm.c3b", "ARM.C3B"}) {
        CAPTURE(spelling);
        CHECK(assets.model(spelling) == model);
    }
    CHECK(assets.texture("skin.png") == model->material(0).texture);
    CHECK(assets.modelCount() == 1);
    CHECK(assets.textureCount() == 1);
}

TEST_CASE_METHOD(Library, "asking again touches no file") {
    const std::shared_ptr model = assets.model("arm.c3b");
    archive->opened = 0;

    CHECK(Sprite3D::create(assets.model("arm.c3b"))->model() == model);
    CHECK(archive->opened == 0);
}

TEST_CASE_METHOD(Library, "each placement is a model of its own, with the same textures") {
    const std::shared_ptr cocos = assets.model("arm.c3b", {.placement = Placement::Cocos});

    CHECK(cocos != assets.model("arm.c3b"));
    CHECK(cocos->material(0).texture == assets.model("arm.c3b")->material(0).texture);
}

TEST_CASE_METHOD(Library, "purging drops only what nothing holds") {
    std::shared_ptr sprite = Sprite3D::create(assets.model("arm.c3b"));
    const std::weak_ptr<const Model> model = sprite->model();
    CHECK(assets.purgeUnused() == 0);

    sprite.reset();
    CHECK(assets.purgeUnused() == 2);
    CHECK(model.expired());
}

TEST_CASE_METHOD(Library, "a removed file is read again, and its old model stays whole") {
    const std::shared_ptr before = assets.model("arm.c3b");
    archive->files.add("models/arm.c3b", armC3b({.clip = false}));

    CHECK(assets.remove("models/arm.c3b"));
    CHECK_FALSE(assets.remove("models/arm.c3b"));
    CHECK(assets.model("arm.c3b")->clips().empty());
    CHECK(before->clips().size() == 1);
}

TEST_CASE_METHOD(Library, "a missing model names the places tried, and is not remembered") {
    CHECK(errorFrom([&] { (void)assets.model("leg.c3b"); }).cause() == containing("'models/leg.c3b', 'leg.c3b'"));

    archive->files.add("leg.c3b", armC3b());
    CHECK(assets.model("leg.c3b")->clips().size() == 1);
}

TEST_CASE_METHOD(Library, "a texture is found despite how the model names it, without listing folders") {
    const std::string stored = GENERATE("SKIN.PNG", "Skin.png", R"(..\\models\\skin.png)", R"(C:\\Users\\Li\\skin.png)",
                                        "/home/li/art/skin.png", R"(\\\\server\\share\\skin.png)");
    CAPTURE(stored);
    archive->files.add("models/arm.c3t", armWithTexture(stored));

    CHECK(assets.model("arm.c3t")->material(0).texture->name() == "models/skin.png");
}

TEST_CASE("on disk, a texture is found in any letter case") {
    Scratch scratch;
    scratch.write("MyMaps/sKiN.Png", encodePng(quarters()));

    const std::shared_ptr model = Assets().model(scratch.write("arm.c3t", armWithTexture("mymaps/skin.png")));

    CHECK(textOf(model->warnings()).empty());
    CHECK(*model->material(0).texture->image() == quarters());
}

TEST_CASE("on disk, another name of a file leads to the same model") {
    Scratch scratch;
    const std::string path = scratch.write("arm.c3b", armC3b());
#ifdef _WIN32
    // Making a link needs a privilege there.
    const std::string otherName = scratch.path("ARM.C3B");
#else
    const std::string otherName = scratch.path("link.c3b");
    std::filesystem::create_symlink(path, otherName);
#endif
    Assets assets;

    CHECK(assets.model(path) == assets.model(otherName));
}

TEST_CASE_METHOD(Library, "a texture that fails becomes a placeholder and a warning") {
    archive->files.add("models/lost.c3t", armWithTexture("gone.png"));
    archive->files.add("models/packed.c3t", armWithTexture("skin.gif"));
    archive->files.add("models/skin.gif", "GIF89a and more");

    CHECK(textOf(assets.model("lost.c3t")->warnings()) == containing("looked for 'models/gone.png'"));
    CHECK(assets.model("lost.c3t")->material(0).texture->warning());
    CHECK(textOf(assets.model("packed.c3t")->warnings()) == containing("skin.gif: GIF images are not read"));
    CHECK(assets.texture("gone.png")->warning());
}

TEST_CASE_METHOD(Library, "threads that ask for one file get one model") {
    std::vector<std::shared_ptr<const Model>> models(8);
    std::vector<std::thread> threads;
    threads.reserve(models.size());
    for (auto& model : models) threads.emplace_back([&] { model = assets.model("arm.c3b"); });
    for (std::thread& thread : threads) thread.join();

    CHECK(std::ranges::count(models, assets.model("arm.c3b")) == 8);
}

TEST_CASE("a sheet survives a frame just outside its page, and a page that has only its second name") {
    const auto files = std::make_shared<MemoryFileSource>();
    files->add("trees.png", encodePng(Image::filled({32, 32}, Pixel(255))));
    files->add("a.plist", leafSheet(replaced(leafInFormat1, "{4,6}", "{4,-1}"),
                                    "<key>realTextureFileName</key><string>trees-hd.png</string>"
                                    "<key>textureFileName</key><string>trees.png</string>"));

    const std::shared_ptr sheet = Assets({.files = files}).sheet("a.plist");

    CHECK(sheet->frame("leaf.png").texture->name() == "trees.png");
    CHECK(textOf(sheet->warnings()) == containing("frames reach past the texture: 'leaf.png'"));
}

}  // namespace s3d::test
