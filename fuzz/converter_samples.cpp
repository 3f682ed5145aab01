#include "fuzz/samples.h"

namespace s3d::fuzz {

/// Only the elements that the rewriting looks at: a bound UV set behind a skin and a morph, a hole, a curve and a clip.
std::vector<std::string> colladaSamples() {
    return {R"(<COLLADA><asset><contributor><authoring_tool>Blender</authoring_tool></contributor></asset>
<effect id="e"><color> 0 1 0 1 </color><diffuse><texture texcoord="T"/></diffuse></effect>
<material id="m"><instance_effect url="#e"/></material>
<geometry id="g"><mesh><polygons material="s"><input semantic="TEXCOORD" set="0"/><input semantic="TEXCOORD" set="1"/>
<ph><p>0 1 2</p><h>0</h></ph></polygons></mesh><spline/></geometry>
<controller id="o"><morph source="#g"/></controller><controller id="c"><skin source="#o"/></controller>
<library_animations><animation id="a"><source id="k"><Name_array>STEP</Name_array></source>
<sampler id="p"><input semantic="INTERPOLATION" source="#k"/></sampler><channel source="#p"/></animation>
</library_animations><library_animation_clips><animation_clip id="w" start="1" end="2"><instance_animation url="#a"/>
</animation_clip></library_animation_clips>
<node id="n" name="arm"><instance_controller url="#c"><bind_material><technique_common>
<instance_material symbol="s" target="#m"><bind_vertex_input semantic="T" input_set="1"/></instance_material>
</technique_common></bind_material></instance_controller></node></COLLADA>)"};
}

std::vector<std::string> scanSamples() {
    const std::string ply = R"(ply
format binary_little_endian 1.0
comment TextureFile a.png
element vertex 1
comment TextureFile b.png
property uchar x
element face 1
property list uchar float texcoord
property uchar red
element edge 2
end_header
data)";
    return {ply, "COLOR=" + std::string(78, '\1') + std::string(50, '\xFF') + std::string(50, '\1')};
}

std::vector<std::string> recordSamples() {
    return {R"({"input": "../a.obj", "settings": "1.1.0 0-00000000", "read": {"../a.obj": "8-ce76e981", "/b.mtl": ""},
"outputs": {"a.c3b": "6-ab0625d1"}, "textures": {"a.png": "7-fdb21a9a"}, "own_textures": ["c/a.png"],
"triangles": 1, "bones": 0, "clips": 0, "bytes": 13, "changes": ["x"], "losses": ["y"], "warnings": ["z"]})"};
}

}  // namespace s3d::fuzz
