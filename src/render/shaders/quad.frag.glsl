// Variants: DISTANCE_FIELD or STRAIGHT_ALPHA; FOG.

uniform sampler2D s3dTexture;  // Premultiplied as the colours are, unless a variant says otherwise.

in vec3 vPosition;
in vec2 vUv;
in vec4 vColor;
in vec3 vDark;

layout(location = 0) out vec4 fragment;

#ifdef DISTANCE_FIELD
uniform vec2 s3dDistance;  // The range in texels, and 1 if alpha holds the distance.

// The edge is one pixel of the screen wide, at any scale.
float coverage(vec4 texel) {
    float median = max(min(texel.r, texel.g), min(max(texel.r, texel.g), texel.b));
    vec2 texels = vUv * vec2(textureSize(s3dTexture, 0));
    float texelsPerPixel = sqrt(0.5 * (dot(dFdx(texels), dFdx(texels)) + dot(dFdy(texels), dFdy(texels))));
    float rangeInPixels = max(s3dDistance.x / max(texelsPerPixel, 1e-6), 1.0);
    return clamp((mix(median, texel.a, s3dDistance.y) - 0.5) * rangeInPixels + 0.5, 0.0, 1.0);
}
#endif

void main() {
    vec4 texel = texture(s3dTexture, vUv);
#ifdef DISTANCE_FIELD
    texel = vec4(coverage(texel));
#endif
#ifdef STRAIGHT_ALPHA
    texel.rgb *= texel.a;
#endif
    fragment = texel * vColor + vec4((texel.a - texel.rgb) * vDark, 0.0);
#ifdef FOG
    fragment = s3dWithFog(fragment, vPosition);
#endif
}
