/* palette.h: the interface's colours, as 0xRRGGBBAA. */
#pragma once

#define COLOUR_PAPER 0xfff6e3ffu
#define COLOUR_FADED 0xfff6e3a0u
#define COLOUR_INK 0x26303fffu
#define COLOUR_PANEL 0x1c2634a8u
#define COLOUR_SOLID_PANEL 0x1c2634f6u
#define COLOUR_TRACK 0xfff6e324u
#define COLOUR_DARK_TRACK 0x26303f40u
#define COLOUR_STRIPE 0xfff6e310u
#define COLOUR_VEIL 0x16203060u
#define COLOUR_ACCENT 0xf2804effu
#define COLOUR_GOOD 0x8fd68affu
#define COLOUR_SKY 0x7fd0ffffu
#define COLOUR_NOTICE 0xffc65cffu
#define COLOUR_WARNING_PANEL 0x7a2a22f0u
