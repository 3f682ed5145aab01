// Tone mapping, from the scene's light to the screen's.

uniform vec3 s3dTone;  // The exposure; 1 for tone mapping; and 1 if the target can hold values brighter than white.

// Khronos' PBR Neutral: colours stay as they are up to a knee, and then roll off towards white.
vec3 s3dNeutral(vec3 light) {
    const float reflectance = 0.04;
    const float knee = 0.8 - reflectance;
    const float desaturation = 0.15;
    float least = min(light.r, min(light.g, light.b));
    light -= least < 2.0 * reflectance ? least - least * least / (4.0 * reflectance) : reflectance;
    float peak = max(light.r, max(light.g, light.b));
    if (peak <= knee) return light;
    float mapped = 1.0 - (1.0 - knee) * (1.0 - knee) / (peak + 1.0 - 2.0 * knee);
    return mix(vec3(mapped), light * (mapped / peak), 1.0 / (desaturation * (peak - mapped) + 1.0));
}

vec3 s3dToneMapped(vec3 exposed) {
    return s3dTone.y > 0.0 ? s3dNeutral(exposed) : exposed;
}

// The light above white that is added to a colour for the bloom to find. It is capped, so that one glint does not flood
// the picture.
vec3 s3dOverflow(vec3 exposed) {
    float peak = max(exposed.r, max(exposed.g, exposed.b));
    return s3dTone.z > 0.0 && peak > 1.0 ? exposed * (min(peak - 1.0, 32.0) / peak) : vec3(0.0);
}
