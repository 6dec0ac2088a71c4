// Reads the edges (ink.glsl) around the texel that a pass is writing. Call findTexel() first.
ivec4 ends;
ivec2 texel;

void findTexel()
{
    ends = sourceTexels();
    texel = ivec2((position * sourceMap.xy + sourceMap.zw) * vec2(textureSize(source, 0)));
}

// Returns the edge in the texel that holds a place. The place and the edge's offset count from this texel's middle.
S3dEdge edgeAt(vec2 place)
{
    // An edge between two texels belongs to the left or the upper one.
    vec2 away = floor(place + 0.32);
    ivec2 other = texel + ivec2(away);
    ivec2 within = clamp(other, ends.xy, ends.zw);
    S3dEdge edge = s3dUnpackEdge(texelFetch(source, within, 0));
    edge.offset += away;
    edge.evidence = other == within ? edge.evidence : 0.0;
    return edge;
}
