#include "fuzz/samples.h"

namespace s3d::fuzz {

std::vector<std::string> spineSamples() {
    return {R"({"skeleton": {"spine": "4.2.10"},
"bones": [{"name": "r"}, {"name": "a", "parent": "r", "length": 4, "rotation": 30, "shearX": 5},
  {"name": "b", "parent": "a", "x": 4, "length": 3, "scaleY": 2, "inherit": "noScale"}, {"name": "t", "parent": "r", "y": 5, "skin": true}],
"slots": [{"name": "c", "bone": "r", "attachment": "c"}, {"name": "s", "bone": "a", "attachment": "m", "dark": "102030", "blend": "screen"},
  {"name": "p", "bone": "r", "attachment": "p"}, {"name": "q", "bone": "b", "attachment": "run"}],
"ik": [{"name": "i", "bones": ["a", "b"], "target": "t", "softness": 1, "stretch": true}],
"transform": [{"name": "x", "order": 1, "bones": ["b"], "target": "t", "local": true, "mixX": 0.5}],
"path": [{"name": "w", "order": 2, "bones": ["a", "b"], "target": "p", "rotateMode": "chainScale", "spacing": 1}],
"physics": [{"name": "y"}],
"skins": [{"name": "default", "attachments": {
  "c": {"c": {"type": "clipping", "end": "q", "vertexCount": 4, "vertices": [0,0, 9,0, 2,2, 0,9]}},
  "s": {"m": {"type": "mesh", "path": "red", "uvs": [0,0, 1,0, 0,1], "triangles": [0,1,2], "vertices": [1,1,0,0,1, 1,2,5,0,1, 1,2,0,5,1]},
    "l": {"type": "linkedmesh", "parent": "m", "path": "red"}, "o": {"type": "point", "x": 1}},
  "p": {"p": {"type": "path", "constantSpeed": false, "lengths": [9, 18], "vertexCount": 6, "vertices": [0,0,1,0,2,1,5,5,7,5,9,5]}},
  "q": {"run": {"width": 4, "height": 4, "sequence": {"count": 2}}, "h": {"type": "boundingbox", "vertexCount": 3, "vertices": [0,0,3,0,0,3]}}}},
  {"name": "more", "bones": ["t"], "ik": ["i"]}],
"events": {"e": {"int": 1, "string": "z"}},
"animations": {"go": {
  "bones": {"a": {"rotate": [{"curve": [0.2, 0, 0.8, 90]}, {"time": 1, "value": 90}], "scalex": [{"value": 2}], "inherit": [{"inherit": "normal"}]}},
  "slots": {"s": {"attachment": [{"time": 0.5, "name": "l"}], "rgba2": [{"light": "ff000080", "dark": "000000"}], "alpha": [{"value": 1}]}},
  "ik": {"i": [{"mix": 0.5, "bendPositive": false}]}, "transform": {"x": [{"mixRotate": 0.5}]}, "path": {"w": {"position": [{"value": 0.3}], "mix": [{}]}},
  "attachments": {"default": {"s": {"m": {"deform": [{}, {"time": 1, "offset": 2, "vertices": [1, 1]}]}},
    "q": {"run": {"sequence": [{"mode": "pingpong", "delay": 0.1}]}}}},
  "drawOrder": [{"offsets": [{"slot": "s", "offset": 1}]}], "events": [{"time": 0.4, "name": "e"}]}}})",
            R"({"skeleton": {"spine": "3.6.53"},
"bones": [{"name": "r"}, {"name": "a", "parent": "r", "length": 4, "transform": "noRotationOrReflection"}, {"name": "t", "parent": "r", "x": 3}],
"slots": [{"name": "s", "bone": "a", "attachment": "red"}, {"name": "p", "bone": "r", "attachment": "p"}],
"ik": [{"name": "i", "bones": ["a"], "target": "t"}], "transform": [{"name": "x", "bones": ["a"], "target": "t", "relative": true}],
"path": [{"name": "w", "bones": ["a"], "target": "p", "spacingMode": "percent", "positionMode": "fixed"}],
"skins": {"default": {"s": {"red": {"width": 4, "height": 4, "rotation": 9}},
  "p": {"p": {"type": "path", "closed": true, "vertexCount": 6, "vertices": [0,0,1,0,2,1,5,5,7,5,9,5]}}}},
"animations": {"go": {"bones": {"a": {"rotate": [{"time": 0, "angle": 0, "curve": [0.2, 0, 0.8, 1]}, {"time": 1, "angle": 200}],
    "translate": [{"time": 0, "x": 1, "curve": "stepped"}, {"time": 1, "y": 2}]}},
  "slots": {"s": {"color": [{"time": 0, "color": "ff0000ff"}]}}, "paths": {"w": {"spacing": [{"time": 0, "spacing": 2}]}},
  "deform": {"default": {"p": {"p": [{"time": 0, "vertices": [1, 1]}]}}}}}})"};
}

std::vector<std::string> atlasSamples() {
    return {R"(a.png
size: 16, 16
filter: MipMapLinearLinear, Linear
pma: true
red
bounds: 2, 2, 4, 4
offsets: 1, 1, 6, 6
rotate: 90
run1
bounds: 8, 2, 4, 4

b.png
run2
bounds: 0, 0, 4, 4
)",
            R"(
a.png
format: RGBA8888
filter: Nearest,Nearest
repeat: none
red
  rotate: true
  xy: 2, 2
  size: 4, 4
  orig: 6, 6
  offset: 1, 1
  index: -1
)"};
}

}  // namespace s3d::fuzz
