/* fbx_tally.h: what the records of an FBX file add up to, whether they came as text or binary. */
#pragma once

#include "demo/assets/import/hierarchy.h"

#include <string.h>

typedef struct Span {
    const char *start;
    size_t length;
} Span;

/* What matters of a record's properties. */
typedef struct FbxRecord {
    Span name, label; /* the label is its first string */
    uint64_t ids[2];
    int id_count;
    double array_length;
    double greatest; /* of the array's magnitudes, if fbx_wants_greatest */
} FbxRecord;

typedef struct FbxObject FbxObject;

/* Set `import`, and leave the rest zero. */
typedef struct FbxTally {
    const Import *import;
    Hierarchy hierarchy;
    NameMap indices; /* of the objects, by id */
    FbxObject *objects;
    int object_count, object_capacity;
    struct {
        int child, parent;
    } * ties; /* from a cluster to its skin, or from a skin to its mesh */
    int tie_count, tie_capacity;
    double corners, keys, array_bytes, greatest_key;
} FbxTally;

static inline bool fbx_is_named(const FbxRecord *record, const char *name)
{
    return record->name.length == strlen(name) &&
           memcmp(record->name.start, name, strlen(name)) == 0;
}

static inline bool fbx_wants_greatest(const FbxRecord *record)
{
    return fbx_is_named(record, "Indexes") || fbx_is_named(record, "KeyValueFloat");
}

void fbx_tally_add(FbxTally *tally, const FbxRecord *record);
bool fbx_tally_check(FbxTally *tally);
void fbx_tally_free(FbxTally *tally);
