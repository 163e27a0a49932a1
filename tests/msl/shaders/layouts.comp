#version 460
#extension GL_EXT_scalar_block_layout : require
#extension GL_EXT_shader_explicit_arithmetic_types : require
layout(local_size_x = 1) in;

struct Inner { vec3 a; float b; mat3x2 m; vec2 tail[2]; };
struct Tight { float lead; vec3 v; mat3 m; f16vec3 h; uint8_t byte_; vec4 w; };

layout(binding = 0, std140) uniform Wide {
    float numbers[20];
    mat2 small;
    layout(row_major) mat4x3 turned;
    layout(row_major) mat2x3 narrow[2];
    Inner inner[2];
    vec2 grid[2][3];
} wide;
layout(binding = 1, scalar) buffer Packed { float first; Tight items[2]; layout(row_major) mat3 rows; vec3 points[]; } packed_;
layout(binding = 2, std430) buffer Results {
    float numbers[20];
    Inner inner[2];
    layout(row_major) mat3x4 turned;
    layout(offset = 512) vec4 sums[8];
    Tight copy;
    uint count;
} results;
layout(push_constant) uniform Choice { uint pick; } choice;

void main() {
    uint one = choice.pick & 1u;
    results.numbers = wide.numbers;
    results.inner = wide.inner;
    results.turned = transpose(wide.turned);
    results.turned[one] = vec4(wide.turned[one + 2u], wide.narrow[one][1u - one][one + 1u]);
    results.turned[2][one] = wide.small[one].y;
    results.sums[0] = vec4(wide.narrow[one] * wide.grid[one][one + 1u], 1.0);
    results.sums[1].xyz = packed_.rows * packed_.items[one].m[one] + vec3(packed_.items[1].h);
    results.sums[2][one] = packed_.items[one].v[one + 1u] + float(packed_.items[0].byte_);
    results.copy = packed_.items[one];
    packed_.items[1u - one].w = packed_.items[one].w.wzyx;
    packed_.rows[one] = packed_.points[1];
    packed_.points[one].y = packed_.first;
    results.count = uint(packed_.points.length());
}
