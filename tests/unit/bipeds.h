/* Every two-legged character that the tests of footwork put on trial. */
#pragma once

#include "puppet.h"
#include "trial.h"

static const struct {
    const char *file, *one_foot, *other_foot;
    const char *clips[2]; /* files */
} samples[] = {
    {"CesiumMan.glb", "leg_joint_L_3", "leg_joint_R_3", {0}},
    {"RobotExpressive.glb", "Foot.L", "Foot.R", {0}},
    {"Knight.glb", "foot.l", "foot.r", {0}},
    {"quaternius/Character.gltf", "Foot.L", "Foot.R", {0}},
    {"quaternius/Character.fbx", "Foot.L", "Foot.R", {0}},
    {"kenney-platformer/character.glb", "leg-left", "leg-right", {0}},
    {"kenney-split-fbx/Character.fbx",
     "LeftFoot",
     "RightFoot",
     {"kenney-split-fbx/CharacterIdle.fbx", "kenney-split-fbx/CharacterRun.fbx"}},
};

enum { SPLIT_SAMPLE = COUNT_OF(samples) - 1 };

/* Each rigging of the puppet, and then the hiker. */
enum { HIKER = RIGGING_COUNT, OWN_BIPEDS };

static inline void cast_own(int which)
{
    trial_cast(which == HIKER ? trial_load(NULL) : puppet_trained((Build){.rigging = which}), NULL);
    trial_name_feet(which == HIKER ? "LeftFoot" : "a3", which == HIKER ? "RightFoot" : "b3");
}

static inline void cast_sample(int which)
{
    Model model = trial_load(samples[which].file);
    for (int i = 0; i < COUNT_OF(samples[which].clips) && samples[which].clips[i]; i++) {
        Model clips = trial_load(samples[which].clips[i]);
        Problem problem;
        assert_true(model_add_clips(&model, &clips, samples[which].clips[i], &problem));
        model_free(&clips);
    }
    trial_cast(model, NULL);
    trial_name_feet(samples[which].one_foot, samples[which].other_foot);
}
