// The classic shading model: Lambert diffuse with Blinn-Phong highlights.

void s3dReceive(inout Surface surface, vec3 toLight, vec3 radiance) {
    float facing = dot(surface.normal, toLight);
    if (!(facing > 0.0)) return;
    surface.direct += radiance * facing;

    vec3 halfway = toLight + surface.toEye;
    float alignment = max(dot(surface.normal, halfway) * inversesqrt(max(dot(halfway, halfway), 1e-12)), 1e-6);
    // The highlight fades out towards the edge of the lit side, where it would otherwise be cut off abruptly.
    surface.highlight += radiance * pow(alignment, s3dSpecular.a) * min(4.0 * facing, 1.0);
}

// Fills in the surface's light and colour. Returns the linear light that leaves the surface.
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
