#version 450
layout(triangles, invocations = 2) in;
layout(triangle_strip, max_vertices = 3) out;
layout(location = 0) in vec4 shade[];
layout(location = 1) out vec4 seen;

void emit(int corner) {
    gl_Position = gl_in[corner].gl_Position * vec4(0.5, 1.0, 1.0, 1.0) + vec4(float(gl_InvocationID) - 0.5, 0.0, 0.0, 0.0);
    seen = shade[corner] + float(gl_InvocationID);
    EmitVertex();
}

void main() {
    for (int corner = 0; corner < 3; ++corner) emit(corner);
    EndPrimitive();
}
