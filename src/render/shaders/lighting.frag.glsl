// The lights of a view, as `LightRecord` describes them. Variants: CLUSTERED, SPOT_SHADOWS, ENVIRONMENT.

uniform vec4 s3dLights[3 * MOST_DIRECT_LIGHTS];
uniform int s3dLightCount;

// The sums of the ambient lights from above and from below, which `s3dGatherLights` fills in.
vec3 s3dSkyLight;
vec3 s3dGroundLight;

// Adds one light to the surface. Each shading model defines this function. `radiance` includes the light's falloff and
// shadow.
void s3dReceive(inout Surface surface, vec3 toLight, vec3 radiance);

void s3dShine(inout Surface surface, vec3 plainNormal, vec4 place, vec4 radianceAndBits, vec4 shape) {
    int bits = int(radianceAndBits.w);
    if ((bits & s3dLightMask) == 0) return;
    vec3 radiance = radianceAndBits.rgb;
    if (place.w < 0.0) {
        s3dSkyLight += radiance;
        s3dGroundLight += shape.rgb;
        return;
    }

    vec3 toLight = place.xyz;
    if (place.w > 0.0) {
        vec3 way = (place.xyz - surface.position) * place.w;
        float squared = max(dot(way, way), 1e-12);
        if (squared >= 1.0) return;
        toLight = way * inversesqrt(squared);
        float cone = clamp(dot(shape, vec4(toLight, 1.0)), 0.0, 1.0);
        radiance *= (bits & INVERSE_SQUARE_BIT) != 0
                        ? (1.0 - squared * squared) * place.w * place.w / squared * cone * cone
                        : (1.0 - squared) * (1.0 - squared) * smoothstep(0.0, 1.0, cone);
    }
    int shadow = bits >> SHADOW_SHIFT;
    if (shadow == 1 && dot(surface.normal, toLight) > 0.0)
        radiance *= s3dUnshadowed(surface.position, plainNormal, toLight);
#ifdef SPOT_SHADOWS
    if (shadow > 1) radiance *= s3dUnshadowedBySpot(shadow - 2, surface.position, plainNormal, toLight);
#endif
    s3dReceive(surface, toLight, radiance);
}

#ifdef CLUSTERED
uniform highp usampler2D s3dLamps;  // See light_clusters.h.
uniform mat4 s3dViewProjection;
uniform vec2 s3dLampDepths;  // The depth at which the first slab starts, and 1 / the depth of all slabs together.

uvec4 s3dLampTexel(int texel) {
    return texelFetch(s3dLamps, ivec2(texel, 0), 0);
}

void s3dShineLamps(inout Surface surface, vec3 plainNormal) {
    vec4 clip = s3dViewProjection * vec4(surface.position, 1.0);
    vec3 place = vec3(clip.xy / clip.w * 0.5 + 0.5, (s3dDepthOf(surface.position) - s3dLampDepths.x) * s3dLampDepths.y);
    ivec3 slabs = ivec3(clamp(place * float(SLABS), 0.0, float(SLABS - 1))) + SLABS * ivec3(0, 1, 2);
    for (int group = 0; group < TEXELS_PER_SLAB; ++group) {
        ivec3 texels = slabs * TEXELS_PER_SLAB + group;
        uvec4 near = s3dLampTexel(texels.x) & s3dLampTexel(texels.y) & s3dLampTexel(texels.z);
        for (int word = 0; word < 4; ++word) {
            for (uint left = near[word]; left != 0u; left &= left - 1u) {
                // GLSL 3.30 has no findLSB, so the lowest set bit is converted to a float, whose exponent is the bit's
                // index.
                int lamp = 128 * group + 32 * word + (floatBitsToInt(float(left & ~(left - 1u))) >> 23) - 127;
                int first = 3 * SLABS * TEXELS_PER_SLAB + 3 * lamp;
                s3dShine(surface, plainNormal, uintBitsToFloat(s3dLampTexel(first)),
                         uintBitsToFloat(s3dLampTexel(first + 1)), uintBitsToFloat(s3dLampTexel(first + 2)));
            }
        }
    }
}
#endif

// Adds all lights to the surface. Shadows use `plainNormal`, which is the normal without the normal map.
void s3dGatherLights(inout Surface surface, vec3 plainNormal) {
    s3dSkyLight = s3dGroundLight = vec3(0.0);
    for (int i = 0; i < s3dLightCount; ++i)
        s3dShine(surface, plainNormal, s3dLights[3 * i], s3dLights[3 * i + 1], s3dLights[3 * i + 2]);
#ifdef CLUSTERED
    s3dShineLamps(surface, plainNormal);
#endif
}

// The ambient light and the environment, as a surface of the given roughness reflects them. For a roughness of 1, this
// is also the diffuse light. `s3dGatherLights` must have been called.
vec3 s3dSurroundings(vec3 direction, float roughness) {
    vec3 light = mix(s3dGroundLight, s3dSkyLight, direction.y * 0.5 + 0.5);
#ifdef ENVIRONMENT
    if ((s3dEnvironmentMask & s3dLightMask) != 0) light += s3dEnvironmentLight(direction, roughness);
#endif
    return light;
}
