// kind: atomic loads, stores and float sums, and a minimum whose signedness comes from an operand's type
// in: 5 5 1.5 0 0 0
// out: 0 245 0x40F00000 245 -2 -4
#version 450
#extension GL_KHR_memory_scope_semantics : require
#extension GL_EXT_shader_atomic_float : require
layout(local_size_x = 4) in;
layout(set = 0, binding = 0, std430) buffer Data { uint least; uint mask; float sum; uint copied; int seen[2]; };
shared int lowest;

void main() {
    int me = int(gl_LocalInvocationIndex);
    if (me == 0) atomicStore(lowest, 9, gl_ScopeWorkgroup, 0, 0);
    barrier();
    atomicMin(lowest, 1 - me);
    atomicMin(least, uint(1 - me));
    atomicXor(mask, 16u << me);
    atomicAdd(sum, float(me));
    memoryBarrierBuffer();
    barrier();
    if (me == 0) atomicStore(copied, atomicLoad(mask, gl_ScopeWorkgroup, 0, 0), gl_ScopeWorkgroup, 0, 0);
    if (me < 2) seen[me] = atomicLoad(lowest, gl_ScopeWorkgroup, 0, 0) * (me + 1);
}
