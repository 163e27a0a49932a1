#version 450
layout(location = 0) in vec4 tints[3];
layout(location = 3) flat in int pick;
layout(location = 4) in Surface { vec3 normal; float unused; mat2 basis; } surface;
layout(location = 0) out vec4 colours[2];

struct Light { vec3 direction; float power[2]; };
layout(binding = 0) uniform Lights { Light lights[2]; layout(row_major) mat3 frame; };

float first_bright(Light light) {
    for (int i = 0; i < 2; ++i)
        if (light.power[i] > 0.5) return light.power[i];
    return 0.25;
}

void main() {
    int i = abs(pick) % 3;
    Light local[2] = lights;
    local[i & 1].power[i >> 1] += tints[i][i];
    colours[0] = colours[1] = vec4(0.0);
    colours[i & 1].xy = surface.basis * interpolateAtCentroid(tints[i]).xy;
    if (gl_FragCoord.x < 4.0) return;
    vec3 bent = refract(normalize(surface.normal + 2.0), transpose(frame) * local[1].direction, 0.25);
    colours[1] += vec4(bent, first_bright(local[i & 1]) + determinant(frame));
}
