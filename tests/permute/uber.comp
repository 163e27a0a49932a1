// Every way in which a value can be fixed. The tests read `results` back in this order.
#version 450
#extension GL_EXT_shader_explicit_arithmetic_types : require
layout(local_size_x_id = 0) in;
layout(constant_id = 1) const uint switches = 0u;
layout(constant_id = 2) const int taps = 2;
layout(constant_id = 3) const float gain = 1.0;
layout(constant_id = 4) const bool inverted = false;
layout(constant_id = 5) const int64_t wide = 1l;
layout(constant_id = 6) const int16_t narrow = 1s;

struct fog_settings {
    float density;
    bool enabled;
};

layout(set = 0, binding = 0, std430) buffer Results { uint results[]; };
layout(set = 0, binding = 1) uniform Scene {
    uint mode;
    vec2 offset;
    fog_settings fog;
    mat2 turn;
} scene;
layout(push_constant) uniform Draw {
    uint mode;
    uint lane;
} draw;

bool has_switch(uint bit) { return ((switches >> bit) & 1u) != 0u; }
uint quality() { return bitfieldExtract(switches, 4, 2); }

void main() {
    if (gl_LocalInvocationIndex != 0u) return;
    uint weights[taps + 1];
    for (int i = 0; i <= taps; ++i) weights[i] = results[i] * uint(i + 1);
    uint sum = 0u;
    for (int i = 0; i < weights.length(); ++i) sum += weights[i];
    if (has_switch(0u)) sum = uint(sqrt(float(sum * sum)));
    if (has_switch(1u)) sum += 1000u * quality();
    fog_settings fog = scene.fog;

    results[0] = sum;
    results[1] = uint(gain * (inverted ? 10.0 : 100.0));
    results[2] = gl_WorkGroupSize.x;
    results[3] = uint(wide >> 32) + uint(int(narrow) + 10);
    results[4] = scene.mode * 10u + draw.mode;
    results[5] = uint(scene.offset[draw.lane]);
    results[6] = fog.enabled ? uint(fog.density) : 99u;
}
