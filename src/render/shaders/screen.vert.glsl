out vec2 s3dScreenUv;

// One triangle over the whole viewport.
void main() {
    vec2 corner = vec2(gl_VertexID == 1 ? 3.0 : -1.0, gl_VertexID == 2 ? 3.0 : -1.0);
    gl_Position = vec4(corner, 0.0, 1.0);
    s3dScreenUv = vec2(0.5) + vec2(0.5, -0.5) * corner;
}
