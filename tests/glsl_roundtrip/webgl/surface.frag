#version 450
// What WebGL 2 lacks or forbids: separate samplers, newer built-in functions, and reserved names.

layout(constant_id = 0) const int taps = 4;

layout(set = 1, binding = 0) uniform texture2D albedo;
layout(set = 1, binding = 1) uniform sampler smooth_sampler;
layout(set = 1, binding = 2) uniform material_block {
    uint flags;
    float webgl_gain;
    float _webgl_bias;
} material;

layout(location = 0) in vec3 position;
layout(location = 3) in vec2 uv;
layout(location = 0) out vec4 colour;

void main() {
    vec4 sum = vec4(0);
    for (int i = 0; i < taps; ++i) {
        vec4 texel = textureLod(sampler2D(albedo, smooth_sampler), uv + float(i) / 256, 0);
        if (texel.a == 0) continue;
        switch (bitfieldExtract(material.flags, i * 2, 2)) {
        case 0: sum += texel;
        case 1: sum = fma(sum, vec4(material.webgl_gain), texel); break;
        default: sum -= material._webgl_bias * float(findMSB(material.flags) + bitCount(material.flags));
        }
    }
    colour = sum * length(fwidth(position));
}
