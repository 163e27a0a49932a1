#version 460
#extension GL_EXT_shader_explicit_arithmetic_types : require
layout(local_size_x = 1) in;
layout(binding = 0, std430) readonly buffer Given { ivec4 i; uvec4 u; vec4 f; mat3 m; } given;
layout(binding = 1, std430) writeonly buffer Made { ivec4 i[16]; uvec4 u[12]; vec4 f[16]; } made;

void main() {
    ivec4 big = given.i | 0x7ffffff0, negative = -(given.i & 15) - 7;
    uvec4 high = given.u | 0xfffffff0u, carry, low;
    made.i[0] = big + big * big - (big << 3);
    made.i[1] = ivec4(big.x + big.y, big.x * big.z, -(big.x | 0x80000000) - big.w, big.y << 4);
    i16vec4 narrow = i16vec4(big);
    uint16_t word = uint16_t(high.x);
    int8_t tiny = int8_t(big.y);
    made.i[2] = ivec4(narrow * narrow + (narrow >> uvec4(1, 2, 3, 4)));
    made.i[3] = ivec4(word * word, (word + word) >> 1, ~word, (tiny * int8_t(100)) / int8_t(3));
    made.i[4] = ivec4(findLSB(given.i.x), findMSB(negative.y), findMSB(given.u.z), bitCount(negative.w));
    made.i[5] = findMSB(given.i) + findLSB(given.u & 12u) * 64 + sign(given.i - 1) * 4096;
    made.i[6] = bitfieldExtract(negative, 2, 5) ^ bitfieldInsert(big, negative, 4, 9) ^ bitfieldReverse(big);
    ivec4 upper, lower;
    imulExtended(big, negative, upper, lower);
    made.i[7] = upper, made.i[8] = lower;
    made.i[9] = mix(big, negative, lessThan(given.f, vec4(0.5))) / (negative - 1);
    made.u[0] = uaddCarry(high, given.u + 9u, carry), made.u[1] = carry;
    made.u[2] = usubBorrow(given.u, uvec4(0, 1, 2, 3), carry), made.u[3] = carry;
    umulExtended(high, high, carry, low);
    made.u[4] = carry ^ low;
    uint64_t wide = uint64_t(high.x) * high.y + uint64_t(int64_t(negative.x) << 33);
    made.u[5] = uvec4(unpack32(wide), unpack32(wide >> 7));
    vec4 exact = vec4(given.u & 3u) * 0.25 - 0.3;
    made.u[6] = uvec4(packSnorm4x8(exact), packUnorm4x8(exact), packSnorm2x16(exact.xy), packHalf2x16(vec2(given.u.xy & 63u)));
    made.f[0] = unpackSnorm4x8(high.x) + unpackUnorm4x8(high.y) + vec4(unpackUnorm2x16(high.z), unpackSnorm2x16(high.w));

    vec4 f = clamp(given.f, -2.0, 2.0), whole;
    mat3 steady = mat3(4.0) + mat3(clamp(given.m[0], -1.0, 1.0), clamp(given.m[1], -1.0, 1.0), f.xyz * 0.25);
    made.f[1] = vec4(inverse(steady) * f.xyz, determinant(steady));
    made.f[2] = vec4(outerProduct(f.xy, f.zwx) * f.yzw, f.xyz * mat2x3(steady));
    made.f[3] = vec4(length(f.x), distance(f.x, f.y), normalize(f.z + 3.0), reflect(f.x, 1.0));
    made.f[4] = vec4(refract(f.x * 0.25, -1.0, 0.5), faceforward(f.x, f.y + 3.0, -1.0), refract(normalize(f.xy + 3.0), vec2(0, -1), 0.75));
    made.f[5] = modf(exact * 9.0, whole), made.f[6] = whole;
    made.f[7] = frexp(exact, upper), made.i[10] = upper;
    made.f[8] = ldexp(f, negative) + mod(exact * 9.0, 0.7) + radians(f) + degrees(exact);
    made.f[9] = vec4(f16vec4(exact) * float16_t(2.0) + max(f16vec4(exact), f16vec4(0.125)));
    made.f[10] = smoothstep(-1.0, 1.0, f) + step(0.1, exact) + roundEven(exact * 10.0 + 0.25) + sign(exact);
    precise vec3 kept = steady * f.xyz + f.yzw * f.x - f.zwx;
    made.f[11] = vec4(kept, cross(f.xyz, steady[1]).y);
}
