// The sky: one triangle over the whole screen, as far away as can be.

BETWEEN_STAGES vec3 ray;

#ifdef VERTEX

uniform mat3 unproject;

void main()
{
    pass_frame();
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 4.0 - 1.0;
    ray = unproject * vec3(corner, 1);
    gl_Position = vec4(corner, 1, 1);
}

#else

void main()
{
    vec3 direction = normalize(ray);
    float height = max(direction.y, 0.0);
    float low = 1.0 - height;
    low *= low;
    vec3 colour = mix(zenith_colour, haze_colour, low * low * low);
    colour = mix(colour, zenith_colour, 0.5 * ramp(-0.12, -0.9, direction.y)); // past the edge of a map

    float towards_sun = dot(direction, sun);
    float glow = ramp(0.8, 1.0, towards_sun);
    glow *= glow;
    colour = mix(colour, glow_colour, 0.4 * glow * glow);
    colour = mix(colour, vec3(1, 1, 0.94), ramp(0.9990, 0.9992, towards_sun));
    pixel = to_screen(colour);
}

#endif
