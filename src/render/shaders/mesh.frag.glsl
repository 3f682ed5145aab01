// Variants: LIT; USES_ALPHA, with BLENDS_ALPHA; DEPTH_ONLY, with THINNED; CUSTOM. Each map that a variant has brings
// its macro and its sampler from material_maps.h.

uniform bool s3dPremultiplied;  // Of s3dTexture.
uniform vec4 s3dOpacityChannels;

in vec4 s3dColor;
in vec2 s3dUv;
in vec3 s3dPosition;
in vec3 s3dNormal;
flat in vec4 s3dTint;
flat in int s3dLightMask;
flat in vec4 s3dSpecular;  // And the shininess.
flat in vec4 s3dEmissive;  // And the alpha cutoff.
#ifdef NORMAL_MAP
in vec3 s3dTangent;
flat in vec2 s3dNormalScale;
#endif

layout(location = 0) out vec4 s3dFragment;

vec3 s3dUnit(vec3 vector) {
    // By way of its largest component, since the square of a derivative can be too small for a float.
    float largest = max(abs(vector.x), max(abs(vector.y), abs(vector.z)));
    return largest > 0.0 ? normalize(vector / largest) : vec3(0.0);
}

vec3 s3dPlainNormal(vec3 toEye) {
    vec3 ofTriangle = s3dUnit(cross(s3dUnit(dFdx(s3dPosition)), s3dUnit(dFdy(s3dPosition))));
    if (dot(s3dNormal, s3dNormal) > 1e-8) return normalize(gl_FrontFacing ? s3dNormal : -s3dNormal);
    // A line of a wireframe has no plane.
    return ofTriangle == vec3(0.0) ? toEye : faceforward(ofTriangle, -toEye, ofTriangle);
}

#ifdef NORMAL_MAP
// The way that the texture runs over the triangle tells right from left. Stored tangents only smooth that.
vec3 s3dMappedNormal(vec3 normal) {
    vec3 stepX = dFdx(s3dPosition);
    vec3 stepY = dFdy(s3dPosition);
    vec2 uvX = dFdx(s3dUv);
    vec2 uvY = dFdy(s3dUv);
    float turn = sign(uvX.x * uvY.y - uvX.y * uvY.x);
    vec3 right = s3dUnit(stepX * uvY.y - stepY * uvX.y) * turn;
    vec3 up = s3dUnit(stepX * uvY.x - stepY * uvX.x) * turn;
    if (dot(s3dTangent, s3dTangent) > 1e-8) right = s3dTangent * sign(dot(s3dTangent, right));
    right = s3dUnit(right - normal * dot(normal, right));
    up = cross(normal, right) * sign(dot(cross(normal, right), up));

    // Blue follows from the other two, so that maps of two channels work.
    vec2 slope = (texture(s3dNormalMap, s3dUv).rg * 255.0 - 128.0) / 127.0;
    float height = sqrt(max(1.0 - dot(slope, slope), 1e-4));
    slope *= s3dNormalScale;
    return normalize(right * slope.x + up * slope.y + normal * height);
}
#endif

#ifdef LIT
void s3dLight(inout Surface surface) {
    vec3 plainNormal = surface.normal;
    vec4 specular = s3dSpecular;
    surface.emission = s3dEmissive.rgb;
#ifdef NORMAL_MAP
    surface.normal = s3dMappedNormal(plainNormal);
#endif
#ifdef SPECULAR_MAP
    specular.rgb *= toLinear(texture(s3dSpecularMap, s3dUv).rgb);
#endif
#ifdef EMISSIVE_MAP
    surface.emission *= toLinear(texture(s3dEmissiveMap, s3dUv).rgb);
#endif
    s3dGatherLight(surface, plainNormal, s3dLightMask, specular);
    vec3 reflected = toLinear(surface.base) * (surface.ambient + surface.direct);
    surface.color = toSrgb(reflected + surface.highlight + surface.emission);
}
#endif

// Nine steps in a pattern that the shadows' filter evens out.
float s3dThreshold() {
    const float steps[9] = float[9](0.0, 7.0, 3.0, 6.0, 5.0, 2.0, 4.0, 1.0, 8.0);
    ivec2 cell = ivec2(gl_FragCoord.xy) % 3;
    return (steps[3 * cell.y + cell.x] + 0.5) / 9.0;
}

void main() {
    vec4 texel = texture(s3dTexture, s3dUv);
#ifdef USES_ALPHA
    if (s3dPremultiplied) texel.rgb /= max(texel.a, 1e-4);
#endif
#ifdef OPACITY_MAP
    texel.a *= dot(texture(s3dOpacityMap, s3dUv), s3dOpacityChannels);
#endif
    vec3 base = texel.rgb * s3dColor.rgb * s3dTint.rgb;
    vec3 toEye = s3dTowardsEye(s3dPosition);
    Surface surface = Surface(base, texel.a * s3dColor.a, base, vec3(1.0), vec3(0.0), vec3(0.0), vec3(0.0),
                              s3dPosition, s3dPlainNormal(toEye), toEye, s3dUv);
#ifdef LIT
    s3dLight(surface);
#endif
#ifdef CUSTOM
    vec4 color = clamp(surfaceColor(surface), 0.0, 1.0);
#else
    vec4 color = clamp(vec4(surface.color, surface.alpha), 0.0, 1.0);
#endif

    float opacity = s3dTint.a;
#ifdef BLENDS_ALPHA
    opacity *= color.a;
#endif
#ifdef DEPTH_ONLY
    s3dFragment = vec4(0.0);
#else
    s3dFragment = s3dWithFog(vec4(color.rgb, 1.0) * opacity, s3dPosition);
#endif

    // Last, because derivatives are undefined after it.
#if defined(USES_ALPHA) && !defined(BLENDS_ALPHA)
    if (color.a < s3dEmissive.a) discard;
#endif
#ifdef THINNED
    if (opacity < s3dThreshold()) discard;
#endif
}
