// kind: carries, wide products, bit fields and packing, which HLSL has no words for
// in: 0xFFFFFFF0 0x20 32 0 0.5 -12.0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
// out: -16 32 32 0 0x3F000000 0xC1400000 16 1 1 -32 0x100 -1 -4 0 -16 0xFFFF20D0 0x20007F81 0xCA003800 0xBF400000
// out: 0x7F000000
#version 450
layout(local_size_x = 1) in;
layout(set = 0, binding = 0, std430) buffer Data {
    uint large, little;
    int all_bits, no_bits;
    float one_half, negative;
    uint sum, carry, borrow, high, low;
    int signed_high, signed_field;
    uint empty_field, full_field, inserted, bytes, halves;
    float fraction, scaled;
};

void main() {
    sum = uaddCarry(large, little, carry);
    usubBorrow(little, large, borrow);
    umulExtended(large, large, high, low);
    int ignored, exponent;
    imulExtended(int(large), int(little), signed_high, ignored);
    signed_field = bitfieldExtract(int(large), 2, all_bits / 8);
    empty_field = bitfieldExtract(large, all_bits, no_bits);
    full_field = bitfieldExtract(large, no_bits, all_bits);
    inserted = bitfieldInsert(large, little, 8, 8) ^ bitfieldInsert(little, large, no_bits, no_bits);
    bytes = packSnorm4x8(vec4(negative, one_half * 2.0, 0.0, one_half * 0.5));
    halves = packHalf2x16(vec2(one_half, negative));
    fraction = frexp(negative, exponent);
    scaled = ldexp(one_half, exponent + 124);
}
