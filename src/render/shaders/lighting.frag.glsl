// Lambert and Blinn, for lights as `LightRecord` describes them.

uniform vec4 s3dLights[3 * MOST_LIGHTS];
uniform int s3dLightCount;

// Fills in `ambient`, `direct` and `highlight`. Shadows go by `plainNormal`, which is without the normal map.
void s3dGatherLight(inout Surface surface, vec3 plainNormal, int mask, vec4 specularAndShininess) {
    surface.ambient = vec3(0.0);
    for (int i = 0; i < s3dLightCount; ++i) {
        vec4 place = s3dLights[3 * i];
        vec4 radianceAndMask = s3dLights[3 * i + 1];
        vec4 shape = s3dLights[3 * i + 2];
        vec3 radiance = radianceAndMask.rgb;
        if ((int(radianceAndMask.w) & mask) == 0) continue;
        if (place.w < 0.0) {
            surface.ambient += mix(shape.rgb, radiance, surface.normal.y * 0.5 + 0.5);
            continue;
        }

        vec3 toLight = place.xyz;
        if (place.w > 0.0) {
            vec3 way = (place.xyz - surface.position) * place.w;
            toLight = way * inversesqrt(max(dot(way, way), 1e-12));
            float nearness = max(1.0 - dot(way, way), 0.0);
            radiance *= nearness * nearness * smoothstep(0.0, 1.0, dot(shape, vec4(toLight, 1.0)));
        }
        float facing = dot(surface.normal, toLight);
        if (!(facing > 0.0)) continue;
        if (i == 0) radiance *= s3dUnshadowed(surface.position, plainNormal, toLight);
        surface.direct += radiance * facing;

        vec3 halfway = toLight + surface.toEye;
        float alignment = max(dot(surface.normal, halfway) * inversesqrt(max(dot(halfway, halfway), 1e-12)), 1e-6);
        // It dies away at the edge of the light, which would else cut it off.
        surface.highlight += radiance * pow(alignment, specularAndShininess.a) * min(4.0 * facing, 1.0);
    }
    surface.highlight *= specularAndShininess.rgb;
}
