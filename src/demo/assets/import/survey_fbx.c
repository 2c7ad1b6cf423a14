/* Walks the records of an FBX file, binary or text, and tallies them. */
#include "demo/assets/import/fbx_tally.h"
#include "demo/assets/import/survey.h"
#include "demo/base/memory.h"

#include <ctype.h>
#include <stb_image.h>

enum { MAX_NESTING = 64, MOST_DEFLATION = 1040 };

typedef struct {
    Bytes bytes;
    size_t at;
    bool is_broken;
} Cursor;

static void skip(Cursor *cursor, uint64_t size)
{
    cursor->is_broken |= size > cursor->bytes.size - cursor->at;
    cursor->at = cursor->is_broken ? cursor->bytes.size : cursor->at + size;
}

static uint64_t take(Cursor *cursor, size_t size)
{
    uint64_t number = 0;
    skip(cursor, size);
    for (size_t i = 1; i <= size && !cursor->is_broken; i++)
        number = number << 8 | cursor->bytes.data[cursor->at - i];
    return number;
}

static size_t size_of_type(int type)
{
    static const char types[] = "BCYIFDL", sizes[] = {1, 1, 2, 4, 4, 8, 8};
    const char *found = type ? strchr(types, toupper(type)) : NULL;
    return found ? sizes[found - types] : 0;
}

static Span take_span(Cursor *cursor, uint64_t size)
{
    const char *start = (const char *)cursor->bytes.data + cursor->at;
    skip(cursor, size);
    return (Span){start, cursor->is_broken ? 0 : size};
}

/* Of floats, or of indices, among which a negative one counts as huge. */
static double greatest_of(Span array, int type)
{
    double greatest = 0;
    for (size_t at = 0; at + 4 <= array.length; at += 4) {
        union {
            float real;
            uint32_t index;
        } number;
        memcpy(&number, array.start + at, sizeof number);
        double magnitude = type == 'f' ? fabs((double)number.real) : (double)number.index;
        greatest = magnitude > greatest ? magnitude : greatest;
    }
    return greatest;
}

static double greatest_packed(Span packed, uint64_t size)
{
    char *indices = allocate(size, 1);
    int length = stbi_zlib_decode_buffer(indices, (int)size, packed.start, (int)packed.length);
    double greatest = greatest_of((Span){indices, length > 0 ? length : 0}, 'i');
    free(indices);
    return greatest;
}

static void take_array(Cursor *cursor, int type, FbxTally *tally, FbxRecord *record)
{
    uint64_t length = take(cursor, 4), size = length * size_of_type(type);
    bool is_packed = take(cursor, 4);
    Span stored = take_span(cursor, take(cursor, 4));
    cursor->is_broken |= size > stored.length * (is_packed ? MOST_DEFLATION : 1);
    record->array_length = (double)length;
    tally->array_bytes += (double)size;
    if (cursor->is_broken || !fbx_wants_greatest(record) || length > MODEL_MAX_KEYS)
        return;
    /* Packed keys are most of a file, and their checksum shows any damage. */
    if (!is_packed)
        record->greatest = greatest_of(stored, type);
    else if (type == 'i')
        record->greatest = greatest_packed(stored, size);
}

static void take_property(Cursor *cursor, FbxTally *tally, FbxRecord *record)
{
    int type = (int)take(cursor, 1);
    if (type == 'S' || type == 'R') {
        Span string = take_span(cursor, take(cursor, 4));
        record->label = record->label.start ? record->label : string;
    } else if (size_of_type(type) == 0) {
        cursor->is_broken = true;
    } else if (type == 'L' && record->id_count < 2) {
        record->ids[record->id_count++] = take(cursor, 8);
    } else if (islower(type)) {
        take_array(cursor, type, tally, record);
    } else {
        skip(cursor, size_of_type(type));
    }
}

/* Takes a record but for those within it, and returns where it ends. A list closes with one that
 * ends at 0. */
static uint64_t take_record(Cursor *cursor, size_t word, FbxTally *tally)
{
    uint64_t end = take(cursor, word), count = take(cursor, word);
    skip(cursor, word);
    FbxRecord record = {.name = take_span(cursor, take(cursor, 1))};
    for (uint64_t i = 0; i < count && !cursor->is_broken; i++)
        take_property(cursor, tally, &record);
    if (!cursor->is_broken)
        fbx_tally_add(tally, &record);
    return end;
}

static bool walk_binary(FbxTally *tally, Bytes bytes)
{
    enum { MAGIC_SIZE = 23, FIRST_WIDE_VERSION = 7500 };
    Cursor cursor = {.bytes = bytes};
    skip(&cursor, MAGIC_SIZE);
    size_t word = take(&cursor, 4) >= FIRST_WIDE_VERSION ? 8 : 4;
    uint64_t ends[MAX_NESTING] = {bytes.size};
    for (int depth = 0; !cursor.is_broken;) {
        uint64_t end = take_record(&cursor, word, tally);
        if (cursor.is_broken)
            break;
        if (end == 0 && depth == 0)
            return true;
        if (end == 0)
            cursor.is_broken = cursor.at != ends[depth--];
        else if (end < cursor.at || end > ends[depth] || depth + 1 == MAX_NESTING)
            cursor.is_broken = true;
        else if (end > cursor.at)
            ends[++depth] = end;
    }
    return DAMAGED(tally->import, "it breaks off or goes wrong at byte %zu", cursor.at);
}

/* Assimp goes by the numbers that are there, not by how many there are said to be. */
static void read_text_array(const char *star, FbxRecord *record)
{
    bool is_of_indices = fbx_is_named(record, "Indexes");
    bool is_measured = fbx_wants_greatest(record);
    int count = 0;
    for (const char *at = star + strcspn(star, ":}"); *at == ':' || *at == ','; count++) {
        double number = is_measured ? strtod(at + 1, NULL) : 0;
        record->greatest =
            fmax(record->greatest, number < 0 && is_of_indices ? INFINITY : fabs(number));
        at += 1 + strcspn(at + 1, ",:}");
    }
    record->array_length = strtod(star + 1, NULL) > 0 ? count : 0;
}

/* Reads the record whose name ends at this colon. */
static FbxRecord text_record(const char *start, const char *colon)
{
    FbxRecord record = {.name = {colon, 0}};
    for (; record.name.start > start && isalpha((unsigned char)record.name.start[-1]);
         record.name.length++)
        record.name.start--;
    const char *at = colon + 1 + strspn(colon + 1, " \t\r\n");
    if (*at == '*')
        read_text_array(at, &record);
    if (strncmp(at, "\"OO\"", 4) == 0)
        at += 4;
    while (at += strspn(at, ", \t\r\n"), record.id_count < 2 && isdigit((unsigned char)*at)) {
        record.ids[record.id_count++] = strtoull(at, NULL, 10);
        at += strcspn(at, ",\r\n");
    }
    if (*at == '"')
        record.label = (Span){at + 1, strcspn(at + 1, "\"")};
    return record;
}

/* An embedded image is a list of strings. Assimp frees one twice if it is not all base64. */
static bool is_base64_list(const char *at)
{
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    while (at += strspn(at, ", \t\r\n"), *at == '"') {
        at += 1 + strspn(at + 1, digits);
        size_t padding = strspn(at, "=");
        if (padding > 2 || at[padding] != '"')
            return false;
        at += padding + 1;
    }
    return true;
}

static bool walk_text(FbxTally *tally, Bytes bytes)
{
    const char *start = (const char *)bytes.data, *at = start;
    int depth = 0;
    for (; *(at += strcspn(at, "{}*:;\"")); at += *at != '\0') {
        depth += (*at == '{') - (*at == '}');
        if (depth < 0 || depth > MAX_NESTING)
            break;
        if (*at == '*' && !(fabs(strtod(at + 1, NULL)) < (double)bytes.size))
            break;
        if (*at == ':') {
            FbxRecord record = text_record(start, at);
            if (fbx_is_named(&record, "Content") && !is_base64_list(at + 1))
                return DAMAGED(tally->import, "the embedded image at byte %td is not base64",
                               at - start);
            fbx_tally_add(tally, &record);
        } else if (*at == ';' || *at == '"') {
            at += 1 + strcspn(at + 1, *at == ';' ? "\r\n" : "\"");
        }
    }
    return (depth == 0 && !*at) ||
           DAMAGED(tally->import, "it breaks off or goes wrong at byte %td", at - start);
}

bool survey_fbx(const Import *import, Bytes bytes)
{
    static const char magic[] = "Kaydara FBX Binary";
    bool is_binary = strncmp((const char *)bytes.data, magic, strlen(magic)) == 0;
    FbxTally tally = {.import = import};
    bool sound = (is_binary ? walk_binary : walk_text)(&tally, bytes) && fbx_tally_check(&tally);
    fbx_tally_free(&tally);
    return sound;
}
