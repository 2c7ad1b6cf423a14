/* Folders on Linux, macOS and their kin. */
#include "demo/platform/folders.h"

#include <dirent.h>
#include <stddef.h>

void folders_list(const char *folder, FolderVisitor *visit, void *context)
{
    DIR *listing = opendir(*folder ? folder : ".");
    if (!listing)
        return;
    for (const struct dirent *entry = NULL; (entry = readdir(listing));)
        visit(context, entry->d_name);
    closedir(listing);
}
