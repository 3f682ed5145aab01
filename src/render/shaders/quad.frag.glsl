// Variants: DISTANCE_FIELD or STRAIGHT_ALPHA; CUSTOM; FOG.

#ifndef CUSTOM
uniform sampler2D s3dTexture;  // Premultiplied, like the vertex colours, unless a variant says otherwise.
#endif
uniform vec4 s3dFlash;

in vec3 s3dPosition;
in vec2 s3dUv;
in vec4 s3dColor;
in vec3 s3dDark;

layout(location = 0) out vec4 s3dFragment;

#ifdef DISTANCE_FIELD
uniform vec2 s3dDistance;  // The range in texels, and 1 if alpha holds the distance.

// The coverage of a distance field, whose edge is one screen pixel wide at any scale.
float s3dCoverage(vec4 texel) {
    float median = max(min(texel.r, texel.g), min(max(texel.r, texel.g), texel.b));
    vec2 texels = s3dUv * vec2(textureSize(s3dTexture, 0));
    float texelsPerPixel = sqrt(0.5 * (dot(dFdx(texels), dFdx(texels)) + dot(dFdy(texels), dFdy(texels))));
    float rangeInPixels = max(s3dDistance.x / max(texelsPerPixel, 1e-6), 1.0);
    return clamp((mix(median, texel.a, s3dDistance.y) - 0.5) * rangeInPixels + 0.5, 0.0, 1.0);
}
#endif

#ifdef CUSTOM
// `plain` is what the library would draw. The node's opacity applies afterwards, as it does to a mesh.
vec4 s3dCustomColor(vec4 plain, float alpha) {
    vec3 base = plain.rgb / max(plain.a, 1e-6);
    vec3 toEye = s3dTowardsEye(s3dPosition);
    vec3 normal = normalize(cross(normalize(dFdx(s3dPosition)), normalize(dFdy(s3dPosition))));
    vec4 color = surfaceColor(Surface(base, alpha, base, vec3(1.0), vec3(0.0), vec3(0.0), vec3(0.0), s3dPosition,
                                      faceforward(normal, -toEye, normal), toEye, s3dUv, vec2(0.0), 0.0, 1.0, 1.0));
    // Particles whose colours are not premultiplied have a base above 1.
    return vec4(clamp(color.rgb, vec3(0.0), max(base, 1.0)), 1.0) * clamp(color.a, 0.0, 1.0) * s3dColor.a;
}
#endif

void main() {
    vec4 texel = texture(s3dTexture, s3dUv);
#ifdef DISTANCE_FIELD
    texel = vec4(s3dCoverage(texel));
#endif
#ifdef STRAIGHT_ALPHA
    texel.rgb *= texel.a;
#endif
    s3dFragment = texel * s3dColor + vec4((texel.a - texel.rgb) * s3dDark, 0.0);
#ifdef CUSTOM
    s3dFragment = s3dCustomColor(s3dFragment, texel.a);
#endif
    s3dFragment.rgb = mix(s3dFragment.rgb, s3dFlash.rgb * s3dFragment.a, s3dFlash.a);
#ifdef FOG
    s3dFragment = s3dWithFog(s3dFragment, s3dPosition);
#endif
}
