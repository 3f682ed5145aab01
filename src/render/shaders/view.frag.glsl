// The camera and the fog.

uniform vec4 s3dEye;        // Its last is 1 if the camera is orthographic.
uniform vec4 s3dDepthAxis;
uniform vec4 s3dFogColor;   // Premultiplied: all 0 for what is to vanish in fog and not take its colour.
uniform vec2 s3dFogRamp;    // Where it starts, and 1 / its length. The second is 0 for no fog.

float s3dDepthOf(vec3 position) {
    return dot(s3dDepthAxis, vec4(position, 1.0));
}

vec3 s3dTowardsEye(vec3 position) {
    return normalize(s3dEye.w > 0.0 ? -s3dDepthAxis.xyz : s3dEye.xyz - position);
}

// The colour is premultiplied.
vec4 s3dWithFog(vec4 color, vec3 position) {
    float away = s3dEye.w > 0.0 ? s3dDepthOf(position) : distance(s3dEye.xyz, position);
    return mix(color, s3dFogColor * color.a, clamp((away - s3dFogRamp.x) * s3dFogRamp.y, 0.0, 1.0));
}
