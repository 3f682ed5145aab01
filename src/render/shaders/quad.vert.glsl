// Variant: INSTANCED, whose attributes are those of a Quad and not of a Vertex2D.

layout(location = 0) in vec3 aPosition;
layout(location = 2) in vec4 aColor;
#ifdef INSTANCED
layout(location = 1) in vec4 aUv;
layout(location = 3) in vec3 aAcross;
layout(location = 4) in vec3 aUp;
#else
layout(location = 1) in vec2 aUv;
layout(location = 3) in vec4 aDark;
#endif

uniform mat4 s3dViewProjection;
uniform mat4 s3dWorld;
uniform vec4 s3dTint;

out vec3 vPosition;
out vec2 vUv;
out vec4 vColor;
out vec3 vDark;

void main() {
#ifdef INSTANCED
    bvec2 corner = bvec2(gl_VertexID < 2, (gl_VertexID & 1) == 1);
    vec3 position = aPosition + aAcross * float(corner.x) + aUp * float(corner.y);
    vUv = mix(aUv.xy, aUv.zw, corner);
    vDark = vec3(0.0);
#else
    vec3 position = aPosition;
    vUv = aUv;
    vDark = aDark.rgb;
#endif
    vPosition = (s3dWorld * vec4(position, 1.0)).xyz;
    gl_Position = s3dViewProjection * vec4(vPosition, 1.0);
    vColor = aColor * s3dTint;
}
