// Lambert and Blinn.

void s3dReceive(inout Surface surface, vec3 toLight, vec3 radiance) {
    float facing = dot(surface.normal, toLight);
    if (!(facing > 0.0)) return;
    surface.direct += radiance * facing;

    vec3 halfway = toLight + surface.toEye;
    float alignment = max(dot(surface.normal, halfway) * inversesqrt(max(dot(halfway, halfway), 1e-12)), 1e-6);
    // It dies away at the edge of the light, which would else cut it off.
    surface.highlight += radiance * pow(alignment, s3dSpecular.a) * min(4.0 * facing, 1.0);
}

// Fills in the light and the colour. Returns the light that leaves the surface.
vec3 s3dShade(inout Surface surface, vec3 plainNormal, vec3 bakedLight) {
    s3dGatherLights(surface, plainNormal);
    surface.ambient = (s3dSurroundings(surface.normal, 1.0) + bakedLight) * surface.occlusion;
    surface.highlight *= s3dSpecular.rgb;
#ifdef SPECULAR_MAP
    surface.highlight *= SPECULAR_MAP.rgb;
#endif
    vec3 light = toLinear(surface.base) * (surface.ambient + surface.direct) + surface.highlight + surface.emission;
    surface.color = toSrgb(light);
    return light;
}
