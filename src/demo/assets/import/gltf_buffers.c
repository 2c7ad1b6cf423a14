/* Reads a glTF file's buffers, from within it or from beside it. */
#include "demo/assets/file.h"
#include "demo/assets/import/gltf.h"
#include "demo/base/memory.h"

#include <string.h>

static Bytes decode_base64(const char *uri, size_t length)
{
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    enum { NO_DIGIT = 64 };
    uint8_t values[256];
    memset(values, NO_DIGIT, sizeof values);
    for (int i = 0; i < NO_DIGIT; i++)
        values[(int)digits[i]] = (uint8_t)i;

    const char *end = uri + length, *comma = memchr(uri, ',', length);
    unsigned char *bytes = allocated(malloc(length)), *out = bytes;
    uint32_t group = 0;
    int held = 0;
    /* What is not a digit is padding, or a line break. */
    for (const char *c = comma ? comma : end; c < end; c++) {
        uint8_t value = values[(unsigned char)*c];
        if (value == NO_DIGIT)
            continue;
        group = group << 6 | value;
        if (++held == 4) {
            *out++ = (uint8_t)(group >> 16);
            *out++ = (uint8_t)(group >> 8);
            *out++ = (uint8_t)group;
            held = 0;
        }
    }
    for (int bits = 6 * held - 8; bits >= 0; bits -= 8)
        *out++ = (uint8_t)(group >> bits);
    return (Bytes){bytes, out - bytes};
}

Bytes gltf_decode_uri(const Value *uri)
{
    if (!memchr(uri->text, '\\', uri->length))
        return decode_base64(uri->text, uri->length);
    /* Some JSON writers escape every plus, slash or equals sign. */
    char *text = value_text(uri);
    Bytes bytes = decode_base64(text, strlen(text));
    free(text);
    return bytes;
}

static bool read_side_file(Gltf *gltf, const char *name, size_t size, Bytes *bytes)
{
    Import *import = gltf->import;
    char path[FILENAME_MAX];
    FILE *file = NULL;
    if (!side_files_find(&import->side_files, name, path))
        return FAIL(import->problem, "its buffer \"%.300s\" is missing; put it beside the model",
                    name);
    if (!file_open(path, &file, import->problem))
        return false;
    *bytes = (Bytes){file_size(file) < size ? NULL : file_read_part(file, 0, size), size};
    fclose(file);
    return bytes->data || DAMAGED(import, "its buffer \"%.200s\" is cut short", name);
}

static bool read_buffer(Gltf *gltf, const Value *buffer, Bytes *bytes)
{
    const Value *uri = value_member(buffer, "uri");
    double declared = fmax(value_number(value_member(buffer, "byteLength"), 0), 0);
    if (!import_check_bytes(gltf->import, gltf->bytes_read += declared))
        return false;
    size_t size = (size_t)declared;
    if (!uri) {
        *bytes = (Bytes){gltf_read_part(gltf, gltf->binary_start, size), size};
        return bytes->data || DAMAGED(gltf->import, "its binary data is missing or cut short");
    }
    if (value_starts_with(uri, "data:")) {
        *bytes = gltf_decode_uri(uri);
        return true;
    }
    char *name = value_text(uri);
    bool read = read_side_file(gltf, name, size, bytes);
    free(name);
    return read;
}

bool gltf_view(Gltf *gltf, const Value *view, Bytes *bytes)
{
    const Value *index = value_member(view, "buffer");
    const Value *source = view ? gltf_need(gltf, BUFFERS, index) : NULL;
    if (!source)
        return false;
    Bytes *buffer = &gltf->buffers[value_index(index, 0)];
    if (!buffer->data && !read_buffer(gltf, source, buffer))
        return false;
    int offset = value_index(value_member(view, "byteOffset"), 0);
    int size = value_index(value_member(view, "byteLength"), -1);
    if (offset < 0 || size < 0 || (size_t)offset + size > buffer->size)
        return DAMAGED(gltf->import, "a buffer view lies outside its buffer");
    *bytes = (Bytes){buffer->data + offset, size};
    return true;
}
