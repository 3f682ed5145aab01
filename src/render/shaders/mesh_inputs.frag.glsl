// What the vertex stage hands over, the material's maps, and normals.

in vec4 s3dColor;
in vec2 s3dUv;
in vec3 s3dPosition;
in vec3 s3dNormal;
flat in vec4 s3dTint;
flat in int s3dLightMask;
flat in vec4 s3dSpecular;  // And the shininess. If physical: metal, roughness, and the scale of the mesh.
flat in vec4 s3dEmissive;  // And the alpha cutoff.
flat in vec4 s3dFlash;
#ifdef INSTANCE_UNIFORMS
flat in int s3dUniformTexel;
#endif
#ifdef HAS_STRENGTHS
flat in vec4 s3dStrengths;  // Of the normal map in x and y, of the light map, and of the occlusion map.
#endif

// How much of its pixel the surface hides by itself, apart from any alpha.
float s3dCoverage;

#ifdef ALL_UVS
in vec4 s3dUvSets[2];
uniform vec4 s3dMapRows[2 * MAP_COUNT];  // For each map the two rows of its transform. The first ends in its UV set.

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
    // By way of its largest component, since the square of a derivative can be too small for a float.
    float largest = max(abs(vector.x), max(abs(vector.y), abs(vector.z)));
    return largest > 0.0 ? normalize(vector / largest) : vec3(0.0);
}

vec3 s3dPlainNormal(vec3 toEye) {
    vec3 ofTriangle = s3dUnit(cross(s3dUnit(dFdx(s3dPosition)), s3dUnit(dFdy(s3dPosition))));
    if (dot(s3dNormal, s3dNormal) > 1e-8) return normalize(gl_FrontFacing ? s3dNormal : -s3dNormal);
    // A line of a wireframe has no plane.
    return ofTriangle == vec3(0.0) ? toEye : faceforward(ofTriangle, -toEye, ofTriangle);
}

#ifdef HAS_TANGENTS
in vec3 s3dTangent;
#ifdef PHYSICAL
in vec3 s3dBinormal;
#endif

// The way that the texture runs over the triangle tells right from left, and stored tangents only smooth that.
// A physical material takes them as they are, as glTF asks.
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
    // The back of a sheet has the opposite of the front's normal.
    if (!gl_FrontFacing) scale = -scale;
#endif
    right = s3dUnit(right - normal * dot(normal, right));
    up = cross(normal, right) * sign(dot(cross(normal, right), up));

    // Blue follows from the other two, so that maps of two channels work.
    vec2 slope = (texel.rg * 255.0 - 128.0) / 127.0;
    float height = sqrt(max(1.0 - dot(slope, slope), 1e-4));
#ifdef PHYSICAL
    if (texel.b > 0.5) height = 2.0 * texel.b - 1.0;
#endif
    slope *= scale;
    return normalize(right * slope.x + up * slope.y + normal * height);
}
#endif
