/* Lists of paths. */
#include "demo/base/file_list.h"

#include <string.h>

void file_list_remove(FileList *files, const char *path)
{
    int kept = 0;
    for (int i = 0; i < files->count; i++)
        if (strcmp(files->list[i], path) != 0)
            files->list[kept++] = files->list[i];
    files->count = kept;
}

bool file_list_add(FileList *files, const char *path, Problem *problem)
{
    file_list_remove(files, path);
    if (files->count == MAX_FILES)
        return FAIL(problem, "%s: is past the limit of %d files; give fewer", path, MAX_FILES);
    files->list[files->count++] = path;
    return true;
}
