// glTF's metallic-roughness model, after appendix B of its specification and the texts of its extensions.
// Variants: SPECULAR_GLOSSINESS, CLEARCOAT, SHEEN, TRANSMISSION.
//
// A light of intensity 1 shows a matt surface in its own colour, so each lobe here is the specification's times π.

uniform vec4 s3dPhysical[5];  // `PhysicalNumbers`

struct s3dLobes {
    vec3 base;
    float metallic;
    float roughness;
    vec3 reflectance;  // The reflectance of a non-metal head-on. `grazing` is that at a grazing angle.
    float grazing;
    float transmission;
    vec3 sheen;
    float sheenRoughness;
    float sheenCover;  // The share of the light that the sheen keeps from the layer below.
    vec3 coatNormal;
    float coatRoughness;
    float coat;  // The share of the light that the coat reflects.

    vec3 diffuseLight;  // With the two members below, the sums over all lights.
    vec3 sheenLight;
    vec3 coatLight;
} s3dLayers;

float s3dPeak(vec3 color) {
    return max(color.r, max(color.g, color.b));
}

float s3dSchlick(float cosine) {
    float rest = 1.0 - clamp(cosine, 0.0, 1.0);
    return rest * rest * rest * rest * rest;
}

// GGX with Smith's correlated shadowing, times the cosine of the light.
float s3dSpecularLobe(vec3 normal, vec3 toLight, vec3 toEye, float roughness) {
    float alpha = max(roughness * roughness, 0.002);
    float squared = alpha * alpha;
    float lightCosine = max(dot(normal, toLight), 0.0);
    float eyeCosine = max(dot(normal, toEye), 1e-4);
    // GGX needs the squared sine, which is taken from a cross product: one minus the squared cosine has no precision
    // left in a narrow highlight.
    vec3 halfway = s3dUnit(toLight + toEye);
    vec3 aside = cross(normal, halfway);
    float spread = dot(aside, aside) * (1.0 - squared) + squared;
    float shadowing = lightCosine * sqrt(eyeCosine * eyeCosine * (1.0 - squared) + squared) +
                      eyeCosine * sqrt(lightCosine * lightCosine * (1.0 - squared) + squared);
    return squared / (spread * spread) * 0.5 / shadowing * lightCosine;
}

// Evaluates a least-squares fit to the integral of a lobe over all directions, which is smooth in view angle and
// roughness.
float s3dFitted(mat4 table, float eyeCosine, float roughness) {
    float rest = 1.0 - clamp(eyeCosine, 0.04, 1.0);
    vec4 byAngle = vec4(1.0, rest, rest * rest, s3dSchlick(1.0 - rest));
    vec4 byRoughness = vec4(1.0, roughness, roughness * roughness, roughness * roughness * roughness);
    return clamp(dot(byRoughness, table * byAngle), 0.0, 1.0);
}

// The fraction of uniform light that the specular lobe reflects is x times the head-on reflectance plus y times the
// grazing reflectance.
vec2 s3dSpecularAlbedo(float eyeCosine, float roughness) {
    const mat4 headOn = mat4(0.963, 0.532, -1.472, 0.254, -0.076, 1.514, -4.165, 2.999,
                             0.313, -4.893, 10.191, -5.491, -1.335, 4.421, -3.561, 0.626);
    const mat4 grazing = mat4(-0.001, 0.045, -0.105, 0.062, 0.033, -0.913, 2.102, -1.238,
                              -0.112, 2.697, -5.874, 3.334, 1.258, -4.595, 5.691, -2.316);
    return vec2(s3dFitted(headOn, eyeCosine, roughness), s3dFitted(grazing, eyeCosine, roughness));
}

// The reflected fraction including multiple scattering between facets, without which rough metal would be dark
// (Fdez-Agüera, 2019).
vec3 s3dReflectedShare(vec3 headOn, float grazing, vec2 albedo) {
    vec3 once = headOn * albedo.x + grazing * albedo.y;
    vec3 mean = headOn + (grazing - headOn) / 21.0;
    return once / (1.0 - mean * (1.0 - albedo.x - albedo.y));
}

#ifdef SHEEN
// The Charlie distribution with Ashikhmin's shadowing, times the cosine of the light.
float s3dSheenLobe(vec3 normal, vec3 toLight, vec3 toEye, float roughness) {
    float power = 1.0 / (roughness * roughness);
    float lightCosine = max(dot(normal, toLight), 0.0);
    float eyeCosine = max(dot(normal, toEye), 1e-4);
    float sine = max(length(cross(normal, s3dUnit(toLight + toEye))), 1e-4);
    return (2.0 + power) * pow(sine, power) / (8.0 * (lightCosine + eyeCosine - lightCosine * eyeCosine)) * lightCosine;
}

float s3dSheenAlbedo(float eyeCosine, float roughness) {
    const mat4 table = mat4(-0.022, 0.003, 0.280, -0.117, 0.615, -3.946, 8.663, -5.165,
                            -1.854, 12.768, -22.464, 11.731, 2.603, -8.336, 9.226, -3.320);
    return s3dFitted(table, eyeCosine, roughness);
}
#endif

void s3dReceive(inout Surface surface, vec3 toLight, vec3 radiance) {
#ifdef CLEARCOAT
    s3dLayers.coatLight +=
        radiance * s3dSpecularLobe(s3dLayers.coatNormal, toLight, surface.toEye, s3dLayers.coatRoughness);
#endif
    float facing = dot(surface.normal, toLight);
    if (!(facing > 0.0)) return;
    surface.direct += radiance * facing;

    float edge = s3dSchlick(dot(surface.toEye, s3dUnit(toLight + surface.toEye)));
    vec3 ofNonMetal = mix(s3dLayers.reflectance, vec3(s3dLayers.grazing), edge);
    vec3 fresnel = mix(ofNonMetal, mix(s3dLayers.base, vec3(1.0), edge), s3dLayers.metallic);
    surface.highlight +=
        radiance * fresnel * s3dSpecularLobe(surface.normal, toLight, surface.toEye, s3dLayers.roughness);
    s3dLayers.diffuseLight += radiance * (facing * (1.0 - s3dPeak(ofNonMetal)));
#ifdef SHEEN
    s3dLayers.sheenLight += radiance * s3dSheenLobe(surface.normal, toLight, surface.toEye, s3dLayers.sheenRoughness);
#endif
}

// Specular anti-aliasing: a smooth surface would sparkle where its normal turns within a pixel, so it is made rougher
// there.
float s3dWithoutSparkle(float roughness, vec3 plainNormal) {
    vec3 turn = max(abs(dFdx(plainNormal)), abs(dFdy(plainNormal)));
    return clamp(sqrt(roughness * roughness + min(s3dPeak(turn), 0.25) * 0.25), 0.0, 1.0);
}

void s3dDescribeBase(inout Surface surface, vec3 plainNormal) {
    vec4 specular = s3dPhysical[0];
    surface.metallic = s3dSpecular.x;
    surface.roughness = s3dSpecular.y;
#ifdef SPECULAR_MAP
    vec4 specularTexel = SPECULAR_MAP;
#else
    vec4 specularTexel = vec4(1.0);
#endif
#ifdef SPECULAR_WEIGHT_MAP
    specular.a *= SPECULAR_WEIGHT_MAP.a;
#endif
#ifdef METALLIC_MAP
    surface.metallic *= METALLIC_MAP.b;
#endif
#ifdef ROUGHNESS_MAP
    surface.roughness *= ROUGHNESS_MAP.g;
#endif
#ifdef SPECULAR_GLOSSINESS
    surface.roughness = 1.0 - (1.0 - surface.roughness) * specularTexel.a;
#endif
    s3dLayers.base = toLinear(surface.base);
    s3dLayers.metallic = surface.metallic;
    s3dLayers.roughness = s3dWithoutSparkle(surface.roughness, plainNormal);
    s3dLayers.reflectance = min(specular.rgb * specularTexel.rgb, 1.0) * specular.a;
    s3dLayers.grazing = specular.a;
    s3dLayers.transmission = s3dLayers.sheenCover = s3dLayers.coat = 0.0;
    s3dLayers.diffuseLight = s3dLayers.sheenLight = s3dLayers.coatLight = vec3(0.0);
}

void s3dDescribeLayers(Surface surface, vec3 plainNormal) {
#ifdef TRANSMISSION
    s3dLayers.transmission = s3dPhysical[3].x;
#ifdef TRANSMISSION_MAP
    s3dLayers.transmission *= TRANSMISSION_MAP.r;
#endif
#endif

#ifdef SHEEN
    vec4 sheen = s3dPhysical[2];
#ifdef SHEEN_COLOR_MAP
    sheen.rgb *= SHEEN_COLOR_MAP.rgb;
#endif
#ifdef SHEEN_ROUGHNESS_MAP
    sheen.a *= SHEEN_ROUGHNESS_MAP.a;
#endif
    s3dLayers.sheen = sheen.rgb;
    s3dLayers.sheenRoughness = max(sheen.a, 0.07);
    s3dLayers.sheenCover = s3dSheenAlbedo(dot(surface.normal, surface.toEye), s3dLayers.sheenRoughness);
#endif

#ifdef CLEARCOAT
    vec3 coat = s3dPhysical[1].xyz;
    s3dLayers.coatNormal = plainNormal;
#ifdef CLEARCOAT_MAP
    coat.x *= CLEARCOAT_MAP.r;
#endif
#ifdef CLEARCOAT_ROUGHNESS_MAP
    coat.y *= CLEARCOAT_ROUGHNESS_MAP.g;
#endif
#ifdef CLEARCOAT_NORMAL_MAP
    s3dLayers.coatNormal = s3dMappedNormal(plainNormal, CLEARCOAT_NORMAL_MAP.rgb, CLEARCOAT_NORMAL_MAP_UV, coat.zz);
#endif
    s3dLayers.coatRoughness = s3dWithoutSparkle(coat.y, plainNormal);
    s3dLayers.coat = coat.x * mix(0.04, 1.0, s3dSchlick(dot(s3dLayers.coatNormal, surface.toEye)));
#endif
}

// The surroundings as a surface reflects them. A rough lobe leans from the mirror direction towards the normal.
vec3 s3dMirrored(vec3 normal, vec3 toEye, float roughness) {
    return s3dSurroundings(normalize(mix(reflect(-toEye, normal), normal, pow(roughness, 4.0))), roughness);
}

#ifdef TRANSMISSION
uniform sampler2D s3dBackdrop;  // The world without its glass, as the screen would show it.
uniform mat4 s3dToBackdrop;  // Maps world space to the backdrop's texture coordinates.
uniform vec4 s3dBackdropBounds;

// Returns the premultiplied backdrop that is seen through the surface. `kept` receives the fraction that the volume
// does not absorb.
vec4 s3dSeenThrough(Surface surface, out vec3 kept) {
    float thickness = s3dPhysical[3].y * s3dSpecular.z;
    float ior = s3dPhysical[3].z;
#ifdef THICKNESS_MAP
    thickness *= THICKNESS_MAP.g;
#endif
    kept = exp(-s3dPhysical[4].rgb * thickness);
    vec3 exit = surface.position + refract(-surface.toEye, surface.normal, 1.0 / ior) * thickness;
    vec4 place = s3dToBackdrop * vec4(exit, 1.0);
    vec2 uv = clamp(place.xy / place.w, s3dBackdropBounds.xy, s3dBackdropBounds.zw);
    // Roughness blurs only as far as the surface bends light at all.
    vec2 size = vec2(textureSize(s3dBackdrop, 0));
    float level = log2(size.x) * surface.roughness * clamp(2.0 * ior - 2.0, 0.0, 1.0);
    // Four taps hide the blocks of a small mipmap.
    vec2 radius = (exp2(level) - 1.0) * 0.35 / size;
    vec4 seen = vec4(0.0);
    for (int i = 0; i < 4; ++i) {
        vec2 corner = vec2(2 * (i % 2) - 1, 2 * (i / 2) - 1);
        seen += textureLod(s3dBackdrop, uv + radius * corner, max(level - 0.5, 0.0)) / 4.0;
    }
    return vec4(toLinear(seen.rgb / max(seen.a, 1e-4)) * seen.a, seen.a);
}
#endif

// Fills in the surface's light and colour. Returns the exposed linear light that leaves the surface.
vec3 s3dShade(inout Surface surface, vec3 plainNormal, vec3 bakedLight) {
    s3dDescribeBase(surface, plainNormal);
    s3dDescribeLayers(surface, plainNormal);
    s3dGatherLights(surface, plainNormal);

    vec2 albedo = s3dSpecularAlbedo(dot(surface.normal, surface.toEye), s3dLayers.roughness);
    vec3 ofNonMetal = s3dReflectedShare(s3dLayers.reflectance, s3dLayers.grazing, albedo);
    vec3 reflected = mix(ofNonMetal, s3dReflectedShare(s3dLayers.base, 1.0, albedo), s3dLayers.metallic);
    surface.ambient = (s3dSurroundings(surface.normal, 1.0) + bakedLight) * surface.occlusion;
    vec3 mirrored = s3dMirrored(surface.normal, surface.toEye, s3dLayers.roughness) + bakedLight;
    surface.highlight += mirrored * reflected * surface.occlusion;

    float entering = 1.0 - s3dPeak(ofNonMetal);
    float below = 1.0;  // The share of the base layer's light that gets out through the layers above.
#ifdef SHEEN
    below = 1.0 - s3dPeak(s3dLayers.sheen) * s3dLayers.sheenCover;
    surface.highlight =
        surface.highlight * below + s3dLayers.sheen * (s3dLayers.sheenLight + surface.ambient * s3dLayers.sheenCover);
#endif
#ifdef CLEARCOAT
    vec3 onCoat = s3dMirrored(s3dLayers.coatNormal, surface.toEye, s3dLayers.coatRoughness) * surface.occlusion;
    surface.highlight = mix(surface.highlight, s3dLayers.coatLight + onCoat, s3dLayers.coat);
    surface.emission *= 1.0 - s3dLayers.coat;
    below *= 1.0 - s3dLayers.coat;
#endif
    vec3 body = s3dLayers.base * (1.0 - s3dLayers.metallic) * below;
    vec3 diffuse = body * (1.0 - s3dLayers.transmission) * (s3dLayers.diffuseLight + surface.ambient * entering);
    vec3 exposed = (diffuse + surface.highlight + surface.emission) * s3dTone.x;
    vec3 shown = s3dToneMapped(exposed);
#ifdef TRANSMISSION
    // The backdrop is tone-mapped already. Where it is empty, what is on the screen shows through by blending.
    vec3 kept;
    vec4 seen = s3dSeenThrough(surface, kept);
    vec3 passing = body * kept * (entering * s3dLayers.transmission);
    shown += passing * seen.rgb;
    s3dCoverage = max(1.0 - dot(passing, vec3(1.0 / 3.0)) * (1.0 - seen.a), min(s3dPeak(shown), 1.0));
    shown /= max(s3dCoverage, 1e-4);
#endif
    surface.color = toSrgb(shown);
    return exposed;
}
