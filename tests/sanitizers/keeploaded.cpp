// Linked into each program of a sanitized build. LeakSanitizer reports at exit, and can name a driver's own leaks, for
// lsan.supp to match, only if the driver is still loaded.
extern "C" int dlclose(void * /*library*/)
{
    return 0;
}
