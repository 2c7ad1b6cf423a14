/* name_map.h: a hash table from names to indices, for which a jansson object serves. */
#pragma once

#include <jansson.h>

/* All zeroes is an empty one. */
typedef struct NameMap {
    json_t *table;
} NameMap;

/* Returns -1 if there is none. */
static inline int name_map_find(const NameMap *map, const char *name)
{
    const json_t *index = json_object_get(map->table, name);
    return index ? (int)json_integer_value(index) : -1;
}

static inline void name_map_set(NameMap *map, const char *name, int index)
{
    if (!map->table)
        map->table = json_object();
    json_object_set_new_nocheck(map->table, name, json_integer(index));
}

static inline void name_map_free(NameMap *map)
{
    json_decref(map->table);
    map->table = NULL;
}
