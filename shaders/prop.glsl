// Trees, rocks and plants. Each facet has one colour, so all the work is done at the vertices.
// CLOSE thins foliage away near the eye, and where it would hide the character.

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

void main()
{
    vec3 position = place.xyz + turned(corner, look.x, look.y) * place.w;
    vec3 paint = to_linear(mix(first_colour.rgb, second_colour.rgb, look.z));
    vec3 light = light_on(turned(normal, look.x, look.y), look.w);
    colour = to_screen(mix(paint * light, HAZE, haze_at(position)));
#ifdef CLOSE
    leaf = vec4(position, first_colour.a);
#endif
    gl_Position = view_projection * vec4(position, 1);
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
