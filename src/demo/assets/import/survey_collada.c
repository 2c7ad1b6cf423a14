/* Looks over a COLLADA file: its counts, the links of its nodes, and the indices of its skins. */
#include "demo/assets/import/hierarchy.h"
#include "demo/assets/import/survey.h"

#include <string.h>

enum { NAME_SIZE = 256, MAX_NESTING = 1024 };

typedef struct {
    const char *name, *end; /* just after its opening and closing brackets */
    size_t name_length;
} Tag;

typedef struct {
    const Import *import;
    const char *text;
    size_t file_size;
    Hierarchy hierarchy;
    int holders[MAX_NESTING], depth; /* at each depth, the node that it is within, or -1 */
    NameMap counts;     /* by id: the length of an array or a source, or a geometry's positions */
    NameMap key_arrays; /* by id: where the text of an animation's array starts */
    bool is_in_animations;
    char source[NAME_SIZE], geometry[NAME_SIZE]; /* the ids of the latest of each */
    struct {
        int positions, joints, weights; /* the counts that its indices must fit */
    } skin;
    double triangles, keys;
} Tally;

static bool is_named(Tag tag, const char *name)
{
    return tag.name_length == strlen(name) && memcmp(tag.name, name, tag.name_length) == 0;
}

/* Without the # of a reference. "" if there is none. */
static const char *attribute(Tag tag, const char *key, char value[NAME_SIZE])
{
    *value = '\0';
    for (const char *at = tag.name + tag.name_length; (at += strspn(at, " \t\r\n")) < tag.end;) {
        const char *quote = at + strcspn(at, "\"'>"), *start = quote + (*quote != '\0');
        if (start >= tag.end)
            break;
        size_t length = strcspn(start, *quote == '"' ? "\"" : "'");
        if (strcspn(at, "= ") == strlen(key) && strncmp(at, key, strlen(key)) == 0) {
            size_t skipped = *start == '#';
            strncat(value, start + skipped, length < NAME_SIZE ? length - skipped : NAME_SIZE - 1);
            break;
        }
        at = start + length + (start[length] != '\0');
    }
    return value;
}

static double number(Tag tag, const char *key, double otherwise)
{
    char text[NAME_SIZE];
    return *attribute(tag, key, text) ? (double)strtoull(text, NULL, 10) : otherwise;
}

static int count_of_source(const Tally *tally, Tag tag)
{
    char id[NAME_SIZE];
    return name_map_find(&tally->counts, attribute(tag, "source", id));
}

static bool has_semantic(Tag tag, const char *semantic)
{
    char text[NAME_SIZE];
    return is_named(tag, "input") && strcmp(attribute(tag, "semantic", text), semantic) == 0;
}

static void note_node(Tally *tally, Tag tag)
{
    bool is_instance = is_named(tag, "instance_node");
    if (!is_instance && !is_named(tag, "node") && !is_named(tag, "visual_scene"))
        return;
    char id[NAME_SIZE];
    int *holder = &tally->holders[tally->depth];
    int node = hierarchy_node(&tally->hierarchy, attribute(tag, is_instance ? "url" : "id", id));
    /* Some exporters give a node the id of its parent. */
    if (*holder >= 0 && (is_instance || node != *holder))
        hierarchy_link(&tally->hierarchy, *holder, node);
    *holder = node;
}

static bool is_array(Tag tag)
{
    return tag.name_length > 6 && memcmp(tag.name + tag.name_length - 6, "_array", 6) == 0;
}

/* The first pass, which gathers what the second refers to. */
static bool note_tag(Tally *tally, Tag tag)
{
    char id[NAME_SIZE];
    if (is_named(tag, "param") || (tag.name[tag.name_length] == '>' && !is_named(tag, "node")))
        return true; /* as most are */
    double count = number(tag, "count", 0);
    if (is_named(tag, "triangles") || is_named(tag, "polylist") || is_named(tag, "polygons"))
        tally->triangles += count;
    if (!import_check(tally->import, LIMIT_TRIANGLES, tally->triangles))
        return false;
    if (count > (double)tally->file_size || number(tag, "offset", 0) > (double)tally->file_size)
        return DAMAGED(tally->import, "a list is longer than the file");
    if (is_named(tag, "source") || is_named(tag, "geometry"))
        attribute(tag, "id", is_named(tag, "source") ? tally->source : tally->geometry);
    else if (is_named(tag, "accessor"))
        name_map_set(&tally->counts, tally->source, (int)count);
    else if (is_array(tag))
        name_map_set(&tally->counts, attribute(tag, "id", id), (int)count);
    else if (has_semantic(tag, "POSITION"))
        name_map_set(&tally->counts, tally->geometry, count_of_source(tally, tag));
    note_node(tally, tag);
    return true;
}

static bool check_accessor(const Tally *tally, Tag tag)
{
    double needed = number(tag, "offset", 0) + number(tag, "count", 0) * number(tag, "stride", 1);
    int length = count_of_source(tally, tag);
    return length < 0 || needed <= length ||
           DAMAGED(tally->import, "an accessor does not fit its array");
}

static bool check_influences(const Tally *tally, const char *at)
{
    char *end = NULL;
    for (int i = 0;; i++, at = end) {
        long index = strtol(at, &end, 10);
        if (end == at)
            break;
        if (index < 0 || index >= (i % 2 == 0 ? tally->skin.joints : tally->skin.weights))
            return DAMAGED(tally->import, "a vertex has a joint or a weight that its skin lacks");
    }
    return true;
}

/* There are no more influences than characters to write them in. */
static bool check_influence_counts(const Tally *tally, const char *at)
{
    double total = 0;
    for (char *end = NULL; total += (double)strtoull(at, &end, 10), end != at;)
        at = end;
    return total <= (double)tally->file_size ||
           DAMAGED(tally->import, "a list is longer than the file");
}

/* Assimp never gets past anything else in a list of indices. */
static bool holds_only_indices(Tag tag)
{
    const char *end = tag.end + strspn(tag.end, "0123456789- \t\r\n");
    return tag.end[-2] == '/' || *end == '<';
}

/* An id may be used again. Assimp reads a mesh from the latest array of that id, as it should, but
 * gives every clip the last in the file. */
static bool check_array(Tally *tally, Tag tag)
{
    char id[NAME_SIZE];
    name_map_set(&tally->counts, attribute(tag, "id", id), (int)number(tag, "count", 0));
    if (!tally->is_in_animations || tally->import->baking)
        return true;
    int earlier = name_map_find(&tally->key_arrays, id);
    name_map_set(&tally->key_arrays, id, (int)(tag.end - tally->text));
    return earlier < 0 || strncmp(tally->text + earlier, tag.end, strcspn(tag.end, "<") + 1) == 0 ||
           DAMAGED(tally->import, "two clips have different keys with the id \"%.100s\"", id);
}

static bool check_tag(Tally *tally, Tag tag)
{
    if (strncmp(tag.name, "library_", strlen("library_")) == 0)
        tally->is_in_animations = is_named(tag, "library_animations");
    if (is_array(tag))
        return check_array(tally, tag);
    if ((is_named(tag, "p") || is_named(tag, "v") || is_named(tag, "vcount")) &&
        !holds_only_indices(tag))
        return DAMAGED(tally->import, "a list of indices has something else in it");
    if (is_named(tag, "accessor"))
        return check_accessor(tally, tag);
    if (is_named(tag, "v"))
        return check_influences(tally, tag.end);
    if (is_named(tag, "vcount") && tally->skin.weights != 0)
        return check_influence_counts(tally, tag.end);
    if (is_named(tag, "vertex_weights") && number(tag, "count", 0) < tally->skin.positions)
        return DAMAGED(tally->import, "a skin has fewer vertices than its mesh");
    if (is_named(tag, "skin"))
        tally->skin.positions = count_of_source(tally, tag);
    else if (has_semantic(tag, "JOINT"))
        tally->skin.joints = count_of_source(tally, tag);
    else if (has_semantic(tag, "WEIGHT"))
        tally->skin.weights = count_of_source(tally, tag);
    else if (has_semantic(tag, "INPUT"))
        tally->keys += count_of_source(tally, tag);
    return import_check(tally->import, LIMIT_KEYS, tally->keys);
}

/* Just past the end of a tag, a comment or the like; NULL if it has none. */
static const char *end_of(const char *start)
{
    const char *closer = strncmp(start, "<!--", 4) == 0 ? "-->" : ">";
    closer = strncmp(start, "<![CDATA[", 9) == 0 ? "]]>" : closer;
    const char *end = strstr(start, closer);
    return end ? end + strlen(closer) : NULL;
}

static bool walk(Tally *tally, bool (*visit)(Tally *, Tag))
{
    tally->holders[0] = -1;
    for (const char *at = tally->text, *end = NULL; (at = strchr(at, '<')) && (end = end_of(at));
         at = end) {
        if (at[1] == '/' && --tally->depth == 0)
            return true;
        if (strchr("/!?", at[1]))
            continue;
        if (tally->depth < 0 || tally->depth + 1 == MAX_NESTING)
            break;
        tally->depth++;
        tally->holders[tally->depth] = tally->holders[tally->depth - 1];
        if (!visit(tally, (Tag){at + 1, end, strcspn(at + 1, " \t\r\n/>")}))
            return false;
        tally->depth -= end[-2] == '/';
    }
    return DAMAGED(tally->import, "its XML breaks off, is nested too deep, or is not UTF-8");
}

bool survey_collada(const Import *import, Bytes bytes)
{
    Tally tally = {.import = import, .text = (const char *)bytes.data, .file_size = bytes.size};
    bool sound = walk(&tally, note_tag) && walk(&tally, check_tag) &&
                 hierarchy_check(&tally.hierarchy, import);
    hierarchy_free(&tally.hierarchy);
    name_map_free(&tally.counts);
    name_map_free(&tally.key_arrays);
    return sound;
}
