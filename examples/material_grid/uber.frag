#version 450
// A ball in a photo studio, traced per pixel, with every material feature behind a specialisation constant.

layout(constant_id = 0) const uint pattern = 0;
layout(constant_id = 1) const uint relief = 0;
layout(constant_id = 2) const bool use_clearcoat = false;
layout(constant_id = 3) const bool use_anisotropy = false;
layout(constant_id = 4) const bool use_sheen = false;
layout(constant_id = 5) const bool use_iridescence = false;
layout(constant_id = 6) const bool use_transmission = false;
layout(constant_id = 7) const bool use_subsurface = false;
layout(constant_id = 8) const bool use_emission = false;
layout(constant_id = 9) const uint lobe_samples = 32;

const uint marble = 1, wood = 2, weave = 3, cracks = 4, clouds = 5; // Patterns.
const uint hammered = 1, plates = 2;                                // Reliefs.

layout(push_constant) uniform Material {
    vec3 color;
    float metallic;
    vec3 accent; // Of the pattern, the sheen or the glow.
    float roughness;
} material;

layout(location = 0) in vec2 screen;
layout(location = 0) out vec4 pixel;

const float pi = 3.14159265;
const vec3 centre = vec3(0.0, 1.0, 0.0);
const vec3 backdrop = vec3(0.016, 0.018, 0.023);

// ---- Noise

vec3 random3(vec3 cell) {
    uvec3 bits = uvec3(ivec3(cell) + 4096) * uvec3(0x9e3779b1u, 0x85ebca6bu, 0xc2b2ae35u);
    uint mixed = bits.x ^ bits.y >> 3 ^ bits.z >> 7;
    mixed = (mixed ^ mixed >> 15) * 0x2c1b3c6du;
    mixed = (mixed ^ mixed >> 13) * 0x297a2d39u;
    return vec3(uvec3(mixed >> 22, mixed >> 12, mixed >> 2) & 1023u) / 1023.0;
}

float noise(vec3 p) {
    vec3 cell = floor(p), along = smoothstep(0.0, 1.0, p - cell);
    float sum = 0.0;
    for (int i = 0; i < 8; ++i) {
        vec3 corner = vec3(i & 1, i >> 1 & 1, i >> 2);
        vec3 weight = mix(1.0 - along, along, corner);
        sum += random3(cell + corner).x * weight.x * weight.y * weight.z;
    }
    return sum;
}

float fractal(vec3 p) {
    float sum = 0.0;
    for (float weight = 0.5; weight > 0.02; weight *= 0.5, p = p.yzx * 2.03 + 1.7) sum += weight * noise(p);
    return sum;
}

// The distances to the nearest two of some scattered points.
vec2 cells(vec3 p) {
    vec2 nearest = vec2(9.0);
    for (int i = 0; i < 27; ++i) {
        vec3 cell = floor(p) + vec3(i % 3, i / 3 % 3, i / 9) - 1.0;
        float away = distance(p, cell + random3(cell));
        nearest = vec2(min(nearest.x, away), min(nearest.y, max(nearest.x, away)));
    }
    return nearest;
}

// ---- The studio

struct Lamp {
    vec3 direction;
    vec2 size;
    vec3 radiance;
};

const Lamp lamps[3] = Lamp[](Lamp(normalize(vec3(-0.62, 0.62, 0.48)), vec2(0.42, 0.30), vec3(11.0, 10.2, 9.0)),
                             Lamp(normalize(vec3(0.85, 0.30, -0.42)), vec2(0.13, 0.55), vec3(7.0, 8.5, 11.0)),
                             Lamp(normalize(vec3(0.72, 0.12, 0.68)), vec2(0.22, 0.42), vec3(1.5, 1.6, 1.8)));

vec3 sky(vec3 ray, float blur) {
    float above = smoothstep(-0.03 - blur, 0.03 + blur, ray.y);
    vec3 light = mix(backdrop * 3.0, mix(vec3(0.50, 0.50, 0.52), vec3(0.08, 0.09, 0.12), sqrt(abs(ray.y))), above);
    for (int i = 0; i < 3; ++i) {
        vec3 forward = lamps[i].direction, right = normalize(cross(vec3(0.0, 1.0, 0.0), forward));
        vec2 at = abs(vec2(dot(ray, right), dot(ray, cross(forward, right)))) / max(dot(ray, forward), 0.001);
        vec2 inside = smoothstep(-blur, blur, lamps[i].size - at) - smoothstep(-blur, blur, -lamps[i].size - at);
        light += lamps[i].radiance * inside.x * inside.y;
    }
    return light;
}

// What a white, matt surface reflects. `wrap` carries light past the edge of the shadow.
vec3 irradiance(vec3 normal, float wrap) {
    vec3 light = mix(vec3(0.05), vec3(0.12, 0.13, 0.15), normal.y * 0.5 + 0.5);
    for (int i = 0; i < 3; ++i) {
        float facing = max(dot(normal, lamps[i].direction) + wrap, 0.0) / (1.0 + wrap);
        light += lamps[i].radiance * lamps[i].size.x * lamps[i].size.y * 0.75 * pow(facing, 1.0 + 2.0 * wrap);
    }
    return light;
}

// A chequered floor, with the ball's shadow.
vec3 ground(vec3 p, float blur, float contrast) {
    vec2 wave = sin(mat2(1.0, 1.0, -1.0, 1.0) * p.xz * 3.0);
    float chequer = 1.0 + contrast * clamp(wave.x * wave.y / (0.03 + 8.0 * blur), -1.0, 1.0);
    vec3 to_ball = centre - p;
    float open = 1.0 - to_ball.y / pow(length(to_ball), 3.0);
    float off_axis = length(cross(to_ball, lamps[0].direction));
    vec3 lit = vec3(mix(0.3, 1.0, smoothstep(0.6, 1.3, off_axis)) * open);
    if (use_transmission) lit = mix(lit, material.color, 0.35) + material.color * 2.5 * exp(-9.0 * off_axis * off_axis);
    if (use_emission) lit += material.accent * 0.35 * (1.0 - open);
    return 0.2 * chequer * lit;
}

vec3 surroundings(vec3 from, vec3 ray, float blur) {
    vec3 light = sky(ray, blur);
    if (ray.y > -0.01) return light;
    vec3 p = from - ray * from.y / ray.y;
    return mix(light, ground(p, blur, 0.6), exp(-0.25 * length(p.xz)));
}

// ---- The material

struct Surface {
    vec3 color, glow, grain;
    float metallic, roughness;
};

float crack_distance(vec3 p) {
    vec2 nearest = cells(p * 2.6 + 0.5 * noise(p * 5.0));
    return nearest.y - nearest.x;
}

Surface surface_at(vec3 p) {
    const vec3 axis = normalize(vec3(0.35, 0.8, 0.5));
    Surface s = Surface(material.color, vec3(0.0), cross(p, cross(axis, p)), material.metallic, material.roughness);
    float accent = 0.0;
    if (pattern == marble) {
        float vein = abs(sin(dot(p, vec3(2.4, 3.0, 1.0)) + 9.0 * fractal(p * 1.7)));
        accent = 0.9 * pow(1.0 - vein, 5.0) + 0.25 * (1.0 - vein);
    } else if (pattern == wood) {
        float rings = fract(6.0 * length(p.xy + vec2(0.5 * p.z + 0.4, 1.3)) + 2.2 * fractal(p * vec3(0.8, 2.0, 1.0)));
        accent = 0.7 * rings * rings + 0.4 * noise(p * vec3(4.0, 70.0, 30.0));
    } else if (pattern == weave) {
        vec2 at = mat2(0.8, 0.6, -0.6, 0.8) * p.xy / (1.2 + p.z) * 17.0;
        bool is_warp = mod(floor(at.x) - floor(at.y), 4.0) < 2.0;
        s.grain = is_warp ? vec3(0.8, -0.6, 0.0) : vec3(0.6, 0.8, 0.0);
        accent = sin(pi * fract(is_warp ? at.x : at.y)) * (is_warp ? 1.0 : 0.35);
    } else if (pattern == clouds) {
        accent = smoothstep(0.35, 0.75, fractal(p * 2.0 + 2.0 * noise(p * 2.5)));
    } else if (pattern == cracks && use_emission) {
        s.glow = material.accent * (exp(-26.0 * crack_distance(p)) + 0.03 * exp(-6.0 * crack_distance(p)));
    }
    s.color = mix(s.color, material.accent, accent);
    return s;
}

float height_at(vec3 p) {
    if (relief == hammered) return 0.035 * pow(cells(p * 4.5).x, 2.0);
    return 0.05 * smoothstep(0.0, 0.3, crack_distance(p)) + 0.04 * noise(p * 11.0);
}

vec3 normal_at(vec3 p) {
    if (relief == 0) return p;
    const float step = 0.004;
    float heights[4];
    for (int i = 0; i < 4; ++i) heights[i] = height_at(p + step * vec3(equal(ivec3(0, 1, 2), ivec3(i))));
    vec3 slope = (vec3(heights[0], heights[1], heights[2]) - heights[3]) / step;
    return normalize(p - slope + p * dot(slope, p));
}

vec3 fresnel(vec3 head_on, float cosine) { return head_on + (1.0 - head_on) * pow(1.0 - clamp(cosine, 0.0, 1.0), 5.0); }

float masking(float cosine, float alpha) {
    return 2.0 * cosine / (cosine + sqrt(mix(cosine * cosine, 1.0, alpha * alpha)));
}

// The GGX lobe, by importance sampling along a golden spiral.
vec3 specular(vec3 at, vec3 normal, vec3 view, Surface s, vec3 head_on, float turn) {
    float alpha = s.roughness * s.roughness, facing = max(dot(normal, view), 0.02);
    vec2 spread = use_anisotropy ? alpha * vec2(2.2, 0.25) : vec2(alpha);
    vec3 across = normalize(cross(normal, s.grain + 1e-4)), along = cross(across, normal), sum = vec3(0.0);
    for (uint i = 0; i < lobe_samples; ++i) {
        float share = (float(i) + 0.5) / float(lobe_samples), angle = 2.399963 * float(i) + turn;
        vec2 slope = spread * sqrt(share / (1.0 - share)) * vec2(cos(angle), sin(angle));
        vec3 facet = normalize(normal + along * slope.x + across * slope.y), ray = reflect(-view, facet);
        float cosine = max(dot(view, facet), 0.0);
        float weight = masking(facing, alpha) * masking(max(dot(normal, ray), 0.0), alpha) * cosine;
        vec3 light = surroundings(at, ray, 0.015 + 0.7 * length(slope));
        sum += light * fresnel(head_on, cosine) * weight / (facing * dot(normal, facet));
    }
    return sum / float(lobe_samples);
}

vec3 shade(vec3 p, vec3 view, float turn) {
    Surface s = surface_at(p);
    vec3 normal = normal_at(p), at = centre + p;
    float facing = clamp(dot(normal, view), 0.0, 1.0), open = smoothstep(-1.3, -0.2, p.y);

    vec3 head_on = mix(vec3(0.04), s.color, s.metallic);
    if (use_iridescence) {
        float path = 2.7 * (330.0 + 260.0 * noise(p * 1.6)) * sqrt(0.45 + 0.55 * facing * facing); // In nanometres.
        head_on *= 0.6 + 0.4 * cos(2.0 * pi * path / vec3(640.0, 540.0, 450.0));
    }

    vec3 body = s.color * irradiance(normal, 0.15) * open;
    if (use_subsurface) body = s.color * irradiance(normal, 0.9) + s.color * s.color * (0.25 + 2.0 * pow(1.0 - facing, 2.0));
    if (use_transmission) {
        vec3 inward = refract(-view, normal, 1.0 / 1.3);
        float depth = -2.0 * dot(p, inward);
        vec3 exit = p + inward * depth;
        body = pow(s.color, vec3(0.5 * depth)) * surroundings(centre + exit, refract(inward, -exit, 1.3), 0.02) * 2.4;
    }
    vec3 light = body * (1.0 - s.metallic) * (1.0 - fresnel(vec3(0.04), facing) * (1.0 - s.roughness));
    light += specular(at, normal, view, s, head_on, turn);

    if (use_sheen) light += material.accent * irradiance(normal, 0.7) * 1.8 * pow(1.0 - facing, 2.2) * open;
    if (use_emission) light += s.glow;
    if (use_clearcoat) light = mix(light, surroundings(at, reflect(-view, p), 0.02), fresnel(vec3(0.05), dot(p, view)));
    return light;
}

vec3 trace(vec2 at, float turn) {
    const vec3 eye = vec3(0.0, 3.0, 6.5), forward = normalize(vec3(0.0, 0.66, 0.0) - eye), right = vec3(1.0, 0.0, 0.0);
    vec3 ray = normalize(forward * 5.0 + right * at.x + cross(right, forward) * at.y * 1.2);
    float closest = dot(centre - eye, ray), inside = 1.0 - dot(centre - eye, centre - eye) + closest * closest;
    if (inside > 0.0) return shade(normalize(eye + ray * (closest - sqrt(inside)) - centre), -ray, turn);
    float pool = 1.0 - smoothstep(0.0, 1.0, length((at - vec2(0.0, -0.33)) / vec2(1.02, 0.36)));
    return mix(backdrop, ground(eye - ray * eye.y / min(ray.y, -0.01), 0.0, 0.3) * 1.5, pool);
}

void main() {
    vec2 pixel_size = fwidth(screen);
    vec3 sum = vec3(0.0);
    for (int i = 0; i < 9; ++i) {
        vec3 light = trace(screen + pixel_size * (vec2(i % 3, i / 3) - 1.0) / 3.0, 0.7 * float(i));
        sum += 1.0 - exp(-1.25 * light); // Highlights roll off before they are averaged.
    }
    pixel = vec4(sum / 9.0, 1.0);
}
