uniform mat3 s3dToDirection;

out vec3 vDirection;

// One triangle over the whole view, on the far plane.
void main() {
    vec2 corner = vec2(gl_VertexID == 1 ? 3.0 : -1.0, gl_VertexID == 2 ? 3.0 : -1.0);
    gl_Position = vec4(corner, 1.0, 1.0);
    // GL's cube maps are left-handed.
    vDirection = s3dToDirection * vec3(corner, 1.0) * vec3(1.0, 1.0, -1.0);
}
