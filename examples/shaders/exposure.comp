#version 450
// Meters a frame for automatic exposure: a luminance histogram of the whole image, and each tile's mean.

const uint tile_side = 8u;
const uint bin_count = tile_side * tile_side; // One bin for each invocation to clear and flush.

layout(local_size_x = tile_side, local_size_y = tile_side) in;

layout(constant_id = 0) const bool favour_centre = true;

layout(set = 0, binding = 0) uniform sampler2D frame;

layout(set = 0, binding = 1) buffer histogram_block {
    uint histogram[bin_count];
};

layout(set = 0, binding = 2) writeonly buffer tile_block {
    float tile_means[];
};

layout(push_constant) uniform range_block {
    float darkest_stop;
    float stop_count;
} range;

shared uint bins[bin_count];
shared vec2 partial_sums[bin_count]; // Weighted stops, and weights.

float stops_of(vec3 color) { return log2(max(dot(color, vec3(0.2126, 0.7152, 0.0722)), 1e-5)); }

uint bin_of(float stops) {
    return uint(clamp((stops - range.darkest_stop) / range.stop_count, 0.0, 1.0) * float(bin_count - 1u));
}

uint weight_of(ivec2 pixel, ivec2 size) {
    if (!favour_centre) return 1u;
    float off_centre = length((vec2(pixel) + 0.5) / vec2(size) - 0.5);
    return 1u + uint(7.0 * (1.0 - smoothstep(0.1, 0.5, off_centre)));
}

vec2 sum_over_tile(uint lane, vec2 term) {
    partial_sums[lane] = term;
    barrier();
    for (uint stride = bin_count / 2u; stride > 0u; stride >>= 1) {
        if (lane < stride) partial_sums[lane] += partial_sums[lane + stride];
        barrier();
    }
    return partial_sums[0];
}

void main() {
    uint lane = gl_LocalInvocationIndex;
    bins[lane] = 0u;
    barrier();

    // Invocations beyond the image's edge cannot return early: they must reach the barriers.
    ivec2 size = textureSize(frame, 0);
    ivec2 pixel = ivec2(gl_GlobalInvocationID.xy);
    vec2 term = vec2(0.0);
    if (all(lessThan(pixel, size))) {
        float stops = stops_of(texelFetch(frame, pixel, 0).rgb);
        uint weight = weight_of(pixel, size);
        atomicAdd(bins[bin_of(stops)], weight);
        term = vec2(stops, 1.0) * float(weight);
    }

    vec2 total = sum_over_tile(lane, term);
    if (bins[lane] != 0u) atomicAdd(histogram[lane], bins[lane]);
    if (lane == 0u)
        tile_means[gl_WorkGroupID.y * gl_NumWorkGroups.x + gl_WorkGroupID.x] = exp2(total.x / max(total.y, 1.0));
}
