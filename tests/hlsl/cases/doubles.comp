// kind: HLSL computes these in single precision
// in: 0 0x41F00000 0x00080000 0xC1F00000 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
// out: 0 0x41F00000 0x80000 0xC1F00000 0 0xBFF00000 0 0xC1F00000 0 0xC0000000 0 0x3FD00000 0x10000000 0x41700000
// out: 0xFFC00000 0xC1EFFFFF 0x80000 0xBFE00000 0x3A5 1
#version 450
layout(local_size_x = 1) in;
layout(set = 0, binding = 0, std430) buffer Data {
    double big, odd; // 2^32, and -(2^32 + 0.5)
    double floored, raised, rounded, part, root, product, fraction;
    int exponent, is_nan;
};

void main() {
    dvec2 pair = floor(dvec2(odd, big + 0.25));
    floored = pair.x + pair.y;
    raised = ceil(odd);
    rounded = roundEven(odd - 1.0) - roundEven(odd);
    part = fract(odd - 0.25);
    root = sqrt((big / 256.0 + 1.0) * (big / 256.0 + 1.0));
    product = dot(dvec2(odd, 1.0), dvec2(2.0, big + 3.0));
    fraction = frexp(ldexp(odd, 900), exponent);
    is_nan = int(isnan(packDouble2x32(unpackDouble2x32(odd) | uvec2(0, 0x7FF00000)))) + 2 * int(isinf(big));
}
