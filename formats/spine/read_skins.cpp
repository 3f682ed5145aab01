#include "core/text.h"
#include "formats/spine/skeleton_builder.h"

namespace s3d::detail::spine {
namespace {

std::vector<glm::vec2> pairsOf(std::span<const float> numbers) {
    std::vector<glm::vec2> pairs;
    pairs.reserve(numbers.size() / 2);
    for (std::size_t i = 0; i + 1 < numbers.size(); i += 2) pairs.emplace_back(numbers[i], numbers[i + 1]);
    return pairs;
}

Geometry readVertices(const JsonValue& array, std::size_t count, std::size_t boneCount) {
    std::span numbers = finiteNumbers(array);
    Geometry geometry;
    if (numbers.size() == 2 * count) {
        geometry.points = pairsOf(numbers);
        return geometry;
    }
    while (!numbers.empty()) {
        const std::uint32_t influences =
            indexBelow(numbers[0], (numbers.size() - 1) / 4 + 1, array, "a weighted vertex's count of bones");
        numbers = numbers.subspan(1);
        for (std::uint32_t i = 0; i < influences; ++i, numbers = numbers.subspan(4)) {
            geometry.influences.push_back({indexBelow(numbers[0], boneCount, array, "a vertex's bone"), numbers[3]});
            geometry.points.emplace_back(numbers[1], numbers[2]);
        }
        geometry.vertexEnds.push_back(static_cast<std::uint32_t>(geometry.points.size()));
    }
    if (geometry.vertexEnds.size() != count)
        array.fail(fmt::format("expected {} vertices, found {}", count, geometry.vertexEnds.size()));
    return geometry;
}

Geometry readMesh(const JsonValue& json, std::size_t boneCount) {
    const std::span uvs = finiteNumbers(json["uvs"]);
    if (uvs.size() % 2 != 0) json["uvs"].fail("the numbers do not make pairs");
    Geometry geometry = readVertices(json["vertices"], uvs.size() / 2, boneCount);
    geometry.uvs = pairsOf(uvs);
    const JsonValue triangles = json["triangles"];
    if (triangles.numbers().size() % 3 != 0) triangles.fail("the indices do not make whole triangles");
    for (const float index : triangles.numbers())
        geometry.triangles.push_back(indexBelow(index, geometry.uvs.size(), triangles, "an index"));
    return geometry;
}

Geometry readSpline(const JsonValue& json, std::size_t boneCount, Attachment& path) {
    path.closed = flagIn(json, "closed");
    path.constantSpeed = flagIn(json, "constantSpeed", true);
    const std::uint32_t vertices = countIn(json, "vertexCount");
    if (vertices % 3 != 0) json.fail("a path needs three vertices for each knot");
    Geometry geometry = readVertices(json["vertices"], vertices, boneCount);
    if (path.constantSpeed) return geometry;
    const std::span lengths = finiteNumbers(json["lengths"]);
    if (lengths.size() + (path.closed ? 0 : 1) < vertices / 3) json["lengths"].fail("each curve needs a length");
    geometry.curveEnds.assign(lengths.begin(), lengths.end());
    return geometry;
}

Transform2 transformIn(const JsonValue& json) {
    const glm::mat2 rotation = rotationBy(glm::radians(numberIn(json, "rotation")));
    return {{rotation[0] * numberIn(json, "scaleX", 1), rotation[1] * numberIn(json, "scaleY", 1)},
            {numberIn(json, "x"), numberIn(json, "y")}};
}

Frames framesIn(const JsonValue& json, std::string_view attachmentName) {
    constexpr std::uint32_t mostDigits = 32;
    Frames frames{.name = textIn(json, "path", attachmentName)};
    const std::optional sequence = json.find("sequence");
    if (!sequence) return frames;
    frames.numbered = true;
    frames.count = countIn(*sequence, "count");
    frames.firstNumber = countIn(*sequence, "start", 1);
    frames.digits = countIn(*sequence, "digits");
    if (frames.count == 0) sequence->fail("it needs a count above 0");
    if (frames.digits > mostDigits) sequence->fail(fmt::format("it has more than {} digits", mostDigits));
    frames.atRest = std::min(countIn(*sequence, "setup"), frames.count - 1);
    return frames;
}

class SkinReader {
public:
    explicit SkinReader(SkeletonBuilder& builder) : builder_(builder), data_(builder.data) {}

    void read(const JsonValue& skins) {
        if (skins.isArray()) {
            for (const JsonValue skin : skins) {
                addSkin(skin["name"].string(), skin, skin.membersOf("attachments"));
                readActivatedRecords(skin, data_.skins.back());
            }
        } else {
            for (const JsonValue& skin : skins.members()) addSkin(skin.key(), skin, skin.members());
        }
        linkMeshes();
        checkClippingWork(skins);
    }

private:
    struct Link {
        JsonValue json;
        std::uint32_t slot;
        bool followsParent;
    };

    void addSkin(const std::string& name, const JsonValue& place, const std::vector<JsonValue>& slots) {
        const auto skin = static_cast<std::uint32_t>(data_.skins.size());
        builder_.skins.add(name, place);
        if (name == "default") data_.defaultSkin = skin;
        data_.skins.push_back({name});
        for (const JsonValue& ofSlot : slots) {
            const std::uint32_t slot = builder_.slots.findKey(ofSlot);
            for (const JsonValue& json : ofSlot.members()) {
                const Skin::Entry entry{builder_.keyOf(slot, json.key()),
                                        static_cast<std::uint32_t>(data_.attachments.size())};
                data_.attachments.push_back(readAttachment(json, slot, entry.attachment));
                data_.skins.back().entries.push_back(entry);
                builder_.attachments[{skin, entry.key}] = entry.attachment;
            }
        }
    }

    void readActivatedRecords(const JsonValue& json, Skin& skin) const {
        for (const JsonValue& bone : json.listOf("bones")) skin.bones.push_back(builder_.bones.find(bone));
        for (std::size_t kind = 0; kind < constraintMembers.size(); ++kind) {
            for (const JsonValue& name : json.listOf(constraintMembers[kind]))
                skin.constraints.push_back(builder_.constraints[kind].find(name));
        }
        std::ranges::sort(skin.bones);
        std::ranges::sort(skin.constraints);
    }

    Attachment readAttachment(const JsonValue& json, std::uint32_t slot, std::uint32_t index) {
        // DragonBones keeps the older names of a mesh with weights.
        const std::string stated = toLower(textIn(json, "type"));
        const std::size_t type =
            stated == "skinnedmesh" || stated == "weightedmesh"
                ? static_cast<std::size_t>(AttachmentKind::Mesh)
                : choiceIn(json, "type", {"region", "mesh", "boundingbox", "clipping", "path", "point", "linkedmesh"});
        const bool linked = type > static_cast<std::size_t>(AttachmentKind::Point);
        Attachment attachment{.name = textIn(json, "name", json.key()),
                              .kind = linked ? AttachmentKind::Mesh : static_cast<AttachmentKind>(type),
                              .follows = index};
        if (attachment.isDrawn()) {
            attachment.color = colorIn(json, "color");
            attachment.frames = framesIn(json, attachment.name);
            frames_ += attachment.frames.count;
            builder_.checkLimit<std::uint64_t>(json, "frames of attachments", frames_, "glyphs",
                                               builder_.limits.glyphs);
        }
        if (linked || (attachment.kind == AttachmentKind::Mesh && json.find("parent"))) {
            links_.emplace(index,
                           Link{json, slot, flagIn(json, json.find("timelines") ? "timelines" : "deform", true)});
        } else if (attachment.kind == AttachmentKind::Region || attachment.kind == AttachmentKind::Point) {
            attachment.transform = transformIn(json);
            attachment.size = {numberIn(json, "width"), numberIn(json, "height")};
        } else {
            attachment.geometry = readGeometry(json, attachment);
        }
        if (const std::optional end = json.find("end"); end && attachment.kind == AttachmentKind::Clipping)
            attachment.lastClippedSlot = builder_.slots.find(*end);
        return attachment;
    }

    std::shared_ptr<const Geometry> readGeometry(const JsonValue& json, Attachment& attachment) {
        const std::size_t bones = data_.bones.size();
        Geometry geometry = attachment.kind == AttachmentKind::Mesh ? readMesh(json, bones)
                            : attachment.kind == AttachmentKind::Path
                                ? readSpline(json, bones, attachment)
                                : readVertices(json["vertices"], countIn(json, "vertexCount"), bones);
        vertices_ += std::max(geometry.points.size(), geometry.triangles.size() / 3);
        builder_.checkLimit(json, "vertices", vertices_, "vertices", builder_.limits.vertices);
        return std::make_shared<const Geometry>(std::move(geometry));
    }

    [[nodiscard]] std::uint32_t parentOf(const Link& link) const {
        const std::uint32_t skin = builder_.skins.find(textIn(link.json, "skin", "default"), link.json);
        const std::uint32_t parent = builder_.attachmentOf(skin, link.slot, link.json["parent"].string(), link.json);
        if (data_.attachments[parent].kind != AttachmentKind::Mesh) link.json.fail("its parent is not a mesh");
        return parent;
    }

    /// Gives each linked mesh its parent's geometry. A parent may come later in the file, and be a linked mesh itself.
    void linkMeshes() {
        for (const auto& [index, link] : links_) {
            std::vector<std::uint32_t> chain{index};
            while (!data_.attachments[chain.back()].geometry) {
                if (chain.size() > links_.size()) link.json.fail("its parents are linked in a circle");
                chain.push_back(parentOf(links_.at(chain.back())));
            }
            for (std::size_t i = chain.size() - 1; i > 0; --i) {
                Attachment& child = data_.attachments[chain[i - 1]];
                child.geometry = data_.attachments[chain[i]].geometry;
                if (links_.at(chain[i - 1]).followsParent) child.follows = data_.attachments[chain[i]].follows;
            }
        }
    }

    /// A concave mask can cut each triangle into as many pieces as it has corners.
    void checkClippingWork(const JsonValue& place) const {
        std::uint64_t corners = 0;
        std::uint64_t triangles = 0;
        for (const Attachment& attachment : data_.attachments) {
            const Geometry* shape = attachment.geometry.get();
            if (attachment.isDrawn()) triangles += shape == nullptr ? 2 : shape->triangles.size() / 3;
            if (shape != nullptr && attachment.kind == AttachmentKind::Clipping)
                corners = std::max<std::uint64_t>({corners, shape->points.size(), shape->vertexEnds.size()});
        }
        builder_.checkLimit<std::uint64_t>(place, "corners of a clipping polygon times triangles", corners * triangles,
                                           "vertices", builder_.limits.vertices);
    }

    SkeletonBuilder& builder_;
    SkeletonData& data_;
    std::map<std::uint32_t, Link> links_;  // The linked meshes, by attachment index.
    std::uint64_t frames_ = 0;
    std::size_t vertices_ = 0;
};

}  // namespace

void readSkins(const JsonValue& root, SkeletonBuilder& builder) {
    if (const std::optional skins = root.find("skins")) SkinReader(builder).read(*skins);
}

}  // namespace s3d::detail::spine
