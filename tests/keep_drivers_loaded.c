/* Linked into the sanitized program. Once the graphics driver is unloaded, all that its globals
 * pointed to would be reported as leaked. */
int dlclose(void *library);

int dlclose(void *library)
{
    (void)library;
    return 0;
}
