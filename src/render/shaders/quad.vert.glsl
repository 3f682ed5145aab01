// Variants: INSTANCED, whose attributes are those of a Quad and not of a Vertex2D; MOVED; BIASED.
// Names have a prefix, to leave custom shaders their names.

layout(location = 0) in vec3 s3dInPosition;
layout(location = 2) in vec4 s3dInColor;
#ifdef INSTANCED
layout(location = 1) in vec4 s3dInUv;
layout(location = 3) in vec3 s3dInAcross;
layout(location = 4) in vec3 s3dInUp;
#else
layout(location = 1) in vec2 s3dInUv;
layout(location = 3) in vec4 s3dInDark;
#endif

uniform mat4 s3dViewProjection;
uniform mat4 s3dWorld;
uniform vec4 s3dTint;

out vec3 s3dPosition;
out vec2 s3dUv;
out vec4 s3dColor;
out vec3 s3dDark;

#ifdef BIASED
uniform float s3dDepthBias;
uniform vec4 s3dEye;
uniform vec4 s3dDepthAxis;

// The change of clip-space z that gives the vertex the depth of a point s3dDepthBias nearer on the same line of sight.
float s3dBiasOfDepth() {
    if (s3dEye.w > 0.0) return (s3dViewProjection * vec4(normalize(s3dDepthAxis.xyz) * -s3dDepthBias, 0.0)).z;
    float away = max(distance(s3dEye.xyz, s3dPosition), 1e-12);
    float bias = min(s3dDepthBias, 0.5 * away);
    return (s3dViewProjection * vec4(s3dEye.xyz, 1.0)).z * bias / (away - bias);
}
#endif

void main() {
#ifdef INSTANCED
    bvec2 corner = bvec2(gl_VertexID < 2, (gl_VertexID & 1) == 1);
    vec3 position = s3dInPosition + s3dInAcross * float(corner.x) + s3dInUp * float(corner.y);
    s3dUv = mix(s3dInUv.xy, s3dInUv.zw, corner);
    s3dDark = vec3(0.0);
#else
    vec3 position = s3dInPosition;
    s3dUv = s3dInUv;
    s3dDark = s3dInDark.rgb;
#endif
    s3dPosition = (s3dWorld * vec4(position, 1.0)).xyz;
    s3dColor = s3dInColor * s3dTint;
#ifdef MOVED
    vec4 straight = vec4(s3dColor.rgb / max(s3dColor.a, 1e-6), s3dColor.a);
    Vertex vertex = Vertex(s3dPosition, vec3(0.0, 0.0, 1.0), position, straight, s3dUv, vec2(0.0));
    moveVertex(vertex);
    s3dPosition = vertex.position;
    s3dColor = vec4(vertex.color.rgb, 1.0) * vertex.color.a;
    s3dUv = vertex.uv;
#endif
    gl_Position = s3dViewProjection * vec4(s3dPosition, 1.0);
#ifdef BIASED
    gl_Position.z += s3dBiasOfDepth();
#endif
}
