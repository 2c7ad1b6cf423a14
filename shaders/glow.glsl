// A streak of light: a white core in a coloured glow. The glow covers what is behind it as well as
// adding to it, or it would lose its colour over sunlit grass.

BETWEEN_STAGES vec2 place;      // along and across, in radii
flat BETWEEN_STAGES vec2 shape; // its length in radii, and the share of a radius that is core
flat BETWEEN_STAGES vec4 colour;

#ifdef VERTEX

layout(location = 0) in vec3 corner;
layout(location = 1) in vec4 corner_shape;
layout(location = 2) in vec4 corner_colour;

void main()
{
    pass_frame();
    place = corner_shape.xy;
    shape = corner_shape.zw;
    colour = corner_colour;
    gl_Position = view_projection * vec4(corner, 1);
}

#else

void main()
{
    float away = length(vec2(place.x - clamp(place.x, 0.0, shape.x), place.y));
    float halo = ramp(1.0, shape.y, away);
    float core = ramp(1.25 * shape.y, 0.5 * shape.y, away);
    halo *= halo;
    pixel = vec4(mix(colour.rgb * halo, vec3(1, 0.97, 0.92), core), 0.8 * halo) * colour.a;
}

#endif
