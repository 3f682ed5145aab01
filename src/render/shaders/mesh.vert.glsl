// Variants: SKINNED, HAS_BONE_TABLE, MORPHED, PHYSICAL, HAS_TANGENTS, HAS_STRENGTHS, ALL_UVS, OUTLINE, MOVED,
// INSTANCE_UNIFORMS.
// Names have a prefix, to leave custom shaders their names.

layout(location = 0) in vec3 s3dInPosition;
layout(location = 1) in vec3 s3dInNormal;
layout(location = 2) in vec4 s3dInColor;
layout(location = 3) in vec2 s3dInUv;
layout(location = 4) in vec4 s3dInWeights;
layout(location = 5) in vec4 s3dInBones;
layout(location = 6) in vec3 s3dInTangent;
layout(location = 7) in vec3 s3dInBinormal;
layout(location = 8) in vec2 s3dInUv1;
layout(location = 9) in vec2 s3dInUv2;
layout(location = 10) in vec2 s3dInUv3;
layout(location = 11) in vec3 s3dInHull;  // See hull_directions.h.

uniform mat4 s3dViewProjection;
uniform int s3dFirstTexel;
uniform float s3dPointSize;  // The size of one screen point in world units, where clip w is 1.

out vec4 s3dColor;
out vec2 s3dUv;
out vec3 s3dPosition;
out vec3 s3dNormal;
flat out vec4 s3dTint;
flat out int s3dLightMask;
flat out vec4 s3dSpecular;
flat out vec4 s3dEmissive;
flat out vec4 s3dFlash;
#ifdef INSTANCE_UNIFORMS
flat out int s3dUniformTexel;
#endif
#ifdef HAS_TANGENTS
out vec3 s3dTangent;
#ifdef PHYSICAL
out vec3 s3dBinormal;
#endif
#endif
#ifdef HAS_STRENGTHS
flat out vec4 s3dStrengths;
#endif
#ifdef ALL_UVS
out vec4 s3dUvSets[2];
#endif

// Different variants draw over the same surface, and must agree on its depth.
invariant gl_Position;

#ifdef MORPHED
uniform sampler2D s3dMorphOffsets;  // See morph_texture.h.

void s3dMorph(int firstWeight, inout vec3 position, inout vec3 normal) {
    ivec3 list = ivec3(texelFetch(s3dMorphOffsets, s3dPlaceOf(gl_VertexID), 0));
    int texel = list.x + list.y * int(INSTANCE_TEXTURE_SIDE);
    // A flat-shaded vertex has a zero normal, which morphing must not change.
    float turns = normal == vec3(0.0) ? 0.0 : 1.0;
    for (int left = list.z; left > 0; --left, texel += 2) {
        vec4 offset = texelFetch(s3dMorphOffsets, s3dPlaceOf(texel), 0);
        int target = int(offset.w);
        float weight = s3dFetch(firstWeight + target / 4)[target % 4];
        if (weight == 0.0) continue;
        position += offset.xyz * weight;
        normal += texelFetch(s3dMorphOffsets, s3dPlaceOf(texel + 1), 0).xyz * (weight * turns);
    }
}
#endif

#ifdef HAS_BONE_TABLE
uniform ivec4 s3dBoneTable[BONE_TABLE_SIZE / 4];  // See palette_builder.h.
#endif

ivec4 s3dPaletteIndices() {
    ivec4 bones = ivec4(s3dInBones);
#ifdef HAS_BONE_TABLE
    for (int i = 0; i < 4; ++i) bones[i] = s3dBoneTable[bones[i] >> 2][bones[i] & 3];
#endif
    return bones;
}

// Fetches an affine transform. The result's columns are the transform's rows, so points are multiplied on its left.
mat3x4 s3dFetchTransform(int texel) {
    return mat3x4(s3dFetch(texel), s3dFetch(texel + 1), s3dFetch(texel + 2));
}

vec3 s3dUnitOrZero(vec3 vector) {
    float size = length(vector);
    return size > 0.0 ? vector / size : vec3(0.0);
}

// Transforms by the cofactor matrix, which keeps a normal on the side from which its triangle winds counter-clockwise.
vec3 s3dTransformNormal(vec3 normal, mat3x4 transform) {
    vec3 x = transform[0].xyz;
    vec3 y = transform[1].xyz;
    vec3 z = transform[2].xyz;
    return s3dUnitOrZero(normal * mat3(cross(y, z), cross(z, x), cross(x, y)));
}

vec2 s3dPlacedUv(int material) {
    vec4 scaleAndOffset = s3dFetch(material);
#ifdef ALL_UVS
    vec3 turnAndSet = s3dFetch(material + 4).xyz;
    vec2 uv = turnAndSet.z < 1.0 ? s3dInUv : turnAndSet.z < 2.0 ? s3dInUv1 : turnAndSet.z < 3.0 ? s3dInUv2 : s3dInUv3;
    return (uv * scaleAndOffset.xy) * mat2(turnAndSet.xy, -turnAndSet.y, turnAndSet.x) + scaleAndOffset.zw;
#else
    return s3dInUv * scaleAndOffset.xy + scaleAndOffset.zw;
#endif
}

void main() {
    int instance = s3dFirstTexel + gl_InstanceID * TEXELS_PER_INSTANCE;
    mat3x4 world = s3dFetchTransform(instance);
    vec4 links = s3dFetch(instance + 4);  // See frame_plan.h.
    int material = int(links.w);
    vec3 position = s3dInPosition;
    vec3 normal = s3dInNormal;
    mat3x4 skin = mat3x4(1.0);

#ifdef MORPHED
    s3dMorph(int(links.z), position, normal);
#endif
#ifdef SKINNED
    ivec4 bones = int(links.x) + 3 * s3dPaletteIndices();
    skin = s3dFetchTransform(bones.x) * s3dInWeights.x + s3dFetchTransform(bones.y) * s3dInWeights.y +
           s3dFetchTransform(bones.z) * s3dInWeights.z + s3dFetchTransform(bones.w) * s3dInWeights.w;
    position = vec4(position, 1.0) * skin;
    normal = s3dTransformNormal(normal, skin);
#endif

    // Where the world transform mirrors, the renderer takes the clockwise side for the front, so the normal is flipped
    // to match.
    float side = determinant(mat3(world)) < 0.0 ? -1.0 : 1.0;
    s3dPosition = vec4(position, 1.0) * world;
    s3dNormal = s3dTransformNormal(normal, world) * side;
    s3dColor = s3dInColor;
    s3dUv = s3dPlacedUv(material);
#ifdef INSTANCE_UNIFORMS
    s3dUniformTexel = material + 6;
#endif
#if defined(MOVED) && defined(INSTANCE_UNIFORMS)
    s3dLoadUniforms(s3dUniformTexel);
#endif
#ifdef MOVED
    Vertex vertex = Vertex(s3dPosition, s3dNormal, s3dInPosition, s3dInColor, s3dUv, s3dInUv1);
    moveVertex(vertex);
    s3dPosition = vertex.position;
    s3dNormal = vertex.normal;
    s3dColor = vertex.color;
    s3dUv = vertex.uv;
#endif
    gl_Position = s3dViewProjection * vec4(s3dPosition, 1.0);
#ifdef OUTLINE
    // The hull direction is rotated but not scaled, or a stretched box would have a thinner line along its short sides.
    mat3 axes = transpose(mat3(skin) * mat3(world));
    vec3 outwards = mat3(s3dUnitOrZero(axes[0]), s3dUnitOrZero(axes[1]), s3dUnitOrZero(axes[2])) * s3dInHull;
    float width = s3dFetch(material + 4).w * s3dPointSize * abs(gl_Position.w);
    gl_Position += s3dViewProjection * vec4(outwards * width, 0.0);
#endif

    s3dSpecular = s3dFetch(material + 1);
    s3dEmissive = s3dFetch(material + 2);
    s3dFlash = s3dFetch(material + 5);
    s3dTint = s3dFetch(instance + 3);
    s3dLightMask = int(links.y);
#ifdef PHYSICAL
    // Colours multiply and interpolate in linear light.
    s3dColor.rgb = toLinear(s3dColor.rgb) * toLinear(s3dTint.rgb);
    s3dSpecular.z = pow(abs(determinant(mat3(world) * mat3(skin))), 1.0 / 3.0);
#endif
#ifdef HAS_TANGENTS
    s3dTangent = s3dUnitOrZero(s3dInTangent * mat3(skin) * mat3(world));
#ifdef PHYSICAL
    s3dBinormal = s3dUnitOrZero(s3dInBinormal * mat3(skin) * mat3(world));
#endif
#endif
#ifdef ALL_UVS
    s3dUvSets[0] = vec4(s3dInUv, s3dInUv1);
    s3dUvSets[1] = vec4(s3dInUv2, s3dInUv3);
#endif
#ifdef HAS_STRENGTHS
    s3dStrengths = s3dFetch(material + 3);
#endif
}
