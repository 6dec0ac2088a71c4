// The second layer of a shadow map's tile holds the first surface that lies well behind the first layer. Light that
// comes from aside passes a high caster, and must still be blocked by a low one that the high one hides.
#include "../lib/depth.glsl"

// Casters with about the same gap have about the same penumbra, so the layer skips a share of the way to the ground.
bool s3dIsBehindFirstLayer(vec3 fragment)
{
    float first = s3dUnpackNearness(texelFetch(firstLayer, ivec2(fragment.xy), 0));
    float below = max(dot(ground, vec3(fragment.xy, 1.0)), 0.0);
    return 1.0 - fragment.z < first - max(0.35 * (first - below), 2e-6);
}
