#include "bare_json.h"

#include <rapidjson/document.h>

namespace s3d::bench {

std::size_t parseBareJson(char* text) {
    rapidjson::Document document;
    return document.ParseInsitu(text).HasParseError() ? 0 : document["animations"].Size();
}

}  // namespace s3d::bench
