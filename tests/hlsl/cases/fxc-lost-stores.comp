// kind: FXC drops the writes before all but the first and last of a loop's jumps, and the body of a lone default
// in: 0 1 2 3 9 9 9 9 9 9
// out: 0 1 2 3 10 11 12 13 21 30
#version 450
layout(local_size_x = 1) in;
layout(set = 0, binding = 0, std430) buffer Data { uint keys[4]; uint found[4]; uint stopped, alone; };

void main() {
    for (uint i = 0u; i <= keys[3]; ++i) {
        if (keys[i] == keys[0]) { found[i] = 10u; continue; }
        if (keys[i] == keys[1]) { found[i] = 11u; continue; }
        if (keys[i] == keys[2]) { found[i] = 12u; continue; }
        found[i] = 13u;
    }
    for (uint i = 1u; i <= keys[3]; ++i) {
        if (keys[i] == keys[0]) { stopped = 20u; break; }
        if (keys[i] == keys[1]) { stopped = 21u; break; }
        if (keys[i] == keys[2]) { stopped = 22u; break; }
    }
    switch (0) {
    default:
        if (keys[0] != 0u) break;
        alone = 30u;
    }
}
