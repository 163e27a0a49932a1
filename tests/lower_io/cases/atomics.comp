// kind: every integer atomic, on a buffer and on shared memory
// in: 10 10 10 10 10 12 12 12 7 7 0 0 0 0 0 0 0 0 0 0 0
// out: 15 -3 10 10 -3 4 14 10 9 8 15 -3 10 10 -3 4 14 10 9 8 200
#version 450
layout(local_size_x = 1) in;
struct Cells { uint add; int smin; uint umin; int smax; uint umax; uint bits[3]; uint exchange; uint swap; };
layout(set = 0, binding = 0, std430) buffer Data { Cells first, second; uint olds; };

shared uint before;
shared Cells cells;

#define UPDATE(c) (atomicAdd(c.add, 5u) + uint(atomicMin(c.smin, -3)) + atomicMin(c.umin, -3) + \
  uint(atomicMax(c.smax, -3)) + atomicMax(c.umax, -3) + atomicAnd(c.bits[before], 6u) + atomicOr(c.bits[1], 6u) + \
  atomicXor(c.bits[before + 2u], 6u) + atomicExchange(c.exchange, 9u) + atomicCompSwap(c.swap, 7u, 8u))

void main() {
  before = olds;
  cells = first;
  olds = UPDATE(first) + UPDATE(cells);
  second = cells;
}
