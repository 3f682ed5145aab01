// The inputs from the vertex stage, and the functions for the material's maps and for normals.

in vec4 s3dColor;
in vec2 s3dUv;
in vec3 s3dPosition;
in vec3 s3dNormal;
flat in vec4 s3dTint;
flat in int s3dLightMask;
// The specular colour and the shininess. If PHYSICAL: metalness, roughness, and the scale of the mesh.
flat in vec4 s3dSpecular;
flat in vec4 s3dEmissive;  // The emissive colour and the alpha cutoff.
flat in vec4 s3dFlash;
#ifdef INSTANCE_UNIFORMS
flat in int s3dUniformTexel;
#endif
#ifdef HAS_STRENGTHS
flat in vec4 s3dStrengths;  // The strengths of the normal map (x and y), the light map and the occlusion map.
#endif

// The fraction of the background that the surface hides, apart from any alpha. It is below 1 only with transmission.
float s3dCoverage;

#ifdef ALL_UVS
in vec4 s3dUvSets[2];
// For each map, the two rows of its UV transform. The first row's w is the UV set.
uniform vec4 s3dMapRows[2 * MAP_COUNT];

vec2 s3dOwnUv(int map) {
    int set = int(s3dMapRows[2 * map].w);
    vec4 pair = set < 2 ? s3dUvSets[0] : s3dUvSets[1];
    vec3 uv = vec3(set % 2 == 0 ? pair.xy : pair.zw, 1.0);
    return vec2(dot(s3dMapRows[2 * map].xyz, uv), dot(s3dMapRows[2 * map + 1].xyz, uv));
}
#endif

#ifdef PHYSICAL
uniform int s3dEncodedMaps;  // A bit for each colour map that the driver does not decode.
#endif

vec4 s3dDecoded(vec4 texel, int map) {
#ifdef PHYSICAL
    if ((s3dEncodedMaps >> map & 1) == 0) return texel;
#endif
    return vec4(toLinear(texel.rgb), texel.a);
}

vec3 s3dUnit(vec3 vector) {
    // Divide by the largest component first, since the square of a derivative can underflow.
    float largest = max(abs(vector.x), max(abs(vector.y), abs(vector.z)));
    return largest > 0.0 ? normalize(vector / largest) : vec3(0.0);
}

vec3 s3dPlainNormal(vec3 toEye) {
    vec3 ofTriangle = s3dUnit(cross(s3dUnit(dFdx(s3dPosition)), s3dUnit(dFdy(s3dPosition))));
    if (dot(s3dNormal, s3dNormal) > 1e-8) return normalize(gl_FrontFacing ? s3dNormal : -s3dNormal);
    // A mesh without normals is shaded flat. A line of a wireframe has no plane, and faces the eye.
    return ofTriangle == vec3(0.0) ? toEye : faceforward(ofTriangle, -toEye, ofTriangle);
}

#ifdef HAS_TANGENTS
in vec3 s3dTangent;
#ifdef PHYSICAL
in vec3 s3dBinormal;
#endif

// Applies a normal map. The tangent frame's handedness comes from the UV derivatives, and stored tangents only smooth
// the frame. A physical material uses the stored tangents unchanged, as glTF requires.
vec3 s3dMappedNormal(vec3 normal, vec3 texel, vec2 uv, vec2 scale) {
    vec3 stepX = dFdx(s3dPosition);
    vec3 stepY = dFdy(s3dPosition);
    vec2 uvX = dFdx(uv);
    vec2 uvY = dFdy(uv);
    float turn = sign(uvX.x * uvY.y - uvX.y * uvY.x);
    vec3 right = s3dUnit(stepX * uvY.y - stepY * uvX.y) * turn;
    vec3 up = s3dUnit(stepX * uvY.x - stepY * uvX.x) * turn;
    if (dot(s3dTangent, s3dTangent) > 1e-8) right = s3dTangent * sign(dot(s3dTangent, right));
#ifdef PHYSICAL
    if (dot(s3dBinormal, s3dBinormal) > 1e-8) {
        right = s3dTangent;
        up = s3dBinormal;
    }
    // The back face of a two-sided surface has the opposite of the front face's mapped normal.
    if (!gl_FrontFacing) scale = -scale;
#endif
    right = s3dUnit(right - normal * dot(normal, right));
    up = cross(normal, right) * sign(dot(cross(normal, right), up));

    // Blue is derived from red and green, so that two-channel normal maps work.
    vec2 slope = (texel.rg * 255.0 - 128.0) / 127.0;
    float height = sqrt(max(1.0 - dot(slope, slope), 1e-4));
#ifdef PHYSICAL
    if (texel.b > 0.5) height = 2.0 * texel.b - 1.0;
#endif
    slope *= scale;
    return normalize(right * slope.x + up * slope.y + normal * height);
}
#endif
