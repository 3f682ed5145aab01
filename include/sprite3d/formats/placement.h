#pragma once

#include <sprite3d/formats/model_data.h>

namespace s3d {

/// How the nodes of a c3b or c3t file are interpreted. Other formats have only one interpretation.
enum class Placement {
    Modelled,  ///< As the artist modelled the file: an ordinary scene graph.
    Cocos,     ///< As cocos2d-x draws the file, faults included, for games whose code makes up for those faults.
};

/// Turns the nodes that a reader returned into a plain tree. In that tree, a node's world transform is its parent's
/// times its own, and a track replaces the node's own transform.
///
/// The result may have added nodes without names. Data that is already `ModelData::placed` is returned unchanged.
/// `Model::create` calls this function itself.
[[nodiscard]] ModelData place(ModelData model, Placement placement = Placement::Modelled);

}  // namespace s3d
