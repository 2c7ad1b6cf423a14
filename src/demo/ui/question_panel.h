/* question_panel.h: shows the question about a dropped model. */
#pragma once

#include "demo/game/question.h"
#include "demo/ui/canvas.h"

void question_panel_draw(Canvas *canvas, const Question *question);

/* The answer at a point of the canvas as it was last drawn, or ANSWER_NOT_YET. */
Answer question_panel_answer_at(const Canvas *canvas, amb_vec2 point);
