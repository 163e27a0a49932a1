#version 460
#extension GL_EXT_ray_query : require
layout(binding = 0) uniform accelerationStructureEXT scene;
layout(location = 0) in vec3 origin;
layout(location = 0) out vec4 colour;

void settle(rayQueryEXT query) {
    while (rayQueryProceedEXT(query)) {
        if (rayQueryGetIntersectionTypeEXT(query, false) == gl_RayQueryCandidateIntersectionTriangleEXT)
            rayQueryConfirmIntersectionEXT(query);
        else if (rayQueryGetIntersectionCandidateAABBOpaqueEXT(query))
            rayQueryGenerateIntersectionEXT(query, 1.0);
    }
}

void main() {
    rayQueryEXT query;
    rayQueryInitializeEXT(query, scene, gl_RayFlagsTerminateOnFirstHitEXT, 0xFF, origin, 0.01, vec3(0, 1, 0), 100.0);
    settle(query);
    colour = vec4(rayQueryGetIntersectionBarycentricsEXT(query, true), rayQueryGetIntersectionTEXT(query, true),
                  rayQueryGetIntersectionInstanceCustomIndexEXT(query, true));
    colour.xyz += rayQueryGetIntersectionObjectToWorldEXT(query, true) * colour;
}
