#include "support/skeletons.h"

namespace s3d::test {

std::string skeletonJson(std::string_view members, std::string_view version) {
    return R"({"skeleton": {"spine": ")" + std::string(version) + "\"},\n" + std::string(members) + "}";
}

std::shared_ptr<MemoryFileSource> skeletonFiles(std::string_view members, std::string_view version) {
    auto files = std::make_shared<MemoryFileSource>();
    files->add("doll.json", skeletonJson(members, version));
    files->add("doll.png", encodePng(quarters()));
    files->add("doll.atlas", R"(doll.png
        size: 16, 16
        red
        bounds: 2, 2, 4, 4
        green
        bounds: 10, 2, 4, 4
        blue
        bounds: 2, 10, 4, 4
        white
        bounds: 10, 10, 4, 4
        all
        bounds: 0, 0, 16, 16)");
    return files;
}

std::shared_ptr<SpineSprite> spriteFrom(std::string_view members, std::string_view version) {
    return SpineSprite::create(Assets({.files = skeletonFiles(members, version)}).spine("doll.json"));
}

void poseAt(SpineSprite& sprite, const ClipRef& clip, double time) {
    sprite.animator().play(clip, {.repeat = Repeat::Once, .start = time});
}

glm::vec3 pointOf(const SpineSprite& sprite, std::string_view bone, glm::vec2 point) {
    return sprite.boneTransform(bone) * glm::vec4(point, 0, 1);
}

std::shared_ptr<SpineSprite> SpineStudio::add(std::shared_ptr<SpineSprite> sprite) {
    sprite->setPosition(32, 32);
    return addFlat(std::move(sprite));
}

}  // namespace s3d::test
