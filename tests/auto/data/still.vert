void MAIN()
{
}
