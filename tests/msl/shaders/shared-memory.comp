#version 460
layout(local_size_x = 4, local_size_y = 2) in;
layout(constant_id = 0) const uint side = 4u;
layout(constant_id = 1) const float gain = 1.5;
layout(constant_id = 2) const uint parts = 0u;
layout(constant_id = 3) const int period = 0;
const uint area = parts == 0u ? side * 2u : 16u / parts;
const int phase = period == 0 ? 3 : 7 % period;

struct Cell { bvec2 marks; mat2 turn; vec3 place; uint area; };
shared Cell cells[area];
shared uvec4 lanes;
shared uint total;
layout(binding = 0, std430) buffer Data { vec4 values[8]; uvec4 counts; int extremes[4]; } data;
float scratch[area];

void remember(inout float target, float value) { target = value * gain; }
void fill(uint at) { cells[at] = Cell(lessThan(data.values[at].xy, vec2(0.5)), mat2(data.values[at]), data.values[at].zyx, at); }

void main() {
    uint at = gl_LocalInvocationIndex;
    if (at == 0u) total = 0u;
    if (at < 4u) lanes[at] = at * 3u;
    fill(at);
    memoryBarrierShared();
    barrier();
    Cell other = cells[area - 1u - at];
    for (uint i = 0u; i < area; i++) remember(scratch[i], cells[i].place.x);
    atomicAdd(total, other.area);
    atomicAdd(lanes[at & 3u], 1u);
    atomicMax(data.extremes[0], int(at) - phase);
    atomicCompSwap(data.extremes[1], 0x7fffffff, 1);
    barrier();
    data.values[at] = vec4(other.turn * vec2(other.marks), scratch[other.area], total);
    if (at < 4u) data.counts[at] = lanes[at];
}
