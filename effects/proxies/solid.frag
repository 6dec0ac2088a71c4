// An opaque caster. casters.frag explains the channels.
VARYING vec4 uvs;
VARYING float vertexAlpha;
VARYING float handedness;

void MAIN()
{
}

void POST_PROCESS()
{
    float z = FRAGCOORD.z;
    bool facing = gl_FrontFacing == (handedness >= 0.0);
    // Of the faces that are turned to a light, the last one wins.
    gl_FragDepth = keepsLast ? (facing ? 0.0 : 0.45) + 0.45 * (1.0 - z) : 0.9 * z;
    // On an edge between two casters, multisampling must not make up a depth between theirs.
    float depth = z * nearness / (1.0 - z * (1.0 - nearness));
    float weight = exp2(-2.0 - 8.0 * (keepsLast ? 1.0 - depth : depth));
    COLOR_SUM = vec4(-weight * depth, -weight, 0.0, 1.0);
}
