// Variants: LIT; USES_ALPHA, with BLENDS_ALPHA or OPACITY_MAP.

uniform sampler2D uTexture;  // Premultiplied under USES_ALPHA.
uniform sampler2D uOpacityMap;
uniform vec4 uOpacityChannels;
uniform float uAlphaCutoff;

in vec4 vColor;
in vec2 vUv;
flat in vec4 vTint;

layout(location = 0) out vec4 fragment;

#ifdef LIT
uniform vec4 uLights[2 * MOST_LIGHTS];  // For each: towards it, then radiance and mask.
uniform int uLightCount;

in vec3 vPosition;
in vec3 vNormal;
flat in int vLightMask;

vec3 toLinear(vec3 color) {
    return mix(color / 12.92, pow((color + 0.055) / 1.055, vec3(2.4)), greaterThan(color, vec3(0.04045)));
}

vec3 toSrgb(vec3 color) {
    return mix(color * 12.92, 1.055 * pow(color, vec3(1.0 / 2.4)) - 0.055, greaterThan(color, vec3(0.0031308)));
}

vec3 surfaceNormal() {
    vec3 ofTriangle = cross(normalize(dFdx(vPosition)), normalize(dFdy(vPosition)));
    bool hasNormal = dot(vNormal, vNormal) > 1e-8;
    return normalize(hasNormal ? (gl_FrontFacing ? vNormal : -vNormal) : ofTriangle);
}

vec3 shade(vec3 color) {
    vec4 normal = vec4(surfaceNormal(), 1.0);
    vec3 light = vec3(0.0);
    for (int i = 0; i < uLightCount; ++i) {
        vec4 radianceAndMask = uLights[2 * i + 1];
        if ((int(radianceAndMask.w) & vLightMask) != 0) {
            light += radianceAndMask.rgb * max(dot(uLights[2 * i], normal), 0.0);
        }
    }
    return toSrgb(clamp(toLinear(max(color, 0.0)) * light, 0.0, 1.0));
}
#endif

void main() {
    vec4 texel = texture(uTexture, vUv);
    float alpha = vTint.a;

#ifdef USES_ALPHA
    texel.rgb /= max(texel.a, 1e-4);
    float coverage = texel.a * vColor.a;
#ifdef OPACITY_MAP
    coverage *= dot(texture(uOpacityMap, vUv), uOpacityChannels);
#endif
#ifdef BLENDS_ALPHA
    alpha *= clamp(coverage, 0.0, 1.0);
#endif
#endif

    vec3 color = texel.rgb * vColor.rgb * vTint.rgb;
#ifdef LIT
    color = shade(color);
#endif
    fragment = vec4(clamp(color, 0.0, 1.0), 1.0) * alpha;

    // Last, because derivatives are undefined after it.
#if defined(USES_ALPHA) && !defined(BLENDS_ALPHA)
    if (coverage < uAlphaCutoff) discard;
#endif
}
