#version 450
layout(binding = 0) buffer Data { uint counts[]; };

void main() { counts[gl_GlobalInvocationID.x] += 1; }
