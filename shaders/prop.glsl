// Trees, rocks and plants. Each facet has one colour, so all the work is done at the vertices.
// CLOSE thins foliage away near the eye, and where it would hide the character. CASTING draws
// them into the sun's map. SHADED lets the character's shadow fall on grass.

flat BETWEEN_STAGES vec4 colour;
#ifdef CLOSE
BETWEEN_STAGES vec4 leaf; // its position, and 1 for foliage
#endif

#ifdef VERTEX

layout(location = 0) in vec3 corner;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec4 first_colour;
layout(location = 3) in vec4 second_colour;
layout(location = 4) in vec4 place; // position, scale
layout(location = 5) in vec4 look;  // sine and cosine of the heading, shade, sunlight

uniform sampler2D shadow;

// Gusts cross the land. Grass bends by its own height, and a tree's crown by far less.
vec3 sway()
{
    vec2 phases = (place.xz + wrapped_eye.xz) * (TURN / vec2(32, 64)) - clock * (TURN / vec2(3, 4.5));
    float give = place.w * first_colour.a * (min(corner.y, 0.4) * 0.12 + corner.y * 0.008);
    return vec3(sin(phases.x), 0, 0.6 * sin(phases.y + phases.x)) * give;
}

void main()
{
    pass_frame();
    vec3 position = place.xyz + turned(corner, look.x, look.y) * place.w + sway();
    vec3 paint = to_linear(mix(first_colour.rgb, second_colour.rgb, look.z));
    float sunlight = look.w;
#ifdef SHADED
    vec3 in_shadow = (to_shadow * vec4(position, 1)).xyz * 0.5 + 0.5;
    sunlight *= 1.0 - textureLod(shadow, in_shadow.xy, 0.0).r * shadow_fade(in_shadow);
#endif
    vec3 light = light_on(turned(normal, look.x, look.y), sunlight);
    // A crown lets some of the sun through.
    light += sun_colour * (0.16 * first_colour.a * step(0.5, corner.y) * (1.2 - light.g));
    colour = to_screen(mix(paint * light, haze_colour, haze_at(position)));
#ifdef CLOSE
    leaf = vec4(position, first_colour.a);
#endif
#ifdef CASTING
    gl_Position = to_cast_map * vec4(position, 1);
#else
    gl_Position = view_projection * vec4(position, 1);
#endif
}

#else

void main()
{
#ifdef CLOSE
    float near_eye = ramp(FOLIAGE_CLEARING, 0.6 * FOLIAGE_CLEARING, length(leaf.xyz));
    dither(1.0 - leaf.w * max(near_eye, in_the_way(leaf.xyz, foliage_gap, ghost)));
#endif
    pixel = colour;
}

#endif
