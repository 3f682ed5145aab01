// Variants: SKINNED, LIT.

layout(location = 0) in vec3 aPosition;
layout(location = 1) in vec3 aNormal;
layout(location = 2) in vec4 aColor;
layout(location = 3) in vec2 aUv;
layout(location = 4) in vec4 aWeights;
layout(location = 5) in vec4 aBones;

uniform mat4 uViewProjection;
uniform vec4 uUvTransform;
uniform sampler2D uInstances;
uniform int uFirstTexel;

out vec4 vColor;
out vec2 vUv;
flat out vec4 vTint;
#ifdef LIT
out vec3 vPosition;
out vec3 vNormal;
flat out int vLightMask;
#endif

// Different variants draw over one surface, and must agree on its depth.
invariant gl_Position;

vec4 fetch(int texel) {
    return texelFetch(uInstances, ivec2(uint(texel) % INSTANCE_TEXTURE_SIDE, uint(texel) / INSTANCE_TEXTURE_SIDE), 0);
}

// Its columns are the transform's rows, so points go on its left.
mat3x4 fetchTransform(int texel) {
    return mat3x4(fetch(texel), fetch(texel + 1), fetch(texel + 2));
}

// Keeps a normal on the side from which its triangle winds counter-clockwise.
vec3 transformNormal(vec3 normal, mat3x4 transform) {
    vec3 x = transform[0].xyz;
    vec3 y = transform[1].xyz;
    vec3 z = transform[2].xyz;
    vec3 turned = normal * mat3(cross(y, z), cross(z, x), cross(x, y));
    float size = length(turned);
    return size > 0.0 ? turned / size : vec3(0.0);
}

void main() {
    int instance = uFirstTexel + gl_InstanceID * TEXELS_PER_INSTANCE;
    mat3x4 world = fetchTransform(instance);
    vec4 paletteAndLights = fetch(instance + 4);
    vec3 position = aPosition;
    vec3 normal = aNormal;

#ifdef SKINNED
    ivec4 bones = int(paletteAndLights.x) + 3 * ivec4(aBones);
    mat3x4 skin = fetchTransform(bones.x) * aWeights.x + fetchTransform(bones.y) * aWeights.y +
                  fetchTransform(bones.z) * aWeights.z + fetchTransform(bones.w) * aWeights.w;
    position = vec4(position, 1.0) * skin;
    normal = transformNormal(normal, skin);
#endif

    position = vec4(position, 1.0) * world;
    gl_Position = uViewProjection * vec4(position, 1.0);
    vColor = aColor;
    vUv = aUv * uUvTransform.xy + uUvTransform.zw;
    vTint = fetch(instance + 3);
#ifdef LIT
    vPosition = position;
    // Where the world transform mirrors, the renderer takes the clockwise side for the front.
    vNormal = transformNormal(normal, world) * (determinant(mat3(world)) < 0.0 ? -1.0 : 1.0);
    vLightMask = int(paletteAndLights.y);
#endif
}
