// One step of the bloom, down to a smaller picture or up to a larger one: a tent filter.

uniform sampler2D s3dTexture;
uniform vec2 s3dBlur;  // The threshold that is subtracted from each texel, and the opacity of the result.

in vec2 s3dScreenUv;

layout(location = 0) out vec4 fragment;

void main() {
    // Unlike the screen, the target has its top row first.
    vec2 uv = vec2(s3dScreenUv.x, 1.0 - s3dScreenUv.y);
    vec2 texel = 1.0 / vec2(textureSize(s3dTexture, 0));
    vec3 sum = vec3(0.0);
    for (int i = 0; i < 9; ++i) {
        vec2 offset = vec2(i % 3 - 1, i / 3 - 1);
        vec3 light = clamp(textureLod(s3dTexture, uv + offset * texel, 0.0).rgb - s3dBlur.x, 0.0, 1e3);
        sum += light * (2.0 - abs(offset.x)) * (2.0 - abs(offset.y));
    }
    fragment = vec4(sum / 16.0, 1.0) * s3dBlur.y;
}
