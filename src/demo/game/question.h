/* question.h: asks whether a dropped model is a character or a level. It does not draw. */
#pragma once

#include "demo/game/controls.h"

typedef enum Answer { ANSWER_CHARACTER, ANSWER_LEVEL, ANSWER_NEITHER, ANSWER_NOT_YET } Answer;

/* All zeroes is no question. */
typedef struct Question {
    const char *path; /* borrowed */
    Answer chosen;
    amb_vec2 cursor; /* as last seen, so that one at rest does not fight the keys */
    uint32_t clicks; /* likewise */
} Question;

Question question_ask(const char *path, Controls *controls);

/* Call once a frame during the pause that goes with it. `pointed` is the answer under the cursor,
 * or ANSWER_NOT_YET. Any other result closes the question. */
Answer question_update(Question *question, Controls *controls, Answer pointed);
