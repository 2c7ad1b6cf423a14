/* Folders on Windows. */
#include "demo/platform/folders.h"

#include <stdio.h>
#include <windows.h>

void folders_list(const char *folder, FolderVisitor *visit, void *context)
{
    char pattern[FILENAME_MAX];
    snprintf(pattern, sizeof pattern, "%s*", folder);
    WIN32_FIND_DATAA entry;
    HANDLE listing = FindFirstFileA(pattern, &entry);
    if (listing == INVALID_HANDLE_VALUE)
        return;
    do
        visit(context, entry.cFileName);
    while (FindNextFileA(listing, &entry));
    FindClose(listing);
}
