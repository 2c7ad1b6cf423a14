#include "driver.h"

Driver driver_make(const amb_world *world, const SubjectSettings *settings)
{
    Driver driver = {.world = world, .settings = amb_player_defaults(), .tick = settings->tick};
    driver.settings.radius = settings->radius;
    driver.settings.height = settings->height;
    driver.settings.step_height = settings->step_height;
    driver.settings.max_slope = settings->slope_limit;
    driver.settings.run_speed = settings->speed;
    driver.settings.jump_height = settings->jump_height;
    driver.settings.gravity = settings->gravity;
    driver.settings.start_time = 0;
    return driver;
}

amb_player driver_spawn(const Driver *driver, SubjectVec3 feet)
{
    amb_point point = {feet.x, feet.y, feet.z};
    return amb_player_spawn(&driver->settings, driver->world, point, 0);
}

/* The peers always jump to the apex, and have neither coyote time nor a jump buffer: so the button
 * stays held, and a press in the air is dropped. */
static amb_command translate(SubjectCommand command, bool grounded)
{
    return (amb_command){
        .scheme = AMB_SCHEME_CAMERA,
        .view = 0, /* looking along +Z, with -X to the right */
        .forward = amb_command_axis(command.z),
        .right = amb_command_axis(-command.x),
        .buttons = AMB_COMMAND_JUMP_HELD | (command.jump && grounded ? AMB_COMMAND_JUMP : 0),
    };
}

void driver_step(const Driver *driver, amb_player *players, const SubjectCommand *commands,
                 int count)
{
    for (int i = 0; i < count; i++)
        amb_player_step(&players[i], &driver->settings, driver->world,
                        translate(commands[i], players[i].grounded), driver->tick);
}
