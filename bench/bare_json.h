#pragma once

#include <cstddef>

namespace s3d::bench {

/// rapidjson's in-situ DOM parse of a text that ends in a 0. Returns the size of its "animations".
std::size_t parseBareJson(char* text);

}  // namespace s3d::bench
