#include <sprite3d/assets/shader.h>

#include <algorithm>

#include "assets/instance_uniforms.h"

namespace s3d {
namespace {

bool definesMoveVertex(std::string source) {
    std::erase_if(source, [](char letter) { return letter <= ' '; });
    return source.find("voidmoveVertex(inoutVertex") != std::string::npos;
}

}  // namespace

Shader::Shader(std::string source, std::string name)
    : source_(std::move(source)),
      name_(std::move(name)),
      movesVertices_(definesMoveVertex(source_)),
      colorsSurfaces_(!movesVertices_ || source_.find("surfaceColor") != std::string::npos),
      instanceUniforms_(std::make_shared<detail::InstanceUniforms>(source_)) {}

}  // namespace s3d
