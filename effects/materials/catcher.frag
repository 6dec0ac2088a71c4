#include "lights.glsl"

float s3dLights = 0.0; // how many lights reach this point
float s3dBlocked = 0.0;

void s3dAddLight(int kind, vec3 light, vec3 toLight, vec3 normal, float cone, float contribution)
{
    float weight = light == vec3(0.0) ? 0.0 : cone * smoothstep(0.0, 0.05, dot(normal, toLight));
    s3dLights += weight;
    s3dBlocked += weight * (1.0 - s3dVisibility(contribution) * s3dLetThrough(kind, toLight, light));
}

void MAIN()
{
    s3dReadShadows(VAR_WORLD_NORMAL);
    BASE_COLOR = vec4(0.0, 0.0, 0.0, 1.0);
    SPECULAR_AMOUNT = 0.0;
    ROUGHNESS = 1.0; // Qt's screen-space reflections make a mirror of a smooth surface.
}

void DIRECTIONAL_LIGHT()
{
    s3dAddLight(S3D_SUN, LIGHT_COLOR, TO_LIGHT_DIR, NORMAL, 1.0, SHADOW_CONTRIB);
}

void POINT_LIGHT()
{
    s3dAddLight(S3D_POINT, LIGHT_COLOR, TO_LIGHT_DIR, NORMAL, 1.0, SHADOW_CONTRIB);
}

void SPOT_LIGHT()
{
    s3dAddLight(S3D_SPOT, LIGHT_COLOR, TO_LIGHT_DIR, NORMAL, SPOT_FACTOR, SHADOW_CONTRIB);
}

void POST_PROCESS()
{
    vec4 shade = s3dShade(s3dMeshPoint(s3dBlocked / max(s3dLights, 1.0)), s3dPlain);
    vec3 light = s3dLightFor(s3dDecode(shade.rgb / max(shade.a, 1e-6)));
    COLOR_SUM = s3dShadedOutput(s3dFogged(light, DIFFUSE, SPECULAR, EMISSIVE), shade.a * DIFFUSE.a);
}
