// Traces the penumbra for each texel of a view of the receivers' depth: see PenumbraMask.qml. The passes that include
// this differ in their defines. Each runs twice:
// - As the probe, it writes whether its rays were blocked (1024 if by a hard edge, or else 0.25), whether they were
//   free, 1 / σ⁴ of the wide penumbras, and whether there was a narrow one. Its averages then tell
//   what lies around a texel.
// - Then it writes the three shares of the light that S3dPenumbra has, and the depth's key. The key is negative on a
//   facet that faces away from the light, and 0 where there is no receiver.
#include "../lib/depth.glsl"
#include "filter.glsl"
layout(std140, binding = 0) uniform Uniforms {
    FILTER_UNIFORMS
    mat4 fromTexels; // from the view's texels and clip-space depth to the scene, measured from the camera
    mat4 s3dCastToLight;
    mat4 s3dCastTile0;
#if S3D_CAST_TILED
    mat4 s3dCastTile1, s3dCastTile2, s3dCastTile3, s3dCastTile4, s3dCastTile5;
    mat4 s3dCastTile6, s3dCastTile7, s3dCastTile8, s3dCastTile9, s3dCastTile10, s3dCastTile11;
#endif
    vec4 s3dCastSetup;
    vec3 eye;
    float probing;
    vec2 viewSize;
};
layout(binding = 2) uniform sampler2D s3dCastMap;
layout(binding = 3) uniform sampler2D nearProbe;
layout(binding = 4) uniform sampler2D farProbe;

#define S3D_CAST_SOFT 1
#define S3D_CAST_TRANSLUCENT S3D_CAST_TILED
#include "../shadowmap/place.glsl"
#include "../shadowmap/shadowmap.glsl"
#include "../shadowmap/penumbra.glsl"

float depthAt(vec2 texel)
{
    return s3dUnpackDepth(s3dTexelAt(source, texel * sourceMap.xy + sourceMap.zw));
}

// Returns the change in depth along one axis, on the side where it is smaller and so stays on the same surface.
float depthSlope(vec2 texel, vec2 axis, float depth)
{
    float ahead = depthAt(texel + axis) - depth;
    float back = depth - depthAt(texel - axis);
    // The view's border repeats a texel, which says nothing about the slope.
    vec2 size = 0.5 * area.zw;
    float fromMiddle = dot((texel - size) / (size - 2.0), 0.5 * axis);
    return fromMiddle < -1.0 || (fromMiddle < 1.0 && abs(ahead) < abs(back)) ? ahead : back;
}

// The pixel's index in a Bayer matrix of 4 x 4, whose quarter is its index in one of 2 x 2.
float bayerIndex()
{
    vec2 low = mod(floor(gl_FragCoord.xy), 2.0);
    vec2 high = mod(floor(0.5 * gl_FragCoord.xy), 2.0);
    return 8.0 * abs(low.x - low.y) + 4.0 * low.y + 2.0 * abs(high.x - high.y) + high.y;
}

void main()
{
    vec2 texel = 2.0 * floor(0.5 * position - 0.25 * probing) + 1.0;
    float depth = depthAt(texel);
    vec4 point = fromTexels * vec4(texel, 2.0 * depth - 1.0, 1.0);
    vec4 stepX = fromTexels[0] + fromTexels[2] * depthSlope(texel, vec2(2.0, 0.0), depth);
    vec4 stepY = fromTexels[1] + fromTexels[2] * depthSlope(texel, vec2(0.0, 2.0), depth);
    vec3 fromEye = point.xyz / point.w;
    vec3 right = (stepX.xyz - fromEye * stepX.w) / point.w;
    vec3 up = (fromEye * stepY.w - stepY.xyz) / point.w;
    vec3 facet = normalize(cross(normalize(right), normalize(up)));
    // The point is lifted by the rounding error of its depth.
    float error = 3e-7 * length(fromTexels[2].xyz - fromEye * fromTexels[2].w) / point.w;
    S3dSurface surface = S3dSurface(eye + fromEye + error * facet, right, up, facet, facet, 0.0);
    S3dPlace place = s3dCastPlaceOf(surface);
    bool isSeen = depth < 1.0 && all(lessThan(texel, viewSize + 3.0));
    // A facet that faces away stands in for a thin part's lit side, which may be in no texel. It ignores that part.
    bool facesAway = place.facing >= 0.0;
    place.slope = facesAway ? vec2(0.0) : place.slope;
    place.error += facesAway ? 6.0 * place.pixel * place.perUnit : 0.0;

    vec2 uv = position / area.zw;
    vec4 near = textureLod(nearProbe, uv, 0.0);
    vec4 far = textureLod(farProbe, uv, 0.0);
    // A very wide penumbra can be too faint for the probes nearby.
    bool isVeryWide = far.z > 0.0 && far.z < 0.3 * min(4.0 * far.x, 1.0) && far.y > 0.0;
    bool varies = isVeryWide || (near.x > 0.0 && near.y > 0.0);
    // A narrow penumbra is averaged over only 2 x 2 texels, which must then have all the rays.
    bool isNarrow = near.w > 0.0 || !varies;
    float index = bayerIndex();
    S3dRays rays = S3dRays(isNarrow ? floor(0.25 * index) : index, isNarrow ? 4.0 : 16.0, isNarrow ? 24.0 : 8.0, false,
                           varies ? -1.0 : float(near.x > 0.0), true);
    if (probing > 0.0)
        rays = S3dRays(index, 16.0, 2.0, true, -1.0, false);
    rays.pairs = isSeen ? rays.pairs : 0.0;
    S3dPenumbra found = s3dCastPenumbraAt(place, surface, rays);

    vec3 left = found.left;
    float narrowness = found.leastWide < 1e3 ? pow(8.0 / min(found.leastWide, 32.0), 4.0) : 0.0;
    float key = s3dDepthKey(fromTexels[2].w != 0.0, point.w, depth);
    fragColor = probing > 0.0 ? vec4(left.x < 1.0 ? 1024.0 : left.z < 1.0 ? 0.25 : 0.0, left.z > 0.0, narrowness, left.x - left.y > 0.02) * float(!facesAway)
                              : vec4(left, facesAway ? -key : key);
    fragColor = isSeen ? fragColor : vec4(0.0);
}
