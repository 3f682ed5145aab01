uniform sampler2D uTexture;  // Premultiplied, as the colours are.

in vec2 vUv;
in vec4 vColor;
in vec3 vDark;

layout(location = 0) out vec4 fragment;

void main() {
    vec4 texel = texture(uTexture, vUv);
    fragment = texel * vColor + vec4((texel.a - texel.rgb) * vDark, 0.0);
}
