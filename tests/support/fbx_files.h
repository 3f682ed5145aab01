#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include <sprite3d/core/math.h>

namespace s3d::test {

struct FbxKey {
    enum Kind : std::uint32_t { Hold = 0x2, Linear = 0x4, Automatic = 0x6108, Tangents = 0x408 };

    double frame;
    float value;
    Kind kind = Linear;
    float slopeOut = 0;     ///< Per second.
    float nextSlopeIn = 0;  ///< Per second.
};

/// Builds an ASCII FBX 7.4 file at 30 frames a second. Objects are known by the ids that it returns; 0 is the scene.
class FbxFile {
public:
    /// A line for `properties` or `settings`.
    [[nodiscard]] static std::string vector(std::string_view name, glm::vec3 value);
    [[nodiscard]] static std::string number(std::string_view name, int value);

    int addNode(std::string_view name, int parent = 0, const std::string& properties = "",
                std::string_view kind = "Null");
    /// A triangle at (0, 0, 0), (1, 0, 0) and (0, 1, 0). Returns the geometry.
    int addTriangle(int node);
    int addMaterial(std::string_view name, glm::vec3 color, int node);
    /// Binds each corner of a triangle to one bone, with the bone's position at binding.
    void addSkin(int geometry, const std::array<std::pair<int, glm::vec3>, 3>& bones,
                 std::string_view method = "Linear");

    /// Adds a channel whose shapes, each at a percentage, move one corner. Returns the channel.
    int addBlendShape(int geometry, std::string_view name, int restPercent, int corner,
                      const std::vector<std::pair<double, glm::vec3>>& shapes);

    /// Returns its first layer.
    int addTake(std::string_view name, double firstFrame, double lastFrame);
    /// For the last take.
    int addLayer(const std::string& properties);
    /// An `axis` of 0 is for a property of one number.
    void addCurve(int layer, int node, std::string_view property, char axis, const std::vector<FbxKey>& keys,
                  std::string_view moreRecords = "");

    int addObject(std::string_view type, std::string_view name, std::string_view kind, const std::string& body);
    void connect(int source, int target, std::string_view property = "");
    [[nodiscard]] std::string text() const;

    std::string settings;

private:
    std::string objects_;
    std::string connections_;
    int lastId_ = 100;
    int lastTake_ = 0;
};

/// An ASCII FBX 6.1 file at 30 frames a second. The unit square "flag" has two triangles, a red one with "cloth.png"
/// and a blue one. Its upper edge is bound to the bone "pole", and its shape "tear" moves the first corner by -1 in X.
/// Over the frames 30 to 60 of the take "wave", the bone rises by 2, easing in and out, and the shape goes to 100%.
[[nodiscard]] std::string fbx6Scene();

}  // namespace s3d::test
