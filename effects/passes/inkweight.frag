#version 440
// Decides how wide a line is at each edge (ink.glsl), from the edges around it. A line that is short, crowded, broken
// or on a thin part gets thinner, and so fades. Each measure changes gradually as the edges move. The result is the
// same edge, with a pair in place of its evidence: how sure the line is there, and its weight from 0 to 1.
#extension GL_GOOGLE_include_directive : require
#include "../lib/ink.glsl"
#include "filter.glsl"
#ifdef CELLS
#define pixel value0.x
#define radius value0.y
#else
layout(std140, binding = 0) uniform Uniforms {
    FILTER_UNIFORMS
    float pixel; // a logical pixel, in texels
    float radius; // half the line's width, in texels
};
#endif
#include "inkwalk.glsl"

// What a walk along an edge finds.
struct Run
{
    float extent; // how far the sure part of the edge leads from the start, in both directions together
    float evidence; // this and the deepness are means over the nearer part
    float deepness;
    vec2 tangent;
};

// Follows the edge in strides of two texels, first one way and then the other, until it is known to be `enough` long.
// A software renderer runs one iteration of a loop even when there is nothing to do, so an iteration is one tap.
Run walk(S3dEdge own, float enough, float near, bool goesOn)
{
    vec2 forward = normalize(vec2(-own.normal.y, own.normal.x));
    vec2 heading = forward;
    vec2 place = own.offset;
    vec3 sum = 0.5 * vec3(own.evidence, own.deepness, 1.0);
    vec2 chord = 0.5 * heading;
    float deepness = own.deepness;
    float way = 1.0;
    bool isTurned = false;
    float walked = 0.0;
    float reached = 0.0;
    float extent = own.evidence;
    float side = 0.0;
    vec4 best = vec4(0.0); // the offset, the evidence and the deepness
    float bestScore = 0.0;
    do {
        vec2 across = abs(heading.x) > abs(heading.y) ? vec2(0.0, side) : vec2(side, 0.0);
        S3dEdge next = edgeAt(place + 2.0 * heading + across);
        // The best of the taps across the way is the surest edge that is as deep as the last. A silhouette thus neither
        // strays to a crease beside it, nor lends its length to one.
        float unlike = abs(next.deepness - deepness);
        bool fits = next.evidence > 0.0 && dot(next.offset - place, heading) > 0.7 && next.deepness < deepness + 0.6;
        // In clutter there is always a next edge, but it runs across the way.
        next.evidence *= own.deepness == 1.0 || walked == 0.0 ? 1.0 : 1.0 - smoothstep(0.7, 1.05, abs(dot(normalize(next.normal), heading)));
        float score = fits ? (0.1 + next.evidence) * (1.0 - 0.6 * unlike) * (1.0 - 0.2 * abs(side)) : 0.0;
        best = score > bestScore ? vec4(next.offset, next.evidence, next.deepness) : best;
        bestScore = max(bestScore, score);
        bool chooses = bestScore > 0.8 || side < (walked > 0.0 || bestScore > 0.0 ? -0.5 : -1.5);
        side = chooses ? 0.0 : side > 0.0 ? -side : 1.0 - side;
        if (chooses && bestScore > 0.0) {
            vec2 stride = best.xy - place;
            float far = distance(best.xy, own.offset);
            float weight = max(1.0 - walked / near, 0.0);
            sum += weight * vec3(best.zw, 1.0);
            chord += weight * way * stride;
            extent += max(far - reached, 0.0) * best.z;
            reached = max(reached, far);
            heading = normalize(heading + (walked > 0.0 ? 0.4 : 0.7) * stride);
            walked += length(stride);
            place = best.xy;
            deepness = best.w;
        }
        if (chooses && (bestScore == 0.0 || walked > (extent >= enough ? near : 1.3 * enough))) {
            // One stair of a nearly straight edge can have a normal along that edge. The walk then starts again, turned.
            bool turns = way < 0.0 && !isTurned && extent == own.evidence;
            isTurned = isTurned || turns;
            forward = turns ? vec2(-forward.y, forward.x) : forward;
            chord = turns ? 0.5 * forward : chord;
            goesOn = goesOn && (way > 0.0 || turns);
            way = -way;
            heading = way * forward;
            place = own.offset;
            deepness = own.deepness;
            walked = reached = 0.0;
        }
        bestScore = chooses ? 0.0 : bestScore;
    } while (goesOn);
    return Run(extent, sum.x / sum.z, sum.y / sum.z, normalize(chord));
}

// Returns the edges within `reach` texels, as a number of lines through the point: a half at a line's free end, and
// more than one where lines meet or crowd. The kernel is a diamond, in which a line of any slope has as many texels.
float crowding(S3dEdge own, float reach, bool wanted)
{
    vec2 perTexel = 1.0 / vec2(textureSize(source, 0));
    vec2 centre = vec2(texel) + 0.5 + own.offset;
    float last = 2.0 * ceil(0.5 * reach) - 1.0;
    // A bilinear tap takes four texels.
    vec2 tap = vec2(-1.0, -last);
    vec2 corner = floor(centre + 0.5);
    float sum = 0.0;
    do {
        vec2 away = abs(corner + tap - centre);
        float weight = clamp(1.5 - 1.5 * (away.x + away.y) / (reach + 1.0), 0.0, 1.0);
        sum += weight * textureLod(source, withinSource((corner + tap) * perTexel), 0.0).a;
        bool endsRow = tap.x + abs(tap.y) > last;
        tap = endsRow ? vec2(abs(tap.y + 2.0) - last - 1.0, tap.y + 2.0) : tap + vec2(2.0, 0.0);
    } while (wanted && tap.y <= last);
    return 3.0 * sum / (reach + 1.0);
}

// Returns the distance from a step, across its near surface, to the next step; or `enough`.
float thickness(S3dEdge own, vec2 inward, float enough, bool wanted)
{
    float least = enough;
    // The ray moves along one axis at a time, or it could slip through a diagonal edge.
    vec2 steps = vec2(0.0);
    do {
        steps += (steps.x + 0.5) * abs(inward.y) < (steps.y + 0.5) * abs(inward.x) ? vec2(1.0, 0.0) : vec2(0.0, 1.0);
        S3dEdge other = edgeAt(steps * sign(inward));
        float far = dot(other.offset - own.offset, inward);
        // The edge's own texels and the other side of a corner do not count.
        float facing = dot(normalize(other.normal), inward);
        if (far > (facing > 0.0 ? 0.4 : 1.5) && abs(facing) > 0.55 && abs(dot(other.normal, own.normal)) > 0.2)
            least = min(least, mix(enough, far, other.evidence * other.deepness));
    } while (wanted && dot(steps, abs(inward)) < least);
    return least;
}

void main()
{
    findTexel();
    S3dEdge own = edgeAt(vec2(0.0));
    if (own.evidence <= 0.0)
        discard;
    // What counts as small grows with the line's width, though more slowly.
    float unit = pixel * clamp(sqrt(radius / pixel), 0.7, 1.4);
    bool isSilhouette = own.deepness == 1.0;
    float lines = crowding(own, 7.0 * unit, own.evidence > 0.0 && !isSilhouette);
    float inner = smoothstep(0.35, 0.85, lines) * (1.0 - smoothstep(2.4, 3.8, lines));
    float needed = mix(min(max(16.0 * lines - 4.0, 12.0) * unit, 28.0 * pixel), 6.0 * unit, own.deepness * own.deepness);
    Run run = walk(own, needed, (isSilhouette ? 3.0 : 7.0) * unit, own.evidence > 0.0 && inner + own.deepness > 0.0);
    float sure = max(smoothstep(0.2, 0.95, run.evidence), own.evidence * own.deepness);
    float deepness = max(run.deepness, own.deepness * own.deepness);
    float weight = sure * smoothstep(0.45 * needed, needed, run.extent);

    float enough = min(5.0 * radius, 9.0 * pixel);
    vec2 inward = vec2(-run.tangent.y, run.tangent.x);
    float room = thickness(own, inward, enough, weight * deepness > 0.0) / enough;
    weight *= mix(inner, max(room, 0.45), deepness * deepness);

    // One stair of a slanted step has a normal along an axis, which would lead the next pass off the line.
    if ((!isSilhouette && own.normal.x * own.normal.y == 0.0) || abs(dot(normalize(own.normal), inward)) < 0.5)
        own.normal = -inward / (abs(inward.x) + abs(inward.y));
    own.evidence = s3dPackPair(vec2(max(own.evidence, sure), weight));
    fragColor = s3dPackEdge(own);
}
