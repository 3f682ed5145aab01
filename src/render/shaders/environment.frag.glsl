// A prefiltered environment; see light_cube.h.

uniform samplerCube s3dEnvironment;
// The cosine and sine of the map's rotation, its intensity, and its last mipmap level.
uniform vec4 s3dEnvironmentSetting;
uniform int s3dEnvironmentMask;

vec3 s3dEnvironmentLight(vec3 direction, float roughness) {
    vec2 turn = s3dEnvironmentSetting.xy;
    direction.xz = mat2(turn, -turn.y, turn.x) * direction.xz;
    float level = s3dEnvironmentSetting.w * pow(max(roughness, 1e-6), 1.0 / ROUGHNESS_CURVE);
    return textureLod(s3dEnvironment, direction, level).rgb * s3dEnvironmentSetting.z;
}
