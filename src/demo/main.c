/* Amble: walk a character over terrain. */
#include "demo/app.h"
#include "demo/base/utf8.h"

enum { EXIT_BAD_INPUT = 2 };

static bool play(const Options *options, Preferences *preferences, Problem *problem)
{
    App app;
    bool ok = app_open(&app, options, preferences, problem);
    while (ok && app_input(&app))
        ok = app_update(&app, problem) && app_draw(&app, problem);
    ok = ok && app_finish(&app, problem);
    app_close(&app);
    return ok;
}

static bool run(const Options *options, Problem *problem)
{
    Preferences preferences;
    if (options->task == TASK_HELP)
        options_print_help(stdout);
    else if (options->task == TASK_VERSION)
        puts("amble " AMBLE_VERSION);
    else if (!preferences_open(&preferences, options, problem))
        return false;
    else if (options->task == TASK_PRINT_CONFIG)
        settings_print(&preferences.settings, stdout);
    else
        return play(options, &preferences, problem);
    return fflush(stdout) == 0 || FAIL(problem, "standard output cannot be written");
}

int main(int argc, char **argv)
{
    utf8_init();
    Options options;
    Problem problem = {0};
    bool ok = options_parse(&options, argc, argv, &problem) && run(&options, &problem);
    options_free(&options);
    if (ok)
        return EXIT_SUCCESS;
    tell_user("%s", problem.text);
    return problem.machine_at_fault ? EXIT_FAILURE : EXIT_BAD_INPUT;
}
