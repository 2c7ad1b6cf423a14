/* Finds feet, and follows them up to the hips. */
#include "demo/animation/legs.h"

#include "demo/base/memory.h"

enum { MOST_TIPS = 40, LONGEST_LIMB = 32 };

typedef struct {
    const Model *model;
    const Pose *pose;
    const Flesh *flesh;
    float height;
    int tips[MOST_TIPS]; /* nodes that may touch the ground, lowest first */
    int tip_count;
    int *loose_shins; /* for each node as a foot, once looked for; else 0, which is no shin */
} Search;

/* The nodes from just below where two limbs part, down to the tip of one. */
typedef struct {
    int nodes[LONGEST_LIMB];
    int count, fork;
    float floor;
} Limb;

int common_ancestor(const Model *model, int a, int b)
{
    while (a != b)
        if (a > b)
            a = model->nodes[a].parent;
        else
            b = model->nodes[b].parent;
    return a;
}

static bool descends(const Search *search, int node, int ancestor)
{
    return common_ancestor(search->model, node, ancestor) == ancestor;
}

static vec3s origin(const Search *search, int node)
{
    return pose_origin(search->pose, node);
}

static vec3s middle(const Search *search, int node)
{
    return lump_middle(search->flesh[node].own);
}

static void add_tip(Search *search, int node)
{
    int at = search->tip_count;
    for (; at > 0 && middle(search, search->tips[at - 1]).y > middle(search, node).y; at--)
        if (at < MOST_TIPS)
            search->tips[at] = search->tips[at - 1];
    if (at < MOST_TIPS)
        search->tips[at] = node;
    search->tip_count += search->tip_count < MOST_TIPS;
}

static bool are_alike(const Search *search, int a, int b)
{
    const Lump *one = &search->flesh[a].own, *other = &search->flesh[b].own;
    int fork = common_ancestor(search->model, a, b);
    return fork != a && fork != b && fork >= 0 && one->vertices <= 2 * other->vertices &&
           other->vertices <= 2 * one->vertices &&
           fabsf(one->low.y - other->low.y) < 0.1f * search->height &&
           level_distance(middle(search, a), middle(search, b)) > 0.02f * search->height;
}

static Limb trace_limb(const Search *search, int tip, int fork)
{
    Limb limb = {.fork = fork, .floor = search->flesh[tip].own.low.y};
    const Node *nodes = search->model->nodes;
    for (int node = tip; node != fork && limb.count < LONGEST_LIMB; node = nodes[node].parent)
        limb.count++;
    for (int i = limb.count - 1, node = tip; i >= 0; i--, node = nodes[node].parent)
        limb.nodes[i] = node;
    return limb;
}

/* A rigid part counts as the flesh of the bone that it hangs on. */
static bool touches_floor(const Search *search, const Limb *limb, int at)
{
    float low = search->flesh[limb->nodes[at]].own.low.y;
    if (at + 2 == limb->count && search->model->nodes[limb->nodes[at + 1]].has_mesh)
        low = fminf(low, limb->floor);
    return low < limb->floor + 0.015f * search->height;
}

/* Its place in the limb: the first node on the floor that is not as high as a knee, if any is. */
static int find_foot(const Search *search, const Limb *limb)
{
    float top = limb->floor;
    for (int i = 0; i < limb->count; i++)
        top = fmaxf(top, origin(search, limb->nodes[i]).y);
    int first = -1;
    for (int i = 0; i < limb->count; i++) {
        if (!touches_floor(search, limb, i))
            continue;
        if (origin(search, limb->nodes[i]).y < amb_lerp(limb->floor, top, 0.4f))
            return i;
        first = first < 0 ? i : first;
    }
    return first < 0 ? limb->count - 1 : first;
}

static bool hangs_down(const Search *search, vec3s top, vec3s bottom, float least_share)
{
    float drop = top.y - bottom.y;
    return drop > 0.01f * search->height && drop > least_share * glms_vec3_distance(top, bottom);
}

/* Its place in the limb, or -1. Some rigs start with a bone from the middle out to the hip. */
static int find_thigh(const Search *search, const Limb *limb, int foot)
{
    for (int i = 0; i < foot; i++) {
        vec3s at = origin(search, limb->nodes[i]);
        if (level_distance(at, origin(search, limb->fork)) > 0.005f * search->height &&
            hangs_down(search, at, origin(search, limb->nodes[i + 1]), 0.5f))
            return i;
    }
    return -1;
}

/* Of the nodes between thigh and foot, some only spread a twist. The knee is nearest halfway. */
static int find_knee(const Search *search, const Limb *limb, int thigh, int foot)
{
    vec3s hip = origin(search, limb->nodes[thigh]), ankle = origin(search, limb->nodes[foot]);
    int knee = -1;
    float best = INFINITY;
    for (int i = thigh + 1; i < foot; i++) {
        vec3s at = origin(search, limb->nodes[i]);
        float longer = fmaxf(glms_vec3_distance(hip, at), glms_vec3_distance(at, ankle));
        if (longer < best) {
            best = longer;
            knee = limb->nodes[i];
        }
    }
    return knee;
}

/* For a foot that is an IK target: the lowest bone over it that hangs from another. */
static int find_loose_shin(const Search *search, int foot)
{
    const Node *nodes = search->model->nodes;
    vec3s ankle = origin(search, foot);
    int shin = -1;
    float nearest = 0.3f * search->height;
    for (int i = 0; i < search->model->node_count; i++) {
        int thigh = nodes[i].parent;
        if (search->flesh[i].branch.vertices == 0 || nodes[i].has_mesh || thigh < 0)
            continue;
        float distance = glms_vec3_distance(lump_middle(search->flesh[i].branch), ankle);
        if (distance < nearest && !descends(search, i, foot) && !descends(search, foot, thigh) &&
            hangs_down(search, origin(search, thigh), origin(search, i), 0.5f) &&
            hangs_down(search, origin(search, i), ankle, 0.5f)) {
            nearest = distance;
            shin = i;
        }
    }
    return shin;
}

static int recall_loose_shin(const Search *search, int foot)
{
    if (search->loose_shins[foot] == 0)
        search->loose_shins[foot] = find_loose_shin(search, foot);
    return search->loose_shins[foot];
}

/* The middle of the underside of a node's flesh, in the node's space. */
static vec3s underside(const Search *search, int node)
{
    vec3s at = lump_middle(search->flesh[node].branch);
    at.y = search->flesh[node].branch.low.y;
    return glms_mat4_mulv3(glms_mat4_inv(search->pose->nodes[node]), at, 1);
}

static Leg follow_leg(const Search *search, int tip, int fork)
{
    Limb limb = trace_limb(search, tip, fork);
    int foot = find_foot(search, &limb), thigh = find_thigh(search, &limb, foot);
    Leg leg = {.thigh = -1, .foot = limb.nodes[foot], .is_loose = thigh < 0};
    leg.shin =
        thigh < 0 ? recall_loose_shin(search, leg.foot) : find_knee(search, &limb, thigh, foot);
    if (thigh >= 0)
        leg.thigh = limb.nodes[thigh];
    else if (leg.shin >= 0)
        leg.thigh = search->model->nodes[leg.shin].parent;
    if (leg.shin < 0) {
        leg.ankle = underside(search, leg.foot);
        leg.shin = leg.thigh < 0 ? -1 : leg.foot;
    }
    return leg;
}

/* From hip to ankle; 0 if it does not stand as a leg does. */
static float standing_length(const Search *search, const Leg *leg)
{
    vec3s hip = origin(search, leg_top(leg)), ankle = leg_ankle(leg, search->pose);
    float length = glms_vec3_distance(hip, ankle);
    if (leg->thigh < 0 && hip.y < amb_lerp(ankle.y, search->flesh[leg->foot].branch.high.y, 0.6f))
        return 0; /* it turns about its middle, as a wheel does */
    return hangs_down(search, hip, ankle, 0.75f) && length > 0.08f * search->height ? length : 0;
}

static Legs pair_up(const Search *search, int a, int b)
{
    if (!are_alike(search, a, b))
        return (Legs){0};
    int fork = common_ancestor(search->model, a, b);
    Leg one = follow_leg(search, a, fork), other = follow_leg(search, b, fork);
    float length = standing_length(search, &one), other_length = standing_length(search, &other);
    if (fabsf(length - other_length) >= 0.25f * fminf(length, other_length) ||
        (one.thigh < 0) != (other.thigh < 0) || descends(search, leg_top(&one), leg_top(&other)) ||
        descends(search, leg_top(&other), leg_top(&one)))
        return (Legs){0};
    return (Legs){.kind = one.thigh < 0 ? LEGS_IN_ONE_PIECE : LEGS_WITH_KNEES, {one, other}, PAIR};
}

/* Of an animal's four feet, the nearest two are side by side. */
static Legs find_partner(const Search *search, int tip)
{
    Legs best = {0};
    float nearest = INFINITY;
    int node = search->tips[tip];
    for (const int *other = search->tips + tip + 1; other < search->tips + search->tip_count;
         other++) {
        float distance = level_distance(origin(search, node), origin(search, *other));
        bool level =
            fabsf(middle(search, node).y - middle(search, *other).y) < 0.1f * search->height;
        Legs legs = level && distance < nearest ? pair_up(search, node, *other) : (Legs){0};
        if (legs.kind != LEGS_NONE && legs.kind >= best.kind) {
            best = legs;
            nearest = distance;
        }
    }
    return best;
}

static Legs find_pair(const Search *search)
{
    Legs legs = {0};
    for (int i = 0; i < search->tip_count && legs.kind == LEGS_NONE; i++)
        legs = find_partner(search, i);
    return legs;
}

/* Keeps the tips that are on the same floor as these legs, and well ahead or behind. */
static void keep_other_tips(Search *search, const Legs *legs)
{
    vec3s one = leg_ankle(&legs->all[0], search->pose);
    vec3s across = glms_vec3_sub(leg_ankle(&legs->all[1], search->pose), one);
    vec3s along = glms_vec3_normalize(glms_vec3_cross(across, GLMS_YUP));
    float floor = search->flesh[legs->all[0].foot].branch.low.y;
    int kept = 0;
    for (int i = 0; i < search->tip_count; i++) {
        int tip = search->tips[i];
        float away = glms_vec3_dot(glms_vec3_sub(middle(search, tip), one), along);
        if (search->flesh[tip].own.low.y < floor + 0.05f * search->height &&
            fabsf(away) > 0.25f * search->height)
            search->tips[kept++] = tip;
    }
    search->tip_count = kept;
}

static void gather_tips(Search *search, float highest, bool with_hands)
{
    search->tip_count = 0;
    for (int i = 0; i < search->model->node_count; i++)
        if (search->flesh[i].own.low.y < highest && (with_hands || !search->flesh[i].held))
            add_tip(search, i);
}

static void add_second_pair(Search *search, Legs *legs, float highest)
{
    gather_tips(search, highest, true); /* hands are what an animal's front paws are called */
    keep_other_tips(search, legs);
    Legs more = find_pair(search);
    for (int i = 0; i < PAIR && more.kind == legs->kind; i++)
        legs->all[legs->count++] = more.all[i];
}

Legs legs_find(const Pose *pose, const Flesh *flesh)
{
    Lump whole = flesh_whole(flesh, pose->model->node_count);
    Search search = {pose->model, pose, flesh, .height = lump_size(whole).y};
    search.loose_shins = allocate(pose->model->node_count, sizeof(int));
    float highest = whole.low.y + 0.25f * search.height;
    gather_tips(&search, highest, false);
    Legs legs = find_pair(&search);
    if (legs.kind != LEGS_NONE)
        add_second_pair(&search, &legs, highest);
    free(search.loose_shins);
    return legs;
}
