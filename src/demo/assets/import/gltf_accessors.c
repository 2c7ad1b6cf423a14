/* Reads a glTF accessor of any layout as plain floats. */
#include "demo/assets/import/gltf.h"
#include "demo/base/memory.h"

#include <string.h>

enum { BYTE = 5120, UNSIGNED_BYTE, SHORT, UNSIGNED_SHORT, UNSIGNED_INT = 5125, FLOAT };

typedef struct {
    int type, width;
    bool is_normalised;
} Layout;

static int size_of(int type)
{
    static const int sizes[] = {1, 1, 2, 2, 0, 4, 4};
    return type >= BYTE && type <= FLOAT ? sizes[type - BYTE] : 0;
}

static int width_of(const Value *type)
{
    static const struct {
        const char *name;
        int width;
    } types[] = {{"SCALAR", 1}, {"VEC3", 3}, {"VEC4", 4}, {"VEC2", 2}, {"MAT4", 16}};
    for (int i = 0; i < COUNT_OF(types); i++)
        if (value_is(type, types[i].name))
            return types[i].width;
    return 0;
}

static float read_number(const unsigned char *at, int type)
{
    union {
        int16_t signed_short;
        uint16_t unsigned_short;
        uint32_t unsigned_int;
        float real;
    } number;
    if (type <= UNSIGNED_BYTE)
        return type == BYTE ? (float)(int8_t)*at : (float)*at;
    if (type <= UNSIGNED_SHORT) {
        memcpy(&number, at, sizeof(int16_t));
        return type == SHORT ? (float)number.signed_short : (float)number.unsigned_short;
    }
    memcpy(&number, at, sizeof number);
    return type == FLOAT ? number.real : (float)number.unsigned_int;
}

static void convert(const unsigned char *from, size_t stride, Layout layout, int count, float *to)
{
    size_t size = size_of(layout.type), total = (size_t)count * layout.width;
    if (layout.type == FLOAT && stride == size * layout.width) {
        memcpy(to, from, total * size);
        return;
    }
    float *out = to;
    for (int i = 0; i < count; i++)
        for (int part = 0; part < layout.width; part++)
            *out++ = read_number(from + i * stride + part * size, layout.type);

    static const float greatest[] = {INT8_MAX, UINT8_MAX, INT16_MAX, UINT16_MAX};
    if (layout.is_normalised && layout.type <= UNSIGNED_SHORT)
        for (size_t i = 0; i < total; i++)
            to[i] = glm_max(to[i] / greatest[layout.type - BYTE], -1);
}

/* `holder` has a bufferView and a byteOffset. Takes no memory unless the data is really there. */
static bool read_elements(Gltf *gltf, const Value *holder, Layout layout, int count, float **values)
{
    const Value *view = gltf_need(gltf, BUFFER_VIEWS, value_member(holder, "bufferView"));
    Bytes bytes = {0};
    if (!gltf_view(gltf, view, &bytes))
        return false;
    int size = size_of(layout.type) * layout.width;
    int offset = value_index(value_member(holder, "byteOffset"), 0);
    int stride = value_index(value_member(view, "byteStride"), 0);
    stride = stride == 0 ? size : stride;
    if (size == 0 || offset < 0 || stride < size ||
        offset + (count - 1.0) * stride + size > (double)bytes.size)
        return DAMAGED(gltf->import, "an accessor does not fit its buffer view");
    *values = allocated(malloc(sizeof(float) * count * layout.width + 1));
    convert(bytes.data + offset, stride, layout, count, *values);
    return true;
}

static bool apply_sparse(Gltf *gltf, const Value *accessor, Layout layout, Numbers *numbers)
{
    const Value *sparse = value_member(accessor, "sparse");
    if (!sparse)
        return true;
    int count = value_index(value_member(sparse, "count"), -1);
    if (count < 0 || count > numbers->count)
        return DAMAGED(gltf->import, "a sparse accessor has more changes than elements");
    const Value *where = value_member(sparse, "indices");
    Layout of_indices = {value_index(value_member(where, "componentType"), 0), 1, false};
    float *indices = NULL, *values = NULL;
    bool read = read_elements(gltf, where, of_indices, count, &indices) &&
                read_elements(gltf, value_member(sparse, "values"), layout, count, &values);
    for (size_t i = 0, width = layout.width; read && i < (size_t)count; i++) {
        read = (indices[i] >= 0 && indices[i] < (float)numbers->count) ||
               DAMAGED(gltf->import, "a sparse accessor changes an element that it lacks");
        if (read)
            memcpy(numbers->values + (size_t)indices[i] * width, values + i * width,
                   width * sizeof(float));
    }
    free(indices);
    free(values);
    return read;
}

double gltf_count(const Gltf *gltf, const Value *index)
{
    const Value *count = value_member(gltf_find(gltf, ACCESSORS, index), "count");
    return floor(fmax(value_number(count, 0), 0));
}

bool gltf_read(Gltf *gltf, const Value *index, int count, int width, Numbers *numbers)
{
    *numbers = (Numbers){0};
    const Value *accessor = gltf_need(gltf, ACCESSORS, index);
    if (!accessor)
        return false;
    Layout layout = {value_index(value_member(accessor, "componentType"), 0),
                     width_of(value_member(accessor, "type")),
                     value_is_true(value_member(accessor, "normalized"))};
    if (layout.width < width || (layout.width > 4 && width <= 4) || gltf_count(gltf, index) < count)
        return DAMAGED(gltf->import, "accessor %d is of the wrong type or too short for its use",
                       value_index(index, 0));
    *numbers = (Numbers){NULL, count, layout.width};
    if (!value_member(accessor, "bufferView"))
        numbers->values = allocate((size_t)count * layout.width, sizeof(float));
    else if (!read_elements(gltf, accessor, layout, count, &numbers->values))
        return false;
    return apply_sparse(gltf, accessor, layout, numbers);
}
