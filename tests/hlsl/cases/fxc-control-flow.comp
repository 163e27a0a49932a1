// kind: FXC has no continue in a switch, no fall-through, and no assignment to a lane that is chosen at run time
// in: 0 1 2 3 0 0 0 0 0 0
// out: 0 1 2 3 21 0 11 0 21 0xC1500000
#version 450
layout(local_size_x = 1) in;
layout(set = 0, binding = 0, std430) buffer Data { uint keys[4]; uvec4 lanes; uint total; float corner; };
layout(constant_id = 0) const uint PARTS = 0;

void main() {
    uvec4 counts = uvec4(0);
    mat2 grid = mat2(1.0);
    uint sum = 0u;
    for (int i = 0; i < 4; ++i) {
        switch (keys[i]) {
        case 0u: continue;
        case 1u: sum += 1u;
        case 2u: sum += 10u; if (sum > 20u) continue; break;
        default: grid[keys[1]][keys[0]] = 7.0;
        }
        counts[3u - keys[i]] += sum;
    }
    lanes = counts;
    total = PARTS != 0u ? sum / PARTS : sum;
    corner = (inverse(grid) * vec2(1.0, 2.0)).x;
}
