/* controls.h: the game's actions, what they are bound to, and what they ask for. */
#pragma once

#include "amble/actions.h"
#include "amble/camera.h"
#include "amble/player.h"
#include "demo/assets/settings.h"

typedef enum GameState { STATE_PLAY, STATE_FREE_CAMERA, STATE_PAUSE } GameState;

typedef struct Controls {
    amb_input input;
    amb_actions actions; /* numbered as the Action enumeration is */
    GameState state;
    amb_scheme scheme;
    float stick_curve;
    int last_pad;                 /* the one that was last used */
    uint32_t taken[ACTION_COUNT]; /* the ticks' cursors into each action's presses */
} Controls;

/* Starts in play, in the settings' scheme. */
void controls_init(Controls *controls, const Settings *settings);

/* Takes up new bindings and input settings. Actions whose bindings are the same carry on. */
void controls_configure(Controls *controls, const Settings *settings);

/* Call whenever either changes, and before reading any more actions. Other calls do no harm. */
void controls_set_mode(Controls *controls, GameState state, amb_scheme scheme);

/* Walks through an action's bindings in a section: start with NULL, and it ends with NULL. */
const amb_bound *controls_next_binding(const Controls *controls, Section section, Action action,
                                       const amb_bound *previous);

/* Whether two of the library's contexts are ever heard together during play. */
bool controls_contexts_meet(int first, int second);

/* Whether a binding is out of action because the menu is open and has a use for its control. */
bool controls_menu_takes(const Controls *controls, const amb_bound *binding);

/* On a page within the menu, Escape goes back where it would otherwise resume. */
void controls_set_inner_page(Controls *controls, bool open);

/* A frame: begin it, handle each event, and advance to the time up to which that is all of them. */
void controls_begin_frame(Controls *controls);
void controls_handle(Controls *controls, amb_event event);
void controls_advance(Controls *controls, double time);

/* How many times an action started in this frame. */
int controls_presses(const Controls *controls, Action action);

/* Whether those presses leave a switch the other way round. */
bool controls_toggled(const Controls *controls, Action action);

/* Whether an action's last press came from a pad or a joystick. */
bool controls_pressed_on_pad(const Controls *controls, Action action);

/* For ticks: true once for each press that was made in play. */
bool controls_take(Controls *controls, Action action);

/* Applies input.stick_curve to a movement or a look, keeping its direction. */
amb_vec2 controls_curve(const Controls *controls, amb_vec2 push);

/* Notches inwards in this frame: from the zoom actions, and the wheel unless that is bound. */
float controls_zoom(const Controls *controls, float dt);
