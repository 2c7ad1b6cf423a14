/* png_chunks.h: what stb_image does not tell about a PNG file. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct PngHeader {
    int columns, rows;
    int channels, bits; /* a palette's colours have four channels of 8 bits */
} PngHeader;

bool png_read_header(const char *path, PngHeader *header);
bool png_parse_header(const uint8_t *bytes, size_t size, PngHeader *header);

/* Whether every chunk that the picture depends on is whole, and matches its checksum. */
bool png_is_sound(const char *path);
