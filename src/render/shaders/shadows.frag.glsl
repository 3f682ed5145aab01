// The shadows of a directional light, and of spot lights.

uniform highp sampler2DArrayShadow s3dShadowMaps;
uniform int s3dCascadeCount;  // Below 0 for a mesh that receives no shadow of any light.
uniform mat4 s3dCascadeClips[MOST_CASCADES];
uniform vec4 s3dCascadeEnds;
uniform vec4 s3dCascadeTexels;  // The size of a texel of each cascade, in world units.
uniform vec3 s3dShadowFilter;   // Taps to either side, the size of a texel in the map, and where the cascades start.

// Percentage-closer filtering of one map. `texel` is the size of a texel in world units, and `taps` the number of taps
// to either side.
float s3dSampleShadow(int layer, mat4 toClip, float texel, float taps, vec3 position, vec3 normal, vec3 toLight) {
    // The normal offset must keep even the furthest tap above a sloping surface, or the surface would shadow itself.
    float lift = 1.42 * (taps + 1.0) * length(cross(normal, toLight));
    position += (normal * (lift + 0.25) + toLight) * texel;
    vec4 clip = toClip * vec4(position, 1.0);
    vec3 inMap = clip.xyz / clip.w * 0.5 + 0.5;

    float lit = 0.0;
    for (float y = -taps; y <= taps; ++y) {
        for (float x = -taps; x <= taps; ++x) {
            // The gradients are explicit, because neighbouring pixels may take another branch.
            vec4 tap = vec4(inMap.xy + vec2(x, y) * s3dShadowFilter.y, float(layer), inMap.z);
            lit += textureGrad(s3dShadowMaps, tap, vec2(0.0), vec2(0.0));
        }
    }
    return lit / ((2.0 * taps + 1.0) * (2.0 * taps + 1.0));
}

#ifdef SPOT_SHADOWS
uniform mat4 s3dSpotClips[MAX_SPOT_SHADOWS];
uniform vec4 s3dSpotTexels;  // The size of a texel of each map, at a distance of 1 from its light.
uniform vec4 s3dSpotTaps;

float s3dUnshadowedBySpot(int spot, vec3 position, vec3 normal, vec3 toLight) {
    if (s3dCascadeCount < 0) return 1.0;
    float texel = s3dSpotTexels[spot] * (s3dSpotClips[spot] * vec4(position, 1.0)).w;
    int layer = s3dCascadeCount + spot;
    return s3dSampleShadow(layer, s3dSpotClips[spot], texel, s3dSpotTaps[spot], position, normal, toLight);
}
#endif

// The share of the directional light that arrives.
float s3dUnshadowed(vec3 position, vec3 normal, vec3 toLight) {
    float depth = s3dDepthOf(position);
    float lit = 0.0;
    float left = 1.0;
    for (int cascade = 0; cascade < s3dCascadeCount && left > 0.0; ++cascade) {
        float end = s3dCascadeEnds[cascade];
        float share = left * clamp((end - depth) / (CASCADE_OVERLAP * (end - s3dShadowFilter.z)), 0.0, 1.0);
        if (share > 0.0) {
            lit += share * s3dSampleShadow(cascade, s3dCascadeClips[cascade], s3dCascadeTexels[cascade],
                                           s3dShadowFilter.x, position, normal, toLight);
        }
        left -= share;
    }
    return lit + left;
}
