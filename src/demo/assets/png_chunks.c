/* Walks a PNG file's chunks. */
#include "demo/assets/png_chunks.h"

#include "demo/base/memory.h"

#include <ctype.h>
#include <limits.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>
#include <zlib.h>

enum { SIGNATURE_BYTES = 8, PALETTE = 3, BLOCK = 1 << 14 };

static uint32_t number_at(const uint8_t *bytes)
{
    return (uint32_t)bytes[0] << 24 | bytes[1] << 16 | bytes[2] << 8 | bytes[3];
}

bool png_parse_header(const uint8_t *bytes, size_t size, PngHeader *header)
{
    static const int channels_by_type[] = {1, 0, 3, 4, 2, 0, 4};
    struct {
        uint8_t signature[SIGNATURE_BYTES], length[4], name[4], width[4], height[4], bits, type;
    } start;
    if (size < sizeof start)
        return false;
    memcpy(&start, bytes, sizeof start);
    if (memcmp(start.name, "IHDR", 4) != 0 || start.type >= COUNT_OF(channels_by_type) ||
        (number_at(start.width) | number_at(start.height)) > INT_MAX)
        return false;
    *header = (PngHeader){(int)number_at(start.width), (int)number_at(start.height),
                          channels_by_type[start.type], start.type == PALETTE ? 8 : start.bits};
    return header->channels > 0 && start.bits > 0 && 16 % start.bits == 0;
}

bool png_read_header(const char *path, PngHeader *header)
{
    uint8_t start[32];
    FILE *file = fopen(path, "rb");
    if (!file)
        return false;
    size_t count = fread(start, 1, sizeof start, file);
    fclose(file);
    return png_parse_header(start, count, header);
}

/* A name that starts in lower case marks a chunk that the picture can do without. */
static bool is_chunk_sound(FILE *file, const uint8_t name[4], size_t length)
{
    uint8_t block[BLOCK];
    uLong sum = crc32(0, name, 4);
    for (size_t count = 0; length > 0; length -= count) {
        count = fread(block, 1, length < BLOCK ? length : BLOCK, file);
        if (count == 0)
            return false;
        sum = crc32(sum, block, (uInt)count);
    }
    return fread(block, 4, 1, file) == 1 && (islower(name[0]) || number_at(block) == sum);
}

static bool are_chunks_sound(FILE *file)
{

    for (uint8_t start[8]; fread(start, sizeof start, 1, file) == 1;) {
        if (memcmp(start + 4, "IEND", 4) == 0)
            return true;
        if (!is_chunk_sound(file, start + 4, number_at(start)))
            return false;
    }
    return false;
}

bool png_is_sound(const char *path)
{
    FILE *file = fopen(path, "rb");
    if (!file)
        return false;
    bool sound = fseek(file, SIGNATURE_BYTES, SEEK_SET) == 0 && are_chunks_sound(file);
    fclose(file);
    return sound;
}
