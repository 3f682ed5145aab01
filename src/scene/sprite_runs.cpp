// The frame builder's way through many plain sprites. It makes quads straight from their positions, and leaves their
// world transforms to whoever asks for one.

#include <sprite3d/scene/sprite.h>

#include "scene/frame_builder.h"

namespace s3d::detail {
namespace {

bool isPlainLeaf(const Node& node) {
    const auto& flags = NodeTree::flags(node);
    return flags.isPlainSprite && flags.visible && flags.turnsAboutZ && !flags.hasChildren && !flags.mounted &&
           !flags.skewed && !flags.outlined && !flags.drawnByParent;
}

bool looksAlike(const Sprite& a, const Sprite& b) {
    return a.texture() == b.texture() && a.blendFunc() == b.blendFunc() && a.filter() == b.filter() &&
           a.receivesFog() == b.receivesFog();
}

}  // namespace

std::size_t FrameBuilder::addPlainSprites(std::span<const std::shared_ptr<Node>> nodes, const Affine& parent,
                                          const glm::vec4& inheritedColor) {
    const Float4 xAxis = load({parent.column(0), 0});
    const Float4 yAxis = load({parent.column(1), 0});
    const Float4 zAxis = load({parent.column(2), 0});
    const Float4 start = load({parent.translation(), 0});
    const Float4 inherited = load(inheritedColor);
    const Float4 twiceMiddle = load({2.0f * visible_.center(), 0, 0});
    const Float4 extent = load({visible_.size, 0, 0});

    const Sprite* pattern = nullptr;
    Command* command = nullptr;
    std::size_t done = 0;
    for (; done < nodes.size() && isPlainLeaf(*nodes[done]); ++done) {
        NodeTree::prefetchAhead(nodes, done);
        const auto& sprite = static_cast<const Sprite&>(*nodes[done]);
        const Float4 color = inherited * load(NodeTree::color(sprite));
        if (!(color[3] > 0)) continue;

        const glm::vec2 turn = NodeTree::turn(sprite);
        const glm::vec2 size = sprite.contentSize() * glm::vec2(sprite.scale());
        const glm::vec2 anchor = sprite.anchorPoint();
        const glm::vec3 position = sprite.position();
        const Float4 across = (xAxis * turn.x + yAxis * turn.y) * size.x;
        const Float4 up = (yAxis * turn.x - xAxis * turn.y) * size.y;
        const Float4 origin = (start + xAxis * position.x + yAxis * position.y + zAxis * position.z) -
                              (across * anchor.x + up * anchor.y);
        const Float4 room =
            absolute(across) + absolute(up) + extent - absolute(across + up + origin + origin - twiceMiddle);
        if (!(room[0] >= 0 && room[1] >= 0)) {
            ++list_.culled;
            continue;
        }

        if (pattern == nullptr || !looksAlike(sprite, *pattern)) {
            pattern = &sprite;
            command = &commandFor(Command::Kind::Quads, stateOf(sprite, sprite.texture().get()));
        }
        ++command->count;
        const Pixel packed = pack(std::bit_cast<glm::vec4>(color));
        // Each vector's fourth lane is overwritten by the next member.
        auto* const quad = reinterpret_cast<std::byte*>(&list_.quads.emplace_back());
        store(origin, quad + offsetof(Quad, origin));
        store(across, quad + offsetof(Quad, across));
        store(up, quad + offsetof(Quad, up));
        store(Float4{0, 1, 1, 0}, quad + offsetof(Quad, uv));
        std::memcpy(quad + offsetof(Quad, color), &packed, sizeof packed);
    }
    return done;
}

}  // namespace s3d::detail
