// The frame's per-instance data, for both stages. See frame_plan.h.

uniform sampler2D s3dInstances;

ivec2 s3dPlaceOf(int texel) {
    return ivec2(uint(texel) % INSTANCE_TEXTURE_SIDE, uint(texel) / INSTANCE_TEXTURE_SIDE);
}

vec4 s3dFetch(int texel) {
    return texelFetch(s3dInstances, s3dPlaceOf(texel), 0);
}
