// The declarations that every custom shader sees. Colours are sRGB, light is linear, and positions and directions are
// in world space.

struct Surface {
    vec3 color;  // The colour that the library would draw.
    float alpha;
    vec3 base;  // The unlit colour: texture * vertex colour * node colour.
    vec3 ambient;  // The ambient light that falls on the surface; 1 if the surface is unlit.
    vec3 direct;  // The light from all other lights, with shadows.
    vec3 highlight;  // The specular light. It and `emission` are added to the diffuse light.
    vec3 emission;
    vec3 position;
    vec3 normal;  // Includes the normal map, and is on the side that is seen.
    vec3 toEye;
    vec2 uv;
    vec2 uv2;  // The second UV set, untransformed.
    float metallic;  // This member and `roughness` are set only for a lit physical material.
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
