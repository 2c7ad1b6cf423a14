// Trees, rocks and plants. Each facet has one colour, so all the work is done at the vertices.

flat BETWEEN_STAGES vec4 colour;

#ifdef VERTEX

layout(location = 0) in vec3 corner;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec4 first_colour;
layout(location = 3) in vec4 second_colour;
layout(location = 4) in vec4 place; // position, scale
layout(location = 5) in vec4 look;  // sine and cosine of the heading, shade, sunlight

vec3 turned(vec3 v)
{
    return vec3(v.x * look.y + v.z * look.x, v.y, v.z * look.y - v.x * look.x);
}

void main()
{
    vec3 position = place.xyz + turned(corner) * place.w;
    vec3 paint = to_linear(mix(first_colour.rgb, second_colour.rgb, look.z));
    colour = to_screen(mix(paint * light_on(turned(normal), look.w), HAZE, haze_at(position)));
    gl_Position = view_projection * vec4(position, 1);
}

#else

void main()
{
    pixel = colour;
}

#endif
