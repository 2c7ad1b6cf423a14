/* controls.h: the game's actions, what they are bound to, and what they ask for. */
#pragma once

#include "amble/actions.h"
#include "amble/camera.h"
#include "amble/player.h"
#include "demo/assets/settings.h"

typedef enum GameState { STATE_PLAY, STATE_FREE_CAMERA, STATE_PAUSE } GameState;

typedef enum Action {
    ACTION_FORWARD,
    ACTION_BACK,
    ACTION_LEFT,
    ACTION_RIGHT,
    ACTION_JUMP,
    ACTION_SPRINT,
    ACTION_CROUCH,
    ACTION_WALK,
    ACTION_RESPAWN,
    ACTION_INTERACT,
    ACTION_FIRE,
    ACTION_SCHEME,
    ACTION_LOOK_LEFT,
    ACTION_LOOK_RIGHT,
    ACTION_LOOK_UP,
    ACTION_LOOK_DOWN,
    ACTION_ZOOM_IN,
    ACTION_ZOOM_OUT,
    ACTION_RECENTRE,
    ACTION_FREE_CAMERA,
    ACTION_RISE,
    ACTION_SINK,
    ACTION_PAUSE,
    ACTION_QUIT,
    ACTION_HELP,
    ACTION_OVERLAY,
    ACTION_FULLSCREEN,
    ACTION_SCREENSHOT,
    ACTION_COUNT,
} Action;

typedef struct Controls {
    amb_input input;
    amb_actions actions;
    GameState state;              /* as this frame began; it decides which actions count */
    uint32_t taken[ACTION_COUNT]; /* the ticks' cursors into each action's presses */
    float sprint_held;            /* s */
    bool sprint_latched;
} Controls;

void controls_init(Controls *controls, amb_input_settings settings);
void controls_begin_frame(Controls *controls, GameState state);
void controls_handle(Controls *controls, amb_event event);

/* How many times an action started in this frame. */
int controls_presses(const Controls *controls, Action action);

/* Whether those presses leave a switch the other way round. */
bool controls_toggled(const Controls *controls, Action action);

/* The command for one tick. Each press reaches exactly one, however brief it was. */
amb_command controls_command(Controls *controls, float dt);

/* What this frame's mouse, wheel and sticks ask of the camera. */
amb_look controls_look(const Controls *controls, const LookSettings *settings, float dt);

/* Where the free camera should fly: right, up and forward. */
amb_vec3 controls_flight(const Controls *controls);
