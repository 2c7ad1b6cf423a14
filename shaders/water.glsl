// The water: pale over the shallows, with foam along the shore and glints on the ripples.
// CLOSE_UP takes the shore from the finer map around the eye.

BETWEEN_STAGES vec3 position;

#ifdef VERTEX

layout(location = 0) in vec3 corner;

void main()
{
    pass_frame();
    position = vec3(corner.x, water_level, corner.z);
    gl_Position = view_projection * vec4(position, 1);
}

#else

uniform sampler2D water_depth;
uniform sampler2D close_up_depth;

const vec3 SHALLOW = SRGB(128, 208, 192);
const vec3 DEEP = SRGB(44, 128, 178);
const vec3 FOAM = SRGB(246, 251, 248);

// Rings that spread from a character standing in the water.
float wake()
{
    float away = length(position.xz - figure_feet.xz);
    float rings = abs(fract(away * 2.2 - clock * 0.8) - 0.5);
    return ramp(0.16, 0.1, rings) * ramp(1.3, 0.3, away) * ramp(0.0, 0.1, water_level - figure_feet.y);
}

float depth_below()
{
    vec2 uv = surface_uv(position);
    float off_the_map = ramp(0.5, 0.52, max(abs(uv.x - 0.5), abs(uv.y - 0.5)));
    float stored = texture(water_depth, uv).r;
#ifdef CLOSE_UP
    // The whole map cannot place the shore well enough for foam, so it is never that shallow.
    stored = mix(max(stored, 0.75), texture(close_up_depth, close_up_uv(position)).r,
                 close_up_share(position));
#endif
    float squeezed = max(stored, off_the_map) * 2.0 - 1.0;
    return 0.6 * squeezed / (1.01 - abs(squeezed));
}

// A rim at the water's edge, and lace behind it. The grain draws their outlines, as the depth is too
// coarse to.
float foam(float depth, float pulse, vec4 noise)
{
    float nearness = ramp(0.16, 0.0, depth + 0.07 * noise.r - 0.05 * pulse);
    float lace = ramp(0.0, 0.08, 0.42 * nearness * nearness - 0.04 - abs(noise.g + 0.5 * noise.b));
    return 0.2 * nearness + 0.62 * lace;
}

void main()
{
    float distance = length(position), depth = depth_below();
    vec2 drift = vec2(clock / 90.0, clock / 150.0);
    vec4 noise = texture(grain, (position.xz + wrapped_eye.xz) / vec2(32, 16) + drift) - 0.5;
    noise *= ramp(140.0, 20.0, distance);

    vec3 colour = mix(SHALLOW, DEEP, sqrt(ramp(0.1, 4.5, depth + 0.5 * noise.r)));
    float grazing = 1.0 + position.y / distance;
    grazing *= grazing * grazing;
    colour = mix(colour * tint, mix(zenith_colour, haze_colour, 0.4), 0.55 * grazing * grazing);

    float pulse = abs(fract(clock / 5.0 + noise.r) * 2.0 - 1.0);
    float glint = ramp(0.27, 0.3, noise.b + 0.1 * pulse - 0.08) * ramp(4.0, 12.0, distance);
    colour = mix(colour, FOAM * tint, max(foam(depth, pulse, noise), 0.4 * max(glint, wake())));
    pixel = to_screen(mix(colour, haze_colour, haze_at(position)));
}

#endif
