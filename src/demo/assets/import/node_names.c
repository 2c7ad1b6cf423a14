/* Finds nodes by name, within a file and between two. */
#include "demo/assets/import/node_names.h"

#include "demo/base/memory.h"

#include <ctype.h>
#include <string.h>

enum { KEY_SIZE = 256 };

/* From the strictest way of reading a name to the loosest. */
typedef enum { EXACT, PLAIN, MODEL_UNNUMBERED, SOURCE_UNNUMBERED, READINGS } Reading;

static const char *past_word(const char *key, const char *word)
{
    size_t length = strlen(word);
    if (strncmp(key, word, length) != 0)
        return key;
    length += strspn(key + length, "0123456789");
    return key[length] ? key + length : key;
}

/* Sketchfab numbers every node, as in Hips_01. */
static const char *number_suffix(const char *name)
{
    const char *bar = strrchr(name, '_');
    return bar && !bar[1 + strspn(bar + 1, "0123456789")] ? bar : NULL;
}

static const char *plain_name(const char *name, bool unnumbered, char key[KEY_SIZE])
{
    const char *end = unnumbered ? number_suffix(name) : NULL;
    int length = 0;
    for (const char *c = name; *c && c != end && length < KEY_SIZE - 1; c++) {
        if (*c == ':' || *c == '|')
            length = 0;
        else if (!strchr(" ._-", *c))
            key[length++] = (char)tolower((unsigned char)*c);
    }
    key[length] = '\0';
    return past_word(past_word(key, "armature"), "mixamorig");
}

static NameMap index_names(const Model *model, bool plain, bool unnumbered)
{
    NameMap map = {0};
    for (int i = 0; i < model->node_count; i++) {
        char key[KEY_SIZE];
        const Node *node = &model->nodes[i];
        const char *name = plain ? plain_name(node->name, unnumbered, key) : node->name;
        int other = name_map_find(&map, name);
        if (*name && (other < 0 || (model->nodes[other].has_mesh && !node->has_mesh)))
            name_map_set(&map, name, i);
    }
    return map;
}

NameMap node_names_index(const Model *model)
{
    return index_names(model, false, false);
}

int *node_names_match(const Model *model, const Model *source)
{
    int *matches = allocate(source->node_count, sizeof *matches);
    bool *taken = allocate(model->node_count, sizeof *taken);
    for (int i = 0; i < source->node_count; i++)
        matches[i] = -1;
    for (Reading reading = 0; reading < READINGS; reading++) {
        NameMap theirs = index_names(source, reading != EXACT, reading == SOURCE_UNNUMBERED);
        NameMap ours = index_names(model, reading != EXACT, reading == MODEL_UNNUMBERED);
        const char *name = NULL;
        json_t *index = NULL;
        json_object_foreach (theirs.table, name, index) {
            int *match = &matches[json_integer_value(index)], node = name_map_find(&ours, name);
            if (*match < 0 && node >= 0 && !taken[node]) {
                *match = node;
                taken[node] = true;
            }
        }
        name_map_free(&theirs);
        name_map_free(&ours);
    }
    free(taken);
    return matches;
}
