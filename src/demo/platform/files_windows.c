/* Files on Windows. */
#include "demo/platform/files.h"

#include <stdio.h>
#include <string.h>
#include <windows.h>

static uint64_t joined(DWORD high, DWORD low)
{
    return (uint64_t)high << 32 | low;
}

/* With no access asked for, this is in nobody's way. */
static HANDLE open_to_ask(const char *path)
{
    return CreateFileA(path, 0, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, NULL,
                       OPEN_EXISTING, 0, NULL);
}

FileStamp files_stamp(const char *path)
{
    HANDLE file = open_to_ask(path);
    if (file == INVALID_HANDLE_VALUE) {
        DWORD cause = GetLastError(), attributes = GetFileAttributesA(path);
        if (attributes != INVALID_FILE_ATTRIBUTES && (attributes & FILE_ATTRIBUTE_DIRECTORY))
            return (FileStamp){.kind = FILE_FOLDER};
        bool absent = cause == ERROR_FILE_NOT_FOUND || cause == ERROR_PATH_NOT_FOUND;
        return (FileStamp){.kind = absent ? FILE_ABSENT : FILE_UNREACHABLE};
    }
    BY_HANDLE_FILE_INFORMATION status = {0};
    bool plain = GetFileType(file) == FILE_TYPE_DISK && GetFileInformationByHandle(file, &status);
    CloseHandle(file);
    return (FileStamp){
        .kind = plain ? FILE_PLAIN : FILE_SPECIAL,
        .size = joined(status.nFileSizeHigh, status.nFileSizeLow),
        .identity = joined(status.nFileIndexHigh, status.nFileIndexLow),
        .written =
            joined(status.ftLastWriteTime.dwHighDateTime, status.ftLastWriteTime.dwLowDateTime),
    };
}

static bool find_real_path(const char *path, char real[FILENAME_MAX])
{
    HANDLE file = open_to_ask(path);
    if (file == INVALID_HANDLE_VALUE)
        return snprintf(real, FILENAME_MAX, "%s", path) < FILENAME_MAX;
    DWORD length = GetFinalPathNameByHandleA(file, real, FILENAME_MAX, 0);
    CloseHandle(file);
    return length > 0 && length < FILENAME_MAX;
}

/* One that cannot be made shows when the file is written. */
static void make_folders(char *path)
{
    for (char *slash = strpbrk(path + 1, "/\\"); slash; slash = strpbrk(slash + 1, "/\\")) {
        *slash = '\0';
        CreateDirectoryA(path, NULL);
        *slash = '\\';
    }
}

static bool write_draft(const char *draft, const char *text)
{
    HANDLE file = CreateFileA(draft, GENERIC_WRITE, 0, NULL, CREATE_ALWAYS, 0, NULL);
    if (file == INVALID_HANDLE_VALUE)
        return false;
    DWORD length = (DWORD)strlen(text), written = 0;
    bool done = WriteFile(file, text, length, &written, NULL) && written == length &&
                FlushFileBuffers(file);
    CloseHandle(file);
    return done;
}

bool files_replace(const char *path, const char *text, Problem *problem)
{
    char real[FILENAME_MAX], draft[FILENAME_MAX + 32];
    if (!find_real_path(path, real))
        return FAIL(problem, "%s: cannot be written: its path is too long; move it", path);
    make_folders(real);
    snprintf(draft, sizeof draft, "%s.%lu.tmp", real, GetCurrentProcessId());
    /* The new file takes its permissions from the folder. */
    if (write_draft(draft, text) &&
        MoveFileExA(draft, real, MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH))
        return true;
    DWORD cause = GetLastError();
    DeleteFileA(draft);
    return FAIL(problem, "%s: cannot be written: error %lu; check its permissions and the disk",
                path, cause);
}
