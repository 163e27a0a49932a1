#version 460
#extension GL_ARB_fragment_shader_interlock : require
#extension GL_EXT_demote_to_helper_invocation : require
#extension GL_EXT_debug_printf : require
#extension GL_EXT_multiview : require
layout(pixel_interlock_ordered) in;
layout(binding = 0, std430) coherent buffer Tally { uint count; } tally;
layout(location = 0) noperspective in vec4 pulled;
layout(location = 1) sample in vec2 sampled;
layout(location = 2) in Block { mat2 turn; flat int kind; float parts[2]; } block;
layout(location = 0, index = 0) out vec4 colour;
layout(location = 0, index = 1) out vec4 blend;
layout(depth_greater) out float gl_FragDepth;
in float gl_ClipDistance[2];

void reject() {
    if (pulled.x < 0.0) discard;
}

void main() {
    reject();
    if (!gl_FrontFacing) demote;
    beginInvocationInterlockARB();
    tally.count += uint(gl_PrimitiveID + gl_Layer + gl_ViewIndex);
    endInvocationInterlockARB();
    colour = interpolateAtOffset(pulled, sampled) + interpolateAtSample(pulled, 1) + pulled + gl_FragCoord;
    blend = vec4(block.turn * gl_PointCoord, block.parts[block.kind], gl_ClipDistance[block.kind]);
    debugPrintfEXT("%v4f at %d%%", colour, block.kind);
    gl_SampleMask[0] = helperInvocationEXT() ? 0 : gl_SampleMaskIn[0];
    gl_FragDepth = interpolateAtCentroid(pulled.z);
}
