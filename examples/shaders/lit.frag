#version 450
// Forward PBR: a shadowed sun, point and spot lights, normal mapping and fog. Pairs with lit.vert.

layout(constant_id = 0) const bool use_normal_map = true;
layout(constant_id = 1) const bool use_alpha_test = false;
layout(constant_id = 2) const bool use_shadows = true;
layout(constant_id = 3) const bool use_fog = false;

const float pi = 3.14159265;
const uint max_lights = 32u;
const int pcf_radius = 1;

struct light {
    vec3 position;
    float range;
    vec3 color;
    float cone_scale; // 0 with an offset of 1 makes a point light.
    vec3 direction;
    float cone_offset;
};

struct surface {
    vec3 normal;
    vec3 to_eye;
    vec3 diffuse;
    vec3 f0;
    float roughness;
    float occlusion;
};

layout(set = 0, binding = 1) uniform lighting_block {
    mat4 world_to_shadow;
    vec3 eye;
    float exposure;
    vec3 to_sun;
    float shadow_bias;
    vec3 sun_color;
    uint light_count;
    vec3 sky_color;
    float fog_density;
    vec3 ground_color;
    light lights[max_lights];
} scene;
layout(set = 0, binding = 2) uniform sampler2DShadow shadow_map;

layout(set = 1, binding = 0) uniform material_block {
    vec4 base_color;
    vec3 emissive;
    float metallic;
    float roughness;
    float normal_scale;
    float alpha_cutoff;
} material;
layout(set = 1, binding = 1) uniform sampler2D base_color_map;
layout(set = 1, binding = 2) uniform sampler2D normal_map;
layout(set = 1, binding = 3) uniform sampler2D orm_map; // Occlusion, roughness, metalness.

layout(location = 0) in vec3 world_position;
layout(location = 1) in vec3 world_normal;
layout(location = 2) in vec4 world_tangent;
layout(location = 3) in vec2 uv;

layout(location = 0) out vec4 out_color;

float saturate(float x) { return clamp(x, 0.0, 1.0); }
float square(float x) { return x * x; }

vec3 shading_normal() {
    vec3 n = normalize(world_normal);
    if (use_normal_map) {
        // Interpolation skews the frame, so square it up again.
        vec3 t = normalize(world_tangent.xyz - n * dot(n, world_tangent.xyz));
        vec3 b = cross(n, t) * world_tangent.w;
        vec2 xy = (texture(normal_map, uv).rg * 2.0 - 1.0) * material.normal_scale;
        n = normalize(mat3(t, b, n) * vec3(xy, sqrt(saturate(1.0 - dot(xy, xy)))));
    }
    return gl_FrontFacing ? n : -n;
}

surface make_surface(vec3 albedo) {
    vec3 orm = texture(orm_map, uv).rgb;
    float metallic = saturate(orm.b * material.metallic);
    surface s;
    s.normal = shading_normal();
    s.to_eye = normalize(scene.eye - world_position);
    s.diffuse = albedo * (1.0 - metallic);
    s.f0 = mix(vec3(0.04), albedo, metallic);
    s.roughness = clamp(orm.g * material.roughness, 0.05, 1.0);
    s.occlusion = orm.r;
    return s;
}

float ggx_distribution(float n_dot_h, float alpha) {
    return square(alpha) / (pi * square(square(n_dot_h) * (square(alpha) - 1.0) + 1.0));
}

float smith_term(float cosine, float alpha) {
    return 1.0 / (cosine + sqrt(mix(square(cosine), 1.0, square(alpha))));
}

vec3 fresnel(vec3 f0, float cosine) {
    float grazing = 1.0 - cosine;
    return mix(f0, vec3(1.0), square(square(grazing)) * grazing);
}

vec3 reflected(surface s, vec3 to_light) {
    float n_dot_l = dot(s.normal, to_light);
    if (n_dot_l <= 0.0) return vec3(0.0);
    vec3 halfway = normalize(to_light + s.to_eye);
    float alpha = square(s.roughness);
    float visibility = smith_term(n_dot_l, alpha) * smith_term(saturate(dot(s.normal, s.to_eye)), alpha);
    float specular = ggx_distribution(saturate(dot(s.normal, halfway)), alpha) * visibility;
    return mix(s.diffuse / pi, vec3(specular), fresnel(s.f0, saturate(dot(halfway, s.to_eye)))) * n_dot_l;
}

float falloff(light l, vec3 to_light, float span) {
    float window = square(saturate(1.0 - square(square(span / l.range))));
    float cone = square(saturate(dot(-to_light, l.direction) * l.cone_scale + l.cone_offset));
    return window * cone / max(square(span), 1e-4);
}

float sun_visibility(vec3 normal) {
    vec4 projected = scene.world_to_shadow * vec4(world_position + normal * scene.shadow_bias, 1.0);
    vec3 at = projected.xyz / projected.w;
    if (at.z >= 1.0) return 1.0;
    vec2 texel = 1.0 / vec2(textureSize(shadow_map, 0));
    float lit = 0.0;
    for (int y = -pcf_radius; y <= pcf_radius; ++y)
        for (int x = -pcf_radius; x <= pcf_radius; ++x)
            lit += textureLod(shadow_map, vec3(at.xy + vec2(x, y) * texel, at.z), 0.0);
    return lit / square(float(2 * pcf_radius + 1));
}

vec3 hemisphere(vec3 direction) { return mix(scene.ground_color, scene.sky_color, direction.y * 0.5 + 0.5); }

vec3 ambient(surface s) {
    vec3 gloss = fresnel(s.f0, saturate(dot(s.normal, s.to_eye))) * (1.0 - s.roughness);
    return (s.diffuse * hemisphere(s.normal) + gloss * hemisphere(reflect(-s.to_eye, s.normal))) * s.occlusion;
}

void main() {
    vec4 base = texture(base_color_map, uv) * material.base_color;
    surface s = make_surface(base.rgb);
    if (use_alpha_test && base.a < material.alpha_cutoff) discard;

    vec3 sun = scene.sun_color * reflected(s, scene.to_sun);
    if (use_shadows) sun *= sun_visibility(s.normal);
    vec3 color = material.emissive + ambient(s) + sun;

    for (uint i = 0u; i < min(scene.light_count, max_lights); ++i) {
        light l = scene.lights[i];
        vec3 offset = l.position - world_position;
        float span = length(offset);
        if (span >= l.range) continue;
        color += l.color * falloff(l, offset / span, span) * reflected(s, offset / span);
    }

    if (use_fog) color = mix(scene.sky_color, color, exp(-scene.fog_density * distance(scene.eye, world_position)));
    out_color = vec4(1.0 - exp(-color * scene.exposure), base.a);
}
