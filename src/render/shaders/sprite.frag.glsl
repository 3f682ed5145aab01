// What the custom shader of a sprite or a label sees of its texture.

uniform sampler2D s3dTexture;
uniform bool s3dPremultiplied;

// The texture's size in pixels.
vec2 spriteTextureSize() {
    return vec2(textureSize(s3dTexture, 0));
}

// A texel in sRGB with straight alpha, without the node's colour.
vec4 spriteTexel(vec2 uv) {
    vec4 texel = texture(s3dTexture, uv);
    return s3dPremultiplied ? vec4(texel.rgb / max(texel.a, 1e-6), texel.a) : texel;
}
