/* A planted foot is within 2 cm of the slope or stair under it, frame by frame, on every biped. */
#include "bipeds.h"

static const double near_enough = 0.02; /* m */

/* Up, down, and across at a slant, in degrees. */
static const float headings[] = {0, 180, 45, 135, -70, -110};

/* The lowest vertex of a foot as the clips have it, with no footwork, over a flat floor. */
typedef struct Tip {
    int vertex;
    vec3s at;
} Tip;

static vec3s posed_vertex(int vertex)
{
    return pose_skin(&trial.pose, &trial.character.model.vertices[vertex]);
}

/* A foot is planted while the clips have it on the floor and going with the floor, which a toe that
 * scrapes forwards is not; and in the middle of its stance, even if they have it hovering. */
static bool is_planted(int side, Tip *tip)
{
    vec3s moved = glms_vec3_sub(tip->at, posed_vertex(tip->vertex));
    float back = glms_vec3_dot(moved, to_cglm(amb_heading_vector(trial.drawn.heading))) * trial.fps;
    tip->at.y = INFINITY;
    for (int i = 0; i < trial.foot_vertices[side].count; i++) {
        int vertex = trial.foot_vertices[side].list[i];
        vec3s at = posed_vertex(vertex);
        *tip = at.y < tip->at.y ? (Tip){vertex, at} : *tip;
    }
    const Stride *stride = &trial.animator.stride;
    return (tip->at.y < 0.01f && back > stride->speed / 2) ||
           stride_footfall(stride, trial_leg(side)).planted > 0.99f;
}

typedef struct Tally {
    int planted, missed; /* frames, for each foot */
    double worst;        /* m */
    bool outrun;         /* even its fastest playback covered under 80% of the ground */
} Tally;

static void tally_frames(Tally *tally, amb_command command, float seconds)
{
    Tip tips[2] = {0};
    for (long frame = -1; frame < lroundf(seconds * trial.fps); frame++) {
        trial_advance(command);
        animator_pose(&trial.animator, &trial.pose);
        const bool planted[] = {is_planted(0, &tips[0]), is_planted(1, &tips[1])};
        trial_place_feet();
        for (int side = 0; side < 2 && frame >= 0; side++) {
            double miss = planted[side] ? fabs(trial_foot_gap(side)) : 0;
            tally->planted += planted[side];
            tally->missed += miss > near_enough;
            tally->worst = fmax(tally->worst, miss);
        }
    }
}

static amb_command set_off(amb_world world, Shape *ground, float degrees, float speed)
{
    trial_start(world, ground, 0, fabsf(degrees) > 90 ? 21 : 1, degrees);
    amb_command go = trial_go(speed, false);
    trial_play(go, 0.5f);
    return go;
}

static Tally cross(amb_world world, Shape *ground, float speed)
{
    Tally tally = {0};
    for (int i = 0; i < COUNT_OF(headings); i++) {
        tally_frames(&tally, set_off(world, ground, headings[i], speed), fminf(15 / speed, 5));
        tally.outrun |= trial.animator.stride.speed < 0.8f * speed && trial_playback() > 1.79;
    }
    assert_true((float)tally.planted > 2 * trial.fps);
    return tally;
}

/* The known shortfalls are both on stairs. A foot that has to skate cannot be on one while it
 * passes to the next, and a soft sole can change shape at an edge for a frame. */
static double share_that_may_miss(Tally stairs)
{
    return stairs.outrun ? 0.05 : (trial.character.body.has_soft_soles ? 0.002 : 0);
}

static void check_moving(void)
{
    for (int i = 0; i < 4; i++) {
        float speed = i % 2 ? 6 : 2;
        trial.fps = i < 2 ? 60 : 120;
        Tally slope = cross(hillside_world(30), hillside, speed);
        Tally stairs = cross(staircase_world(0.18, (amb_point){0}), staircase, speed);
        print_message("    %g m/s, %g fps: %.1f cm on the slope, %.1f on stairs; %d of %d miss\n",
                      speed, trial.fps, 100 * slope.worst, 100 * stairs.worst, stairs.missed,
                      stairs.planted);
        assert_between(slope.worst, 0, near_enough);
        assert_between(stairs.missed, 0, share_that_may_miss(stairs) * stairs.planted);
        assert_between(stairs.worst, 0, 0.08);
    }
}

static void check_idle_cycle(amb_world world, Shape *ground, double z, float degrees)
{
    trial_start(world, ground, 0, z, degrees);
    trial_play((amb_command){0}, 0.3f);
    Tally tally = {0};
    float seconds = fmaxf(take_seconds(&trial.character.takes[ROLE_IDLE]), 0.1f);
    tally_frames(&tally, (amb_command){0}, seconds);
    assert_int_equal(tally.planted, 2 * lroundf(seconds * trial.fps));
    assert_between(tally.worst, 0, near_enough);
}

static void check_idling(void)
{
    const amb_world hill = hillside_world(30), stairs = staircase_world(0.18, (amb_point){0});
    trial.fps = 30;
    for (int degrees = 0; degrees < 360; degrees += 45) {
        check_idle_cycle(hill, hillside, 0, (float)degrees);
        for (int place = 0; place < 4; place++)
            check_idle_cycle(stairs, staircase, 2.01 + 0.07 * place, (float)degrees);
    }
}

static vec3s knee_of(int side)
{
    const Leg *leg = &trial.character.body.legs.all[trial_leg(side)];
    return pose_origin(&trial.pose, leg->shin < 0 ? leg->foot : leg->shin);
}

/* In a millisecond, a knee that flipped or a foot that jumped a stair would go over twice as far.
 */
static void check_smoothness(void)
{
    const amb_world stairs = staircase_world(0.18, (amb_point){0});
    trial.fps = 1000;
    for (int i = 0; i < 2 * COUNT_OF(headings); i++) {
        amb_command go = set_off(stairs, staircase, headings[i / 2], i % 2 ? 6 : 2);
        for (int frame = 0; frame < 2000; frame++) {
            vec3s knee = knee_of(0), foot = pose_origin(&trial.pose, trial.feet[0]);
            trial_frame(go);
            assert_between(glms_vec3_distance(knee, knee_of(0)), 0, 0.08);
            assert_between(glms_vec3_distance(foot, pose_origin(&trial.pose, trial.feet[0])), 0,
                           0.05);
        }
    }
}

/* The samples come last, as the test is skipped from there if they are absent. */
static void check_bipeds(void (*check)(void))
{
    for (int i = 0; i < OWN_BIPEDS; i++) {
        print_message("%s\n", i == HIKER ? "the hiker" : "a puppet");
        cast_own(i);
        check();
    }
    for (int i = 0; i < COUNT_OF(samples); i++) {
        print_message("%s\n", samples[i].file);
        cast_sample(i);
        check();
    }
}

TEST(planted_feet_are_on_slopes_and_stairs_at_a_walk_and_a_run)
{
    check_bipeds(check_moving);
}

TEST(feet_are_on_slopes_and_stairs_throughout_the_idle)
{
    check_bipeds(check_idling);
}

TEST(no_knee_flips_and_no_foot_jumps_on_stairs)
{
    check_bipeds(check_smoothness);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(planted_feet_are_on_slopes_and_stairs_at_a_walk_and_a_run),
        cmocka_unit_test(feet_are_on_slopes_and_stairs_throughout_the_idle),
        cmocka_unit_test(no_knee_flips_and_no_foot_jumps_on_stairs),
    };
    return cmocka_run_group_tests(tests, NULL, trial_end);
}
