/* Finds a backbone, and twists it. */
#include "demo/animation/strafe.h"

#include "demo/base/memory.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

static const float twist_time = 0.07f;    /* s, a time constant */
static const float slowest_travel = 0.3f; /* m/s that has a direction */

static bool is_backbone(const Node *node)
{
    static const char *const words[] = {"spine", "chest", "abdomen", "torso"};
    char name[128];
    snprintf(name, sizeof name, "%s", node->name);
    for (char *c = name; *c; c++)
        *c = (char)tolower((unsigned char)*c);
    for (int i = 0; i < COUNT_OF(words); i++)
        if (strstr(name, words[i]))
            return !node->has_mesh;
    return false;
}

Strafe strafe_start(const Character *character)
{
    const Model *model = &character->model;
    Twist twist = {0};
    /* An animal's front legs hang from its backbone. */
    int most = character->lies_along_ground ? 0 : BACKBONE_NODES;
    for (int i = 0; i < model->node_count && twist.count < most; i++) {
        bool joins = twist.count == 0 || model->nodes[i].parent == twist.nodes[twist.count - 1];
        if (joins && is_backbone(&model->nodes[i]))
            twist.nodes[twist.count++] = i;
    }
    return (Strafe){.twist = twist};
}

void strafe_step(Strafe *strafe, amb_vec3 velocity, float heading, float dt)
{
    bool travels = amb_length(amb_level(velocity)) > slowest_travel;
    float aside = travels ? amb_wrap_angle(amb_heading_of(velocity) - heading) : 0;
    /* The two limits differ, so that the legs do not dither between forwards and backwards. */
    strafe->backing = fabsf(aside) > amb_radians(strafe->backing ? 95 : 115);
    float legs = strafe->backing ? amb_wrap_angle(aside - AMB_PI) : aside;
    float most = amb_radians(strafe->twist.count > 0 ? 75 : 40);
    strafe->twist.angle =
        amb_lerp(strafe->twist.angle, -amb_clamp(legs, -most, most), amb_ease(twist_time, dt));
}
