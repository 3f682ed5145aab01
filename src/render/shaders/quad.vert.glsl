layout(location = 0) in vec3 aPosition;
layout(location = 1) in vec2 aUv;
layout(location = 2) in vec4 aColor;
layout(location = 3) in vec4 aDark;

uniform mat4 s3dViewProjection;
uniform mat4 s3dWorld;
uniform vec4 s3dTint;

out vec3 vPosition;
out vec2 vUv;
out vec4 vColor;
out vec3 vDark;

void main() {
    vPosition = (s3dWorld * vec4(aPosition, 1.0)).xyz;
    gl_Position = s3dViewProjection * vec4(vPosition, 1.0);
    vUv = aUv;
    vColor = aColor * s3dTint;
    vDark = aDark.rgb;
}
