// Clouds: they keep their place around the eye, and circle it once an hour.

flat BETWEEN_STAGES vec4 colour;

#ifdef VERTEX

layout(location = 0) in vec3 corner; // 100 to 140 units out
layout(location = 1) in vec3 normal;

const vec3 LIT = SRGB(255, 253, 246);
const vec3 SHADED = SRGB(208, 222, 243);

vec3 drifted(vec3 v)
{
    float angle = clock * TURN / 3600.0;
    return turned(v, sin(angle), cos(angle));
}

void main()
{
    pass_frame();
    vec3 paint = mix(SHADED, LIT, ramp(-0.7, 0.8, dot(drifted(normal), sun) + 0.3 * normal.y));
    colour = to_screen(mix(paint * tint, haze_colour, 0.4 * ramp(16.0, 5.0, corner.y)));

    gl_Position = view_projection * vec4(drifted(corner), 0);
    gl_Position.z = gl_Position.w * length(corner) / 200.0;
}

#else

void main()
{
    pixel = colour;
}

#endif
