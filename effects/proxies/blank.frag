// For a submesh that a proxy leaves out.
void MAIN()
{
    discard;
}
