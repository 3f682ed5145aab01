#pragma once

#include <sprite3d/formats/model_data.h>

namespace s3d {

/// How the nodes of a c3b or c3t file are put together. Other formats have one meaning only.
enum class Placement {
    Modelled,  ///< As the artist saw it: an ordinary scene graph.
    Cocos,     ///< As cocos2d-x draws it, faults included, for games whose code makes up for them.
};

/// Turns the nodes that a reader returned into a plain tree, in which a node is its parent × its transform and a
/// track replaces that transform. It may add nodes without names. Data that is already placed stays as it is.
[[nodiscard]] ModelData place(ModelData model, Placement placement = Placement::Modelled);

}  // namespace s3d
