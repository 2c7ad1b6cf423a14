/* Counts what an OBJ file holds, a block at a time so as to take no memory for it. */
#include "demo/assets/import/survey.h"
#include "demo/base/order.h"

#include <stdlib.h>
#include <string.h>

/* A face that is longer than this has too many corners. */
enum { BLOCK_SIZE = 1 << 19 };

typedef struct {
    int64_t triangles, vertices, groups;
    int most_corners;
} Tally;

static int count_words(const char *at, const char *end)
{
    int count = 0;
    for (; at + 1 < end; at++)
        count += (at[0] <= ' ') & (at[1] > ' ');
    return count;
}

static void tally_line(Tally *tally, const char *line, const char *end)
{
    while (*line == ' ' || *line == '\t')
        line++;
    int corners = *line == 'f' ? count_words(line, end) : 0;
    tally->most_corners = greatest(tally->most_corners, corners);
    tally->triangles += greatest(corners - 2, 0);
    tally->vertices += *line == 'v' && line[1] <= ' ';
    tally->groups += *line == 'o' || *line == 'g';
}

/* Returns how many bytes it took, which leaves a line that is cut off to the next block. */
static size_t tally_block(Tally *tally, const char *block, size_t size)
{
    const char *line = block, *end = NULL;
    for (; (end = line + strcspn(line, "\r\n")) < block + size; line = end + 1)
        tally_line(tally, line, end);
    if (line > block)
        return line - block;
    tally_line(tally, block, block + size);
    return size;
}

bool survey_obj(const Import *import, FILE *file, size_t size)
{
    Tally tally = {0};
    for (size_t at = 0; at < size;) {
        size_t length = size - at < BLOCK_SIZE ? size - at : BLOCK_SIZE;
        char *block = survey_read(import, file, at, length);
        if (!block)
            return false;
        at += tally_block(&tally, block, length);
        free(block);
    }
    return import_check(import, LIMIT_TRIANGLES, (double)tally.triangles) &&
           import_check(import, LIMIT_VERTICES, (double)tally.vertices) &&
           import_check(import, LIMIT_CORNERS, tally.most_corners) &&
           import_check(import, LIMIT_NODES, (double)tally.groups);
}
