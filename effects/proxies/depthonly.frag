// Puts a mesh into the depth texture, and nowhere else.
void MAIN()
{
#if !QSSG_ENABLE_DEPTH_PASS
    discard;
#endif
}
