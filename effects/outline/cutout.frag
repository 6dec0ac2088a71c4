// A caster of an outline that has holes or is translucent. Its edge is where its maps are half clear.
#include "surface.glsl"

VARYING vec4 uvs;
VARYING float vertexAlpha;
VARYING float handedness;

// See UvTransform.qml for the matrix.
vec2 s3dCoordinates(mat4 transform)
{
    return (transform * vec4(transform[2][2] > 0.0 ? uvs.zw : uvs.xy, 0.0, 1.0)).xy;
}

void MAIN()
{
}

void POST_PROCESS()
{
    float mapped = mix(1.0, texture(baseMap, s3dCoordinates(baseUv)).a, uses.x);
    float plain = baseAlpha * mix(1.0, vertexAlpha, uses.y);
    bool kept = (cutoff >= 0.0 ? plain * mapped >= cutoff : mapped >= 0.5)
             && opacityBias + dot(texture(opacityMap, s3dCoordinates(opacityUv)), opacityChannel) >= 0.5;
    // Qt has put the opacity of the nodes into the alpha of its sum.
    float alpha = (cutoff >= 0.0 || !blended ? 1.0 : plain) * opacity * DIFFUSE.a / max(vertexAlpha, 1e-6);
    COLOR_SUM = s3dSurfaceHere(s3dRounding(VAR_WORLD_POSITION, VAR_WORLD_NORMAL), alpha);
    if (!kept || alpha < 0.008)
        discard;
    // What is faint hides no lines, and has its own only where no other caster is.
    gl_FragDepth = alpha < 0.5 ? mix(FRAGCOORD.z, 1.0, 63.0 / 64.0) : FRAGCOORD.z;
}
