// A model that catches no cast shadow: it has depth, so it hides those behind it, but no alpha.
void MAIN()
{
    FRAGCOLOR = vec4(0.0);
}
