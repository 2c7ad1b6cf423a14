/* palette.h: the interface's colours, as 0xRRGGBBAA. */
#pragma once

#define COLOUR_PAPER 0xfff6e3ffu
#define COLOUR_FADED 0xfff6e3a0u
#define COLOUR_INK 0x26303fffu
#define COLOUR_PANEL 0x1c2634a8u
#define COLOUR_SOLID_PANEL 0x1c2634e8u
#define COLOUR_TRACK 0xfff6e324u
#define COLOUR_VEIL 0x16203090u
#define COLOUR_NOTICE 0xffc65cffu
#define COLOUR_WARNING_PANEL 0x7a2a22f0u
