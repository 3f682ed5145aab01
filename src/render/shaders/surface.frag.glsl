// All that a custom shader sees of the library. Colours are sRGB, light is linear, and space is the world's.

struct Surface {
    vec3 color;      // What the library would draw.
    float alpha;
    vec3 base;       // Before light: texture * vertex colour * node colour.
    vec3 ambient;    // The light that falls on it. Where it is unlit, 1.
    vec3 direct;     // That of all other lights, with shadows.
    vec3 highlight;  // This and the next are added to what it reflects.
    vec3 emission;
    vec3 position;
    vec3 normal;     // With the normal map, on the side that is seen.
    vec3 toEye;
    vec2 uv;
    vec2 uv2;        // The second set, as the mesh has it.
    float metallic;  // This and the next are for a lit physical material.
    float roughness;
    float occlusion;
};

vec3 toLinear(vec3 color) {
    color = max(color, 0.0);
    return mix(color / 12.92, pow((color + 0.055) / 1.055, vec3(2.4)), greaterThan(color, vec3(0.04045)));
}

vec3 toSrgb(vec3 color) {
    color = clamp(color, 0.0, 1.0);
    return mix(color * 12.92, 1.055 * pow(color, vec3(1.0 / 2.4)) - 0.055, greaterThan(color, vec3(0.0031308)));
}
