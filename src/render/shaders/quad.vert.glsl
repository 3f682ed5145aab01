layout(location = 0) in vec3 aPosition;
layout(location = 1) in vec2 aUv;
layout(location = 2) in vec4 aColor;
layout(location = 3) in vec4 aDark;

uniform mat4 uViewProjection;
uniform vec4 uTint;

out vec2 vUv;
out vec4 vColor;
out vec3 vDark;

void main() {
    gl_Position = uViewProjection * vec4(aPosition, 1.0);
    vUv = aUv;
    vColor = aColor * uTint;
    vDark = aDark.rgb;
}
