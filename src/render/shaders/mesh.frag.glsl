// Variants: PHYSICAL; LIT; USES_ALPHA, with BLENDS_ALPHA; DEPTH_ONLY, with DITHERED; OUTLINE; CUSTOM, with
// INSTANCE_UNIFORMS; SHADER_ANISOTROPY.
// Each map that a variant has defines its macro from material_maps.h.

uniform bool s3dPremultiplied;  // True if s3dTexture holds premultiplied texels.
uniform vec4 s3dOpacityChannels;

layout(location = 0) out vec4 s3dFragment;

#ifdef SHADER_ANISOTROPY
uniform float s3dMostTaps;

// Anisotropic filtering by hand: a row of taps along the longer side of the pixel's footprint.
vec4 s3dBaseTexel(vec2 uv) {
    vec2 size = vec2(textureSize(s3dTexture, 0));
    vec2 stepX = dFdx(uv);
    vec2 stepY = dFdy(uv);
    bool isWide = length(stepX * size) > length(stepY * size);
    vec2 longer = isWide ? stepX : stepY;
    vec2 shorter = isWide ? stepY : stepX;
    float taps = clamp(floor(length(longer * size) / max(length(shorter * size), 1.0)), 1.0, floor(s3dMostTaps));
    vec4 sum = vec4(0.0);
    for (float i = 0.5; i < taps; ++i)
        sum += textureGrad(s3dTexture, uv + longer * (i / taps - 0.5), longer / taps, shorter);
    return sum / taps;
}
#else
vec4 s3dBaseTexel(vec2 uv) {
    return texture(s3dTexture, uv);
}
#endif

// The unlit colour in sRGB, with straight alpha.
vec4 s3dBaseColor() {
    vec4 texel = s3dBaseTexel(BASE_MAP_UV);
#ifdef USES_ALPHA
    if (s3dPremultiplied) texel.rgb /= max(texel.a, 1e-4);
#endif
#ifdef OPACITY_MAP
    texel.a *= dot(OPACITY_MAP, s3dOpacityChannels);
#endif
#if defined(OUTLINE)
    return vec4(s3dTint.rgb, texel.a * s3dColor.a);
#elif defined(PHYSICAL)
    return vec4(toSrgb(s3dDecoded(texel, 0).rgb * s3dColor.rgb), texel.a * s3dColor.a);
#else
    return texel * s3dColor * vec4(s3dTint.rgb, 1.0);
#endif
}

// Lights the surface. Returns the part of the light that is brighter than white, for the bloom.
vec3 s3dLight(inout Surface surface) {
    vec3 bakedLight = vec3(0.0);
#ifdef LIGHT_MAP
    bakedLight = LIGHT_MAP.rgb * s3dStrengths.z;
#endif
#if defined(LIT)
    vec3 plainNormal = surface.normal;
    surface.emission = s3dEmissive.rgb;
#ifdef NORMAL_MAP
    surface.normal = s3dMappedNormal(plainNormal, NORMAL_MAP.rgb, NORMAL_MAP_UV, s3dStrengths.xy);
#endif
#ifdef EMISSIVE_MAP
    surface.emission *= EMISSIVE_MAP.rgb;
#endif
#ifdef OCCLUSION_MAP
    surface.occlusion = mix(1.0, OCCLUSION_MAP.r, s3dStrengths.w);
#endif
    return s3dOverflow(s3dShade(surface, plainNormal, bakedLight));
#elif defined(LIGHT_MAP)
    surface.ambient = bakedLight;
    surface.color = toSrgb(toLinear(surface.base) * bakedLight);
#endif
    return vec3(0.0);
}

// A 3×3 ordered dither, which the shadow filter averages out.
float s3dThreshold() {
    const float steps[9] = float[9](0.0, 7.0, 3.0, 6.0, 5.0, 2.0, 4.0, 1.0, 8.0);
    ivec2 cell = ivec2(gl_FragCoord.xy) % 3;
    return (steps[3 * cell.y + cell.x] + 0.5) / 9.0;
}

void main() {
    vec4 base = s3dBaseColor();
    vec3 toEye = s3dTowardsEye(s3dPosition);
    Surface surface = Surface(base.rgb, base.a, base.rgb, vec3(1.0), vec3(0.0), vec3(0.0), vec3(0.0), s3dPosition,
                              s3dPlainNormal(toEye), toEye, s3dUv, vec2(0.0), 0.0, 1.0, 1.0);
#ifdef ALL_UVS
    surface.uv2 = s3dUvSets[0].zw;
#endif
    s3dCoverage = 1.0;
    vec3 overflow = s3dLight(surface);
#if defined(CUSTOM) && defined(INSTANCE_UNIFORMS)
    s3dLoadUniforms(s3dUniformTexel);
#endif
#ifdef CUSTOM
    vec4 color = clamp(surfaceColor(surface), 0.0, 1.0);
#else
    vec4 color = clamp(vec4(surface.color, surface.alpha), 0.0, 1.0);
#endif

    float opacity = s3dTint.a * s3dCoverage;
#ifdef BLENDS_ALPHA
    opacity *= color.a;
#endif
#ifdef DEPTH_ONLY
    s3dFragment = vec4(0.0);
#else
    s3dFragment = s3dWithFog(vec4(mix(color.rgb + overflow, s3dFlash.rgb, s3dFlash.a), 1.0) * opacity, s3dPosition);
#endif

    // Discarding comes last, because derivatives are undefined after a discard.
#if defined(USES_ALPHA) && !defined(BLENDS_ALPHA)
    if (color.a < s3dEmissive.a) discard;
#endif
#ifdef DITHERED
    if (opacity < s3dThreshold()) discard;
#endif
}
