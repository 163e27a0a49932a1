// kind: operations that WGSL has no function for, or parses in a way of its own
#version 450
#extension GL_EXT_shader_explicit_arithmetic_types_float16 : require
#extension GL_EXT_shader_16bit_storage : require
layout(local_size_x = 1) in;
layout(set = 0, binding = 0, std430) buffer Data { uvec4 words[12]; vec4 reals[12]; f16vec4 halves[2]; };

void swap(inout float a, inout float b) { float kept = a; a = b; b = kept; }

void main() {
  if (gl_GlobalInvocationID != uvec3(0u)) return;
  uvec4 a = words[0] * 0x9e3779b9u, b = words[1] * 0x85ebca6bu;
  vec4 x = reals[0], y = reals[1];
  words[2] = uaddCarry(a, b, words[3]);
  words[4] = usubBorrow(a, b, words[5]);
  umulExtended(a, b, words[6], words[7]);
  ivec4 high, low, exponent;
  imulExtended(ivec4(a), ivec4(b), high, low);
  words[8] = uvec4(high ^ low);
  words[9] = uvec4(bvec4(a.x < b.x, a.y > b.y, a.z < b.z >> 1u, a.w > 3u && b.w < 9u || a.x == b.y));
  reals[2] = modf(x * 5.0, reals[3]);
  reals[4] = frexp(y, exponent);
  words[10] = uvec4(exponent) & a | b << 3u ^ uvec4(findMSB(ivec4(a)) + bitCount(b));
  words[11] = uvec4(isnan(x)) + uvec4(notEqual(x, y));
  mat2 turned = inverse(mat2(2.0 + abs(x.x), 0.5, 0.25, 3.0)) + outerProduct(x.xy, y.zw);
  reals[5] = vec4(turned[0], turned[1]);
  reals[6] = vec4(reflect(x.x, 1.0), refract(x.y, 1.0, 0.5), faceforward(x.z, y.x, y.y), normalize(x.w + 9.0));
  swap(x.x, y.y);
  reals[7] = mod(x, 0.75) - -y;
  halves[1] = halves[0] * float16_t(0.5) + f16vec4(1.0);
}
