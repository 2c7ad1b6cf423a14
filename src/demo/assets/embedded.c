/* Looks up a file that is built into the program. */
#include "demo/assets/embedded.h"

#include <assert.h>
#include <string.h>

Bytes embedded_file(const char *name)
{
    const EmbeddedFile *file = embedded_files;
    while (file->name && strcmp(file->name, name) != 0)
        file++;
    assert(file->name);
    return file->bytes;
}
