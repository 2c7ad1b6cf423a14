/* folders.h: lists what a folder holds. */
#pragma once

typedef void FolderVisitor(void *context, const char *name);

/* Visits the name of each file and folder in it, in no set order. `folder` ends in a slash, or is
 * "" for the current one. One that cannot be read holds nothing. */
void folders_list(const char *folder, FolderVisitor *visit, void *context);
