uniform samplerCube s3dTexture;
uniform vec4 s3dTint;

in vec3 vDirection;

layout(location = 0) out vec4 fragment;

void main() {
    vec4 color = clamp(texture(s3dTexture, vDirection) * s3dTint, 0.0, 1.0);
    fragment = vec4(color.rgb, 1.0) * color.a;
}
