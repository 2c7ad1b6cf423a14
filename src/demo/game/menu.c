/* Follows a player through the menus. */
#include "demo/game/menu.h"

#include <string.h>

enum { TUNING_DIALS = DIAL_COUNT - SETTINGS_DIALS };

int menu_row_count(Page page)
{
    static const int counts[PAGE_COUNT] = {
        [PAGE_MAIN] = MAIN_ROW_COUNT,
        [PAGE_SETTINGS] = SETTINGS_DIALS,
        [PAGE_BINDINGS] = BINDABLE_ACTION_COUNT,
        [PAGE_HELP] = 1,
        [PAGE_TUNING] = TUNING_DIALS + 1,
        [PAGE_QUESTION] = ANSWER_NEITHER,
    };
    return counts[page];
}

const Dial *menu_dial(Page page, int row)
{
    if (page == PAGE_SETTINGS)
        return &dials[row];
    return page == PAGE_TUNING && row < TUNING_DIALS ? &dials[SETTINGS_DIALS + row] : NULL;
}

/* The overlay's page is to be gone in and out of often, so there Escape resumes. */
static void turn_to(Menu *menu, Game *game, Page page)
{
    Controls *controls = &game->controls;
    rebinder_stop(&menu->rebinder, controls);
    menu->rows_left_at[menu->page] = menu->list.row;
    if (menu->page == PAGE_CLOSED)
        menu->rows_left_at[PAGE_MAIN] = menu->rows_left_at[PAGE_BINDINGS] = 0;
    menu->rows_left_at[PAGE_QUESTION] = 0;
    menu->list = list_start(menu->rows_left_at[page], controls);
    menu->page = page;
    game->help_shown = page == PAGE_HELP;
    game->overlay_shown |= page == PAGE_TUNING;
    controls_set_inner_page(controls,
                            page != PAGE_CLOSED && page != PAGE_MAIN && page != PAGE_TUNING);
    game_set_paused(game, page != PAGE_CLOSED);
}

static void choose_main_row(Menu *menu, Game *game)
{
    static const Page pages[MAIN_ROW_COUNT] = {
        [MAIN_SETTINGS] = PAGE_SETTINGS, [MAIN_BINDINGS] = PAGE_BINDINGS, [MAIN_HELP] = PAGE_HELP,
        [MAIN_OVERLAY] = PAGE_TUNING,    [MAIN_QUIT] = PAGE_MAIN,
    };
    MainRow row = (MainRow)menu->list.row;
    game->quitting |= row == MAIN_QUIT;
    if (row == MAIN_RESPAWN)
        game_respawn(game);
    turn_to(menu, game, pages[row]);
}

static Wish turn_dial(const Dial *dial, const Settings *settings, ListInput asked, float along)
{
    Wish wish = {.dial = dial, .value = settings_text(settings, dial->setting)};
    const SettingText before = wish.value;
    if (asked.reset) {
        const Settings defaults = settings_defaults();
        wish.value = settings_text(&defaults, dial->setting);
    } else if (dial_is_choice(dial) && asked.accept) {
        bool on_left_arrow = asked.clicked && asked.dragging && along < 0.3f;
        wish.value = dial_stepped(dial, settings, on_left_arrow ? -1 : 1);
    } else if (!dial_is_choice(dial) && asked.dragging) {
        wish.value = dial_dragged(dial, along);
    } else if (asked.steps != 0) {
        wish.value = dial_stepped(dial, settings, asked.steps);
    }
    wish.kind = strcmp(wish.value.text, before.text) != 0 ? WISH_SET : WISH_NOTHING;
    wish.is_adjusting = !asked.at_rest;
    return wish;
}

static Wish answer(Menu *menu, Game *game, Answer given)
{
    turn_to(menu, game, game->paused ? menu->interrupted : PAGE_CLOSED);
    return (Wish){.kind = WISH_ANSWER, .answer = given};
}

static Wish go_back(Menu *menu, Game *game)
{
    if (menu->page == PAGE_QUESTION)
        return answer(menu, game, ANSWER_NEITHER);
    game->overlay_shown &= menu->page != PAGE_TUNING;
    turn_to(menu, game, menu->page == PAGE_MAIN ? PAGE_CLOSED : PAGE_MAIN);
    return (Wish){0};
}

static Wish use_row(Menu *menu, Game *game, Pointing pointing)
{
    ListInput asked =
        list_update(&menu->list, menu_row_count(menu->page), &game->controls, pointing);
    const int row = menu->list.row;
    const Dial *dial = menu_dial(menu->page, row);
    if (asked.back || (asked.accept && menu->page == PAGE_HELP))
        return go_back(menu, game);
    if (dial)
        return turn_dial(dial, game->settings, asked, pointing.along);
    if (menu->page == PAGE_BINDINGS && asked.reset)
        return (Wish){.kind = WISH_RESTORE, .action = (Action)row};
    if (!asked.accept)
        return (Wish){0};
    if (menu->page == PAGE_QUESTION)
        return answer(menu, game, (Answer)row);
    if (menu->page == PAGE_TUNING)
        return (Wish){.kind = WISH_SAVE};
    if (menu->page == PAGE_BINDINGS)
        rebinder_start(&menu->rebinder, &game->controls, (Action)row);
    else
        choose_main_row(menu, game);
    return (Wish){0};
}

/* Where the actions that work everywhere have taken the menu. */
static Page page_due(const Menu *menu, const Game *game)
{
    const Page page = menu->page;
    if (!game->paused || controls_presses(&game->controls, ACTION_MENU_RESUME) > 0)
        return PAGE_CLOSED;
    if (page == PAGE_CLOSED)
        return game->overlay_shown ? PAGE_TUNING : PAGE_MAIN;
    if (page == PAGE_QUESTION)
        return page;
    if (controls_presses(&game->controls, ACTION_REBIND) > 0)
        return PAGE_BINDINGS;
    if (controls_toggled(&game->controls, ACTION_HELP))
        return game->help_shown ? PAGE_HELP : PAGE_MAIN;
    if (controls_toggled(&game->controls, ACTION_OVERLAY))
        return game->overlay_shown ? PAGE_TUNING : PAGE_MAIN;
    return page;
}

Wish menu_update(Menu *menu, Game *game, Pointing pointing)
{
    Page due = page_due(menu, game);
    if (menu->page == PAGE_QUESTION && due == PAGE_CLOSED)
        return answer(menu, game, ANSWER_NEITHER);
    Wish wish = {.action = menu->rebinder.action};
    if (due != menu->page)
        turn_to(menu, game, due);
    else if (menu->rebinder.is_listening)
        wish.kind = rebinder_hear(&menu->rebinder, &game->controls, &wish.gesture) ? WISH_BIND
                                                                                   : WISH_NOTHING;
    else if (due != PAGE_CLOSED)
        wish = use_row(menu, game, pointing);
    return wish;
}

void menu_ask(Menu *menu, Game *game, const char *path)
{
    menu->asked_about = path;
    menu->interrupted = menu->page;
    turn_to(menu, game, PAGE_QUESTION);
}
