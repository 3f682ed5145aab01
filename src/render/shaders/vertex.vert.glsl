// The argument of a custom shader's `moveVertex`: a vertex after morphing and skinning, in world space.

struct Vertex {
    vec3 position;
    vec3 normal;
    vec3 stored;  // The position as the mesh stores it.
    vec4 color;
    vec2 uv;
    vec2 uv2;
};
