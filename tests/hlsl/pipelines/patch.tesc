// Values, variables and other invocations' outputs cross two barriers.
#version 450
layout(vertices = 3) out;
layout(location = 0) in vec3 tint[];
layout(location = 0) out vec3 own[];
layout(location = 1) out vec3 mixed[];
layout(location = 2) patch out float total[2];
float scale = 0.5;

void main() {
    int me = gl_InvocationID;
    float weights[3] = float[](0.25, 0.5, 0.75);
    weights[me] += tint[me].x;
    scale *= tint[me].y;
    gl_out[gl_InvocationID].gl_Position = gl_in[me].gl_Position;
    own[gl_InvocationID] = tint[me] * scale;
    barrier();
    mixed[gl_InvocationID] = own[(me + 1) % 3] * weights[me] + weights[(me + 2) % 3] * scale;
    barrier();
    if (me == 0) {
        total = float[](mixed[1].x + mixed[2].y, mixed[1].y + mixed[2].z);
        gl_TessLevelInner[0] = 3.0;
    }
    gl_TessLevelOuter[me] = 2.0 + float(me);
}
