/* Lays out the question and its two buttons. */
#include "demo/ui/question_panel.h"

#include "demo/assets/file.h"
#include "demo/base/memory.h"
#include "demo/ui/lettering.h"
#include "demo/ui/palette.h"

/* In font sizes. */
static const float panel_width = 22, padding = 0.8f, heading_height = 3, button_height = 2.4f;

static const char *const captions[] = {
    [ANSWER_CHARACTER] = "A character, to play as",
    [ANSWER_LEVEL] = "A level, to play in",
};

static Rect panel_of(const Canvas *canvas)
{
    float em = canvas->font.size, width = panel_width * em;
    float height = (heading_height + 2 * (button_height + padding)) * em;
    return (Rect){(canvas->width - width) / 2, (canvas->height - height) / 2, width, height};
}

static Rect button_of(const Canvas *canvas, int answer)
{
    float em = canvas->font.size;
    Rect panel = panel_of(canvas);
    float down = heading_height + (float)answer * (button_height + padding);
    return (Rect){panel.x + padding * em, panel.y + down * em, panel.width - 2 * padding * em,
                  button_height * em};
}

void question_panel_draw(Canvas *canvas, const Question *question)
{
    float em = canvas->font.size;
    Rect panel = panel_of(canvas);
    char heading[256];
    snprintf(heading, sizeof heading, "What is %s?", file_base_name(question->path));
    canvas_panel(canvas, panel, COLOUR_SOLID_PANEL);
    lettering_cut(canvas, heading, panel.x + 2 * padding * em, panel.y + heading_height * em / 2,
                  panel.width - 4 * padding * em, COLOUR_PAPER);
    for (int answer = 0; answer < COUNT_OF(captions); answer++) {
        Rect button = button_of(canvas, answer);
        bool chosen = answer == (int)question->chosen;
        canvas_panel(canvas, button, chosen ? COLOUR_PAPER : COLOUR_TRACK);
        canvas_text(canvas, TEXT_BODY, captions[answer], button.x + padding * em,
                    button.y + button.height / 2, chosen ? COLOUR_INK : COLOUR_PAPER);
    }
}

Answer question_panel_answer_at(const Canvas *canvas, amb_vec2 point)
{
    for (int answer = 0; answer < COUNT_OF(captions); answer++) {
        Rect button = button_of(canvas, answer);
        if (point.x >= button.x && point.x < button.x + button.width && point.y >= button.y &&
            point.y < button.y + button.height)
            return (Answer)answer;
    }
    return ANSWER_NOT_YET;
}
