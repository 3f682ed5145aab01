// Variants: SKINNED, MORPHED, NORMAL_MAP.
// What is shared with the fragment stage has a prefix, to leave custom shaders their names.

layout(location = 0) in vec3 aPosition;
layout(location = 1) in vec3 aNormal;
layout(location = 2) in vec4 aColor;
layout(location = 3) in vec2 aUv;
layout(location = 4) in vec4 aWeights;
layout(location = 5) in vec4 aBones;
layout(location = 6) in vec3 aTangent;

uniform mat4 s3dViewProjection;
uniform sampler2D s3dInstances;
uniform int s3dFirstTexel;

out vec4 s3dColor;
out vec2 s3dUv;
out vec3 s3dPosition;
out vec3 s3dNormal;
flat out vec4 s3dTint;
flat out int s3dLightMask;
flat out vec4 s3dSpecular;
flat out vec4 s3dEmissive;
#ifdef NORMAL_MAP
out vec3 s3dTangent;
flat out vec2 s3dNormalScale;
#endif

// Different variants draw over one surface, and must agree on its depth.
invariant gl_Position;

ivec2 placeOf(int texel) {
    return ivec2(uint(texel) % INSTANCE_TEXTURE_SIDE, uint(texel) / INSTANCE_TEXTURE_SIDE);
}

vec4 fetch(int texel) {
    return texelFetch(s3dInstances, placeOf(texel), 0);
}

#ifdef MORPHED
uniform sampler2D s3dMorphOffsets;  // See morph_texture.h.

void morph(int firstWeight, inout vec3 position, inout vec3 normal) {
    ivec3 list = ivec3(texelFetch(s3dMorphOffsets, placeOf(gl_VertexID), 0));
    int texel = list.x + list.y * int(INSTANCE_TEXTURE_SIDE);
    // A vertex that is shaded flat has no normal, and must not get one.
    float turns = normal == vec3(0.0) ? 0.0 : 1.0;
    for (int left = list.z; left > 0; --left, texel += 2) {
        vec4 offset = texelFetch(s3dMorphOffsets, placeOf(texel), 0);
        int target = int(offset.w);
        float weight = fetch(firstWeight + target / 4)[target % 4];
        if (weight == 0.0) continue;
        position += offset.xyz * weight;
        normal += texelFetch(s3dMorphOffsets, placeOf(texel + 1), 0).xyz * (weight * turns);
    }
}
#endif

// Its columns are the transform's rows, so points go on its left.
mat3x4 fetchTransform(int texel) {
    return mat3x4(fetch(texel), fetch(texel + 1), fetch(texel + 2));
}

vec3 unitOrZero(vec3 vector) {
    float size = length(vector);
    return size > 0.0 ? vector / size : vec3(0.0);
}

// Keeps a normal on the side from which its triangle winds counter-clockwise.
vec3 transformNormal(vec3 normal, mat3x4 transform) {
    vec3 x = transform[0].xyz;
    vec3 y = transform[1].xyz;
    vec3 z = transform[2].xyz;
    return unitOrZero(normal * mat3(cross(y, z), cross(z, x), cross(x, y)));
}

void main() {
    int instance = s3dFirstTexel + gl_InstanceID * TEXELS_PER_INSTANCE;
    mat3x4 world = fetchTransform(instance);
    vec4 links = fetch(instance + 4);  // See frame_plan.h.
    int material = int(links.w);
    vec3 position = aPosition;
    vec3 normal = aNormal;
    vec3 tangent = aTangent;

#ifdef MORPHED
    morph(int(links.z), position, normal);
#endif
#ifdef SKINNED
    ivec4 bones = int(links.x) + 3 * ivec4(aBones);
    mat3x4 skin = fetchTransform(bones.x) * aWeights.x + fetchTransform(bones.y) * aWeights.y +
                  fetchTransform(bones.z) * aWeights.z + fetchTransform(bones.w) * aWeights.w;
    position = vec4(position, 1.0) * skin;
    normal = transformNormal(normal, skin);
    tangent = vec4(tangent, 0.0) * skin;
#endif

    position = vec4(position, 1.0) * world;
    gl_Position = s3dViewProjection * vec4(position, 1.0);
    s3dColor = aColor;
    vec4 uvTransform = fetch(material);
    s3dUv = aUv * uvTransform.xy + uvTransform.zw;
    s3dSpecular = fetch(material + 1);
    s3dEmissive = fetch(material + 2);
    s3dTint = fetch(instance + 3);
    s3dPosition = position;
    // Where the world transform mirrors, the renderer takes the clockwise side for the front.
    s3dNormal = transformNormal(normal, world) * (determinant(mat3(world)) < 0.0 ? -1.0 : 1.0);
    s3dLightMask = int(links.y);
#ifdef NORMAL_MAP
    s3dTangent = unitOrZero(vec4(tangent, 0.0) * world);
    s3dNormalScale = fetch(material + 3).xy;
#endif
}
