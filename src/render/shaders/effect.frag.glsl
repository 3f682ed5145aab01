// Puts the world on the screen. Variants: CUSTOM.

in vec2 s3dScreenUv;

layout(location = 0) out vec4 s3dFragment;

void main() {
#ifdef CUSTOM
    vec4 color = clamp(screenColor(s3dScreenUv), 0.0, 1.0);
#else
    vec4 color = worldColor(s3dScreenUv);
#endif
    s3dFragment = vec4(color.rgb, 1.0) * color.a;
}
