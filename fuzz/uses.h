#pragma once

#include <sprite3d/formats/model_data.h>
#include <sprite3d/scene/node.h>

namespace s3d::fuzz {

/// Puts the node into a scene, measures it, and plans a frame as far as that needs no GL.
void useNode(const std::shared_ptr<Node>& node);

/// Poses, measures, picks and converts a model that a reader returned. `choice` picks the placement and the output.
/// @throws std::logic_error if what the converter writes cannot be read again.
void useModel(const ModelData& data, std::size_t choice);

}  // namespace s3d::fuzz
