#pragma once

#include <string>
#include <vector>

// Small files in every layout that is read. They seed the fuzzer, and the tests truncate and corrupt them.
namespace s3d::fuzz {

[[nodiscard]] std::vector<std::string> c3bSamples();
[[nodiscard]] std::vector<std::string> c3tSamples();
[[nodiscard]] std::vector<std::string> objSamples();
[[nodiscard]] std::vector<std::string> fontSamples();
[[nodiscard]] std::vector<std::string> sheetSamples();
[[nodiscard]] std::vector<std::string> particleSamples();
[[nodiscard]] std::vector<std::string> textureSamples();
[[nodiscard]] std::vector<std::string> hdrSamples();
[[nodiscard]] std::vector<std::string> trueTypeSamples();
[[nodiscard]] std::vector<std::string> spineSamples();
[[nodiscard]] std::vector<std::string> atlasSamples();
[[nodiscard]] std::vector<std::string> fbxSamples();
[[nodiscard]] std::vector<std::string> fbx6Samples();
[[nodiscard]] std::vector<std::string> gltfSamples();
[[nodiscard]] std::vector<std::string> imageSamples();
[[nodiscard]] std::vector<std::string> shaderSamples();
[[nodiscard]] std::vector<std::string> colladaSamples();
[[nodiscard]] std::vector<std::string> scanSamples();
[[nodiscard]] std::vector<std::string> recordSamples();

/// The records of an ASCII FBX file, as a binary file of the same version.
[[nodiscard]] std::string toBinaryFbx(const std::string& text);

}  // namespace s3d::fuzz
