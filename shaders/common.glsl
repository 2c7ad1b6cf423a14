// Comes before every shader: the frame's uniforms, and the light and haze that all things share.
// Positions are relative to the eye. Light is summed in linear space, with a gamma of 2.

#ifdef VERTEX
#define BETWEEN_STAGES out
#else
#define BETWEEN_STAGES in
out vec4 pixel;
#endif

layout(std140) uniform Frame {
    mat4 view_projection;
    mat4 to_shadow;   // to the sun's view of the character, from -1 to 1
    mat4 to_sun_map;  // the same, for the level or the playground
    mat4 to_cast_map; // and for props and rides
    vec4 lamps[4];    // where each is, and the square of its reach
    vec3 figure_chest;
    float sun_map_texel; // m
    float foliage_gap;   // m around the line of sight to the chest in which leaves thin away
    float building_gap;  // the same, for a level or the playground
    float ghost;         // the opacity that is left in those gaps
    vec4 passed[13]; // see below
};

// A software renderer takes ten times as long to read a uniform at a pixel as to read one of these,
// so what most pixels need comes to them through the vertices. Those that go unused cost nothing.
flat BETWEEN_STAGES vec3 sun_colour, sky_colour, bounce_colour, lamp_colour; // of the light from each
flat BETWEEN_STAGES vec3 haze_colour, zenith_colour, glow_colour;
flat BETWEEN_STAGES vec3 tint;        // of water and clouds
flat BETWEEN_STAGES vec4 to_surface;  // a scale and an offset, from x and z to the surface map
flat BETWEEN_STAGES vec3 sun;         // towards it
flat BETWEEN_STAGES float clock;      // s; wraps every hour
flat BETWEEN_STAGES vec3 wrapped_eye; // its place in the world, modulo 512 m
flat BETWEEN_STAGES float haze_per_metre;
flat BETWEEN_STAGES vec3 figure_feet;
flat BETWEEN_STAGES float figure_sunlight;
flat BETWEEN_STAGES float water_level, snow_line, lawn_level;
flat BETWEEN_STAGES float shade_floor; // the share of the sun that is left in a level's shadows

#ifdef VERTEX

// Every vertex stage starts with this.
void pass_frame()
{
    sun_colour = passed[0].rgb, sky_colour = passed[1].rgb, bounce_colour = passed[2].rgb;
    haze_colour = passed[3].rgb, zenith_colour = passed[4].rgb, glow_colour = passed[5].rgb;
    tint = passed[6].rgb, lamp_colour = passed[7].rgb;
    to_surface = passed[8];
    sun = passed[9].xyz, clock = passed[9].w;
    wrapped_eye = passed[10].xyz, haze_per_metre = passed[10].w;
    figure_feet = passed[11].xyz, figure_sunlight = passed[11].w;
    water_level = passed[12].x, snow_line = passed[12].y, lawn_level = passed[12].z;
    shade_floor = passed[12].w;
}

#endif

uniform sampler2D grain;

#define SRGB(r, g, b) (vec3(r * r, g * g, b * b) / 65025.0)

const float TURN = 6.2831853;

vec3 to_linear(vec3 colour)
{
    return colour * colour;
}

vec4 to_screen(vec3 colour)
{
    return vec4(sqrt(max(colour, 0.0)), 1);
}

// Cheaper than smoothstep, and as good where the edge is a few pixels wide.
float ramp(float from, float to, float value)
{
    return clamp((value - from) * (1.0 / (to - from)), 0.0, 1.0);
}

// The sky is brighter to one side of the sun than to the other, so facets show in the shade too.
vec3 light_on(vec3 normal, float sunlight)
{
    float side = normal.z * sun.x - normal.x * sun.z;
    return mix(bounce_colour, sky_colour, normal.y * 0.5 + 0.5) * (1.15 - 0.15 * abs(normal.y) + 0.4 * side) +
           sun_colour * (max(dot(normal, sun), 0.0) * sunlight);
}

// How much of the lamps' light falls on a surface. Some wraps round, in place of what would bounce.
float lamplight_on(vec3 position, vec3 normal)
{
    float total = 0.0;
    for (int i = 0; i < 4; i++) {
        vec3 to_lamp = lamps[i].xyz - position;
        float squared = dot(to_lamp, to_lamp) + 0.001;
        float left = max(1.0 - squared / (lamps[i].w + 0.0001), 0.0);
        total += left * left * ramp(-0.3, 1.0, dot(normal, to_lamp) * inversesqrt(squared));
    }
    return total;
}

// The character's shadow falls only behind it, and fades out as silhouette.c expects.
float shadow_fade(vec3 in_shadow)
{
    return ramp(0.0, 0.2, in_shadow.z) * ramp(2.7, 1.7, in_shadow.z);
}

// A soft spot under the character grounds it in the shade, and shows where a jump will land.
float openness(vec3 position, float upness)
{
    vec3 away = position - figure_feet;
    float under = ramp(0.3, 0.02, dot(away.xz, away.xz)) * ramp(0.3, 0.1, away.y) *
                  ramp(-3.0, -1.0, away.y);
    return 1.0 - 0.3 * under * max(upness, 0.0);
}

// Reaches 1 exactly at the far plane, so that nothing is seen to end there.
float haze_at(vec3 position)
{
    float clear = 1.0 - min(length(position) * haze_per_metre, 1.0);
    return 1.0 - clear * clear;
}

vec3 turned(vec3 v, float sine, float cosine)
{
    return vec3(v.x * cosine + v.z * sine, v.y, v.z * cosine - v.x * sine);
}

#ifdef VERTEX

// Where a structure is, as the sum of two parts, and the sine and cosine of its heading.
layout(location = 6) in vec4 placing;
layout(location = 7) in vec4 placing_remainder;

vec3 placed(vec3 corner)
{
    return (turned(corner, placing.w, placing_remainder.w) + placing.xyz) + placing_remainder.xyz;
}

#else

// How much of the sun a map of depths leaves. The place runs from -1 to 1.
float unshadowed(sampler2DShadow map, vec3 place, float blur)
{
    vec3 centre = place * 0.5 + 0.5;
#ifdef SOFT
    float total = 0.0;
    for (int i = 0; i < 9; i++)
        total += texture(map, centre + vec3(i % 3 - 1, i / 3 - 1, 0) * (blur / 2048.0));
    return total / 9.0;
#else
    return ramp(0.15, 0.85, texture(map, centre));
#endif
}

// Shadows fade out before a map ends.
float beyond_map(vec3 place)
{
    return ramp(0.9, 1.0, max(abs(place.x), max(abs(place.y), abs(place.z))));
}

// The share for which the map of props and rides is used, in place of what was baked.
float cast_share(vec3 position)
{
    return ramp(60.0, 42.0, length(position));
}

// Leaves out an even scatter of pixels, which looks see-through and needs no sorting.
void dither(float opacity)
{
    ivec2 at = ivec2(gl_FragCoord.xy), mixed = ivec2(at.x ^ at.y, at.y);
    int rank = (mixed.x & 1) * 8 + (mixed.y & 1) * 4 + (mixed.x & 2) + (mixed.y & 2) / 2;
    if (opacity * 16.0 < float(rank) + 0.5)
        discard;
}

// How much to leave out near the line from the eye to the character's chest. It is 0 at `gap` from
// that line, and beyond its end. `left` is the opacity to keep, except right over the character.
float in_the_way(vec3 position, float gap, float left)
{
    float range = max(length(figure_chest), 0.001);
    vec3 sight = figure_chest / range;
    float along = dot(position, sight);
    float aside = length(position - sight * max(along, 0.0));
    float kept = left * ramp(0.07, 0.12, aside / max(along, 0.001));
    return ramp(gap, gap - 0.36, aside) * ramp(0.0, 0.15, range - along) * (1.0 - kept);
}

#endif

vec2 surface_uv(vec3 position)
{
    return position.xz * to_surface.xy + to_surface.zw;
}

// The close-up's sizes are those in close_up.h.
vec2 close_up_uv(vec3 position)
{
    return (position.xz + wrapped_eye.xz + 0.5) / 512.0;
}

float close_up_share(vec3 position)
{
    return ramp(230.0, 150.0, length(position.xz));
}
