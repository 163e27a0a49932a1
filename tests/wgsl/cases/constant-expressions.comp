// kind: constants that WGSL rejects at compile time, in code that never runs or is well defined
// in: 0 0 0 0 0 0 0 0
// out: 0 0x7f800000 0xff7fffff 1 0x80000000 0xfffffff0 0 0xff800000
// spec: 0=0 1=40
#version 450
layout(local_size_x = 1) in;
layout(constant_id = 0) const uint DIVISOR = 1u;
layout(constant_id = 1) const uint FAR = 1u;
layout(set = 0, binding = 0, std430) buffer Data { uint data[]; };
const float limits[2] = float[](1.0 / 0.0, -1.0 / 0.0);
uint table[2] = uint[](1u, 2u);

void main() {
  uint zero = data[0], none = 0u, wide = 32u, ones = 0xffffffffu;
  float x = float(zero), low = 1.0, high = 0.0, huge = 3.0e38;
  if (zero != 0u) {
    data[0] = zero / none + (zero << wide) + zero % DIVISOR + 7u / DIVISOR + (zero >> FAR) + table[FAR];
    data[0] += bitfieldExtract(zero, int(wide) - 2, 5) + clamp(zero, wide, none);
    data[0] += uint(clamp(x, low, high) + smoothstep(low, low, x) + ldexp(x, 200) + sqrt(-low) + huge * huge);
  }
  data[1] = floatBitsToUint(limits[zero]);
  data[2] = floatBitsToUint(-3.402823466e38);
  data[3] = floatBitsToUint(1.4e-45);
  data[4] = uint(min(int(zero), -2147483647 - 1));
  data[5] = ones << 4u;
  data[7] = floatBitsToUint(limits[zero + 1u]);
}
