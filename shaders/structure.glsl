// A level or the playground. TEXTURED adds its texture, and SHADOWED the character's shadow. LEVEL
// lights both sides, and rooms that the sun cannot reach. BARE paints a level that has no colours of
// its own. CUT leaves out what hides the character from above. LAMPLIT adds the lamps, and SOFT
// filters its shadows and adds those of props and rides.

BETWEEN_STAGES vec3 position;
BETWEEN_STAGES vec3 normal;
BETWEEN_STAGES vec3 paint;
BETWEEN_STAGES vec3 on_map, off_map; // its place in the sun's map, and a step out from its front
#ifdef SHADOWED
BETWEEN_STAGES vec3 in_shadow;
#endif
#ifdef TEXTURED
BETWEEN_STAGES vec2 uv;
#endif

#ifdef VERTEX

layout(location = 0) in vec3 corner;
layout(location = 1) in vec3 corner_normal;
layout(location = 2) in vec2 corner_uv;
layout(location = 3) in vec4 corner_colour;

void main()
{
    pass_frame();
    position = placed(corner);
    normal = turned(corner_normal, placing.w, placing_remainder.w);
    paint = to_linear(corner_colour.rgb);
#ifdef SOFT
    const float texels_off = 2.6;
#else
    const float texels_off = 1.2;
#endif
    on_map = (to_sun_map * vec4(position, 1)).xyz;
    off_map = mat3(to_sun_map) * normal * (texels_off * sun_map_texel);
#ifdef SHADOWED
    in_shadow = (to_shadow * vec4(position, 1)).xyz * 0.5 + 0.5;
#endif
    gl_Position = view_projection * vec4(position, 1);
#ifdef TEXTURED
    uv = corner_uv;
#endif
}

#else

uniform sampler2D skin;
uniform sampler2D shadow;
uniform sampler2DShadow sun_map;
uniform sampler2DShadow cast_map;

// It looks from a little way off the surface, which would otherwise shadow itself.
float sunlight_at(vec3 facing)
{
    vec3 in_map = on_map + (gl_FrontFacing ? off_map : -off_map);
    float lit = unshadowed(sun_map, in_map, 1.0);
#ifdef LEVEL
    lit = max(lit, beyond_map(in_map));
#endif
#ifdef SOFT
    vec3 in_cast_map = (to_cast_map * vec4(position + facing * 0.18, 1)).xyz;
    lit *= mix(1.0, unshadowed(cast_map, in_cast_map, 1.0), cast_share(position));
#endif
#ifdef LEVEL
    lit = mix(shade_floor, 1.0, lit);
#endif
#ifdef SHADOWED
    lit *= 1.0 - texture(shadow, in_shadow.xy).r * shadow_fade(in_shadow) *
                     ramp(0.35, 0.5, in_shadow.z); // a wall may be close on the sunny side
#endif
    return lit;
}

// Floors and walls differ, and a chequer of metre squares shows distance and speed.
vec3 bare_paint(vec3 facing, float distance)
{
    vec3 square = floor(position + wrapped_eye - 0.013 * facing);
    float chequer = fract(0.5 * (square.x + square.y + square.z)) - 0.25;
    vec3 colour = mix(SRGB(240, 214, 180), SRGB(196, 210, 184), ramp(0.5, 0.7, facing.y));
    return colour * (1.0 + 0.17 * chequer * ramp(50.0, 10.0, distance));
}

// A level is drawn from both sides, so the stumps of its walls show without a ghost of the rest.
void cut_away()
{
#ifdef LEVEL
    float left = 0.0;
#else
    float left = ghost;
#endif
    dither(1.0 - in_the_way(position, building_gap, left) * step(figure_chest.y, position.y));
}

void main()
{
#ifdef CUT
    cut_away();
#endif
    vec3 colour = paint;
#ifdef TEXTURED
    colour *= to_linear(texture(skin, uv).rgb);
#endif
#ifdef LEVEL
    // Warm light from the eye, dying away with distance, tells one wall from the next.
    vec3 facing = normalize(gl_FrontFacing ? normal : -normal);
    float distance = length(position), sunlight = sunlight_at(facing);
    float lamp = abs(dot(facing, position)) / (distance * (1.0 + 0.08 * distance));
    vec3 light = 0.76 * light_on(facing, sunlight) + vec3(0.36, 0.28, 0.16) * lamp;
#ifdef BARE
    colour = bare_paint(facing, distance);
#endif
#else
    vec3 facing = normal;
    float over_lawn = position.y - lawn_level;
    vec3 light = light_on(facing, sunlight_at(facing)) + vec3(0.1, 0.05, 0.0);
    light *= 1.0 - 0.3 * ramp(0.7, 0.0, over_lawn) * (1.0 - max(facing.y, 0.0));
#endif
#ifdef LAMPLIT
    light += lamp_colour * lamplight_on(position, facing);
#endif
#ifdef SHADOWED
    light *= openness(position, facing.y);
#endif
    pixel = to_screen(mix(colour * light, haze_colour, haze_at(position)));
}

#endif
