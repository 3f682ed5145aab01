// Variants: ENVIRONMENT.

uniform vec4 s3dTint;  // With ENVIRONMENT, x is the roughness that blurs the sky.

in vec3 vDirection;

layout(location = 0) out vec4 fragment;

#ifdef ENVIRONMENT
void main() {
    vec3 exposed = s3dEnvironmentLight(vDirection * vec3(1.0, 1.0, -1.0), s3dTint.x) * s3dTone.x;
    fragment = vec4(toSrgb(s3dToneMapped(exposed)) + s3dOverflow(exposed), 1.0);
}
#else
uniform samplerCube s3dTexture;

void main() {
    vec4 color = clamp(texture(s3dTexture, vDirection) * s3dTint, 0.0, 1.0);
    fragment = vec4(color.rgb, 1.0) * color.a;
}
#endif
