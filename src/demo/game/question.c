/* Follows a player through answering a question. */
#include "demo/game/question.h"

static uint32_t clicks_so_far(const Controls *controls)
{
    return (controls->input.keys[AMB_MOUSE_LEFT].edges + 1) / 2;
}

Question question_ask(const char *path, Controls *controls)
{
    controls_set_prompt(controls, true);
    return (Question){path, ANSWER_CHARACTER, controls->input.cursor, clicks_so_far(controls)};
}

static Answer listen(Question *question, const Controls *controls, Answer pointed)
{
    amb_vec2 cursor = controls->input.cursor;
    bool clicked = clicks_so_far(controls) != question->clicks;
    bool moved = cursor.x != question->cursor.x || cursor.y != question->cursor.y;
    question->clicks = clicks_so_far(controls);
    question->cursor = cursor;
    if (pointed != ANSWER_NOT_YET && (moved || clicked))
        question->chosen = pointed;
    if (controls_toggled(controls, ACTION_MENU_UP) != controls_toggled(controls, ACTION_MENU_DOWN))
        question->chosen = question->chosen == ANSWER_LEVEL ? ANSWER_CHARACTER : ANSWER_LEVEL;

    if (controls->state != STATE_PAUSE || controls_presses(controls, ACTION_MENU_BACK) > 0)
        return ANSWER_NEITHER;
    bool accepted = controls_presses(controls, ACTION_MENU_ACCEPT) > 0;
    return accepted || (clicked && pointed != ANSWER_NOT_YET) ? question->chosen : ANSWER_NOT_YET;
}

Answer question_update(Question *question, Controls *controls, Answer pointed)
{
    Answer answer = listen(question, controls, pointed);
    if (answer != ANSWER_NOT_YET) {
        controls_set_prompt(controls, false);
        *question = (Question){0};
    }
    return answer;
}
