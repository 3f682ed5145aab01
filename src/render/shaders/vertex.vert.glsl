// What a custom shader's `moveVertex` gets: a vertex after morphing and skinning, in world space.

struct Vertex {
    vec3 position;
    vec3 normal;
    vec3 stored;  // Its position in the mesh.
    vec4 color;
    vec2 uv;
    vec2 uv2;
};
