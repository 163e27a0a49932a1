#version 460
#extension GL_ARB_shader_viewport_layer_array : require
layout(location = 0) in mat2x4 corners;
layout(location = 2, component = 2) in vec2 offset;
layout(location = 0) out Block { mat2 turn; flat int kind; } block;
out gl_PerVertex { vec4 gl_Position; float gl_PointSize; float gl_ClipDistance[2]; };

void main() {
    gl_Position = corners * offset;
    gl_PointSize = 2.0;
    if (gl_DrawID == 0) return;
    gl_ClipDistance[gl_VertexIndex & 1] = offset.x;
    gl_Layer = gl_InstanceIndex - gl_BaseInstance;
    block.turn = mat2(corners[0]);
    block.kind = gl_BaseVertex;
}
