// The camera and the fog.

uniform vec4 s3dEye;  // The camera's position, and in w 1 if the camera is orthographic.
uniform vec4 s3dDepthAxis;
uniform vec4 s3dFogColor;  // Premultiplied. All 0 for a surface that is to vanish in fog and not take its colour.
uniform vec2 s3dFogRamp;  // The distance at which the fog starts, and 1 / the length of its ramp. y is 0 without fog.

float s3dDepthOf(vec3 position) {
    return dot(s3dDepthAxis, vec4(position, 1.0));
}

vec3 s3dTowardsEye(vec3 position) {
    return normalize(s3dEye.w > 0.0 ? -s3dDepthAxis.xyz : s3dEye.xyz - position);
}

// Applies the fog to a premultiplied colour.
vec4 s3dWithFog(vec4 color, vec3 position) {
    float away = s3dEye.w > 0.0 ? s3dDepthOf(position) : distance(s3dEye.xyz, position);
    return mix(color, s3dFogColor * color.a, clamp((away - s3dFogRamp.x) * s3dFogRamp.y, 0.0, 1.0));
}
