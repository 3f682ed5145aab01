// All that the shader of a screen effect sees of the library. (0, 0) is the top left of the picture.

uniform sampler2D s3dTexture;
uniform sampler2D s3dGlow;
uniform float s3dGlowStrength;

// The picture's size in pixels.
vec2 worldSize() {
    return vec2(textureSize(s3dTexture, 0));
}

// The world's colour with the bloom, in sRGB with straight alpha.
vec4 worldColor(vec2 uv) {
    vec4 color = clamp(textureLod(s3dTexture, uv, 0.0), 0.0, 1.0);
    if (s3dGlowStrength > 0.0) {
        color.rgb = toSrgb(toLinear(color.rgb) + textureLod(s3dGlow, uv, 0.0).rgb * s3dGlowStrength);
    }
    // A glow over a transparent background needs some alpha to show.
    color.a = max(color.a, max(color.r, max(color.g, color.b)));
    return vec4(color.rgb / max(color.a, 1e-6), color.a);
}
