// The shadow of the first light.

uniform highp sampler2DArrayShadow s3dShadowMaps;
uniform int s3dCascadeCount;  // 0 for no shadow.
uniform mat4 s3dCascadeClips[MOST_CASCADES];
uniform vec4 s3dCascadeEnds;
uniform vec4 s3dCascadeTexels;  // Their sizes in the world.
uniform vec3 s3dShadowFilter;   // Taps to either side, the size of a texel in the map, and where the cascades start.

float s3dSampleCascade(int cascade, vec3 position, vec3 normal, vec3 toLight) {
    // The furthest tap must still lie above a sloping surface, or that would shade itself.
    float taps = s3dShadowFilter.x;
    float lift = 1.42 * (taps + 1.0) * length(cross(normal, toLight));
    position += (normal * (lift + 0.25) + toLight) * s3dCascadeTexels[cascade];
    vec3 inMap = (s3dCascadeClips[cascade] * vec4(position, 1.0)).xyz * 0.5 + 0.5;

    float lit = 0.0;
    for (float y = -taps; y <= taps; ++y) {
        for (float x = -taps; x <= taps; ++x) {
            // With its gradients given, since not all neighbouring pixels come by here.
            vec4 tap = vec4(inMap.xy + vec2(x, y) * s3dShadowFilter.y, float(cascade), inMap.z);
            lit += textureGrad(s3dShadowMaps, tap, vec2(0.0), vec2(0.0));
        }
    }
    return lit / ((2.0 * taps + 1.0) * (2.0 * taps + 1.0));
}

// The share of the light that arrives.
float s3dUnshadowed(vec3 position, vec3 normal, vec3 toLight) {
    float depth = s3dDepthOf(position);
    float lit = 0.0;
    float left = 1.0;
    for (int cascade = 0; cascade < s3dCascadeCount && left > 0.0; ++cascade) {
        float end = s3dCascadeEnds[cascade];
        float share = left * clamp((end - depth) / (CASCADE_OVERLAP * (end - s3dShadowFilter.z)), 0.0, 1.0);
        if (share > 0.0) lit += share * s3dSampleCascade(cascade, position, normal, toLight);
        left -= share;
    }
    return lit + left;
}
