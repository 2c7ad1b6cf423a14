/* mappings.h: teaches GLFW the layouts of more pads, in SDL's format. */
#pragma once

/* From gamecontrollerdb.txt beside the settings file, then from that in the current folder, then
 * from SDL_GAMECONTROLLERCONFIG, which Steam and other tools set. The last word on a pad wins. */
void mappings_load(const char *settings_path);
