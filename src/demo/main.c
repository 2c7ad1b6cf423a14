/* Amble: walk a character over terrain. */
#include "demo/app.h"
#include "demo/base/utf8.h"
#include "demo/inspect.h"

enum { EXIT_BAD_INPUT = 2 };

static int exit_status(bool ok, const Problem *problem)
{
    if (ok)
        return EXIT_SUCCESS;
    tell_user("%s", problem->text);
    return problem->machine_at_fault ? EXIT_FAILURE : EXIT_BAD_INPUT;
}

static bool play(const Options *options, Preferences *preferences, Problem *problem)
{
    App app;
    bool ok = app_open(&app, options, preferences, problem);
    while (ok && app_input(&app))
        ok = app_update(&app, problem) && app_draw(&app, problem);
    ok = ok && app_finish(&app, problem);
    /* An importer cannot be stopped, and is not worth waiting for. */
    if (!app_close(&app))
        _Exit(exit_status(ok, problem));
    return ok;
}

static bool run(const Options *options, Preferences *preferences, Problem *problem)
{
    if (options->task == TASK_HELP)
        options_print_help(stdout);
    else if (options->task == TASK_VERSION)
        puts("amble " AMBLE_VERSION);
    else if (!preferences_open(preferences, options, problem))
        return false;
    else if (options->task == TASK_INSPECT)
        return inspect_print(options, &preferences->settings, stdout, problem);
    else if (options->task == TASK_PRINT_CONFIG)
        settings_print(&preferences->settings, stdout);
    else
        return play(options, preferences, problem);
    return fflush(stdout) == 0 || FAIL(problem, "standard output cannot be written");
}

int main(int argc, char **argv)
{
    utf8_init();
    Options options;
    Preferences preferences = {0};
    Problem problem = {0};
    bool ok =
        options_parse(&options, argc, argv, &problem) && run(&options, &preferences, &problem);
    preferences_close(&preferences);
    options_free(&options);
    return exit_status(ok, &problem);
}
