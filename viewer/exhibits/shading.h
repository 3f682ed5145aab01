#pragma once

#include "exhibits/exhibit.h"

namespace s3d::viewer {

/// Changes materials so that they show what a `Shading` asks for.
class Shadings {
public:
    Shadings();

    /// For `Shading::Weights`, the material must belong to a model made by `withWeightColors`.
    void apply(Shading shading, Material& material);
    [[nodiscard]] static Material wires();

private:
    std::map<Shading, std::shared_ptr<const Shader>> channels_;
    std::shared_ptr<const Texture> checker_;
};

/// A copy of the model whose vertices are coloured by a joint's weight on them: from blue through green to red.
[[nodiscard]] std::shared_ptr<const Model> withWeightColors(const Model& model, std::optional<std::size_t> joint);

/// The joint with the largest total weight on one triangle of a node's part.
[[nodiscard]] std::size_t heaviestJoint(const ModelData& model, std::size_t node, const NodePartData& part,
                                        std::size_t triangle);

}  // namespace s3d::viewer
