// The sky: one triangle over the whole screen, as far away as can be.

BETWEEN_STAGES vec3 ray;

#ifdef VERTEX

uniform mat3 unproject;

void main()
{
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 4.0 - 1.0;
    ray = unproject * vec3(corner, 1);
    gl_Position = vec4(corner, 1, 1);
}

#else

const vec3 ZENITH = SRGB(70, 140, 220);
const vec3 GLOW = SRGB(255, 240, 204);
const vec3 CLOUD = SRGB(255, 253, 248);
const vec3 CLOUD_SHADE = SRGB(222, 232, 245);

void main()
{
    vec3 direction = normalize(ray);
    float height = max(direction.y, 0.0);
    float low = 1.0 - height;
    low *= low;
    vec3 colour = mix(ZENITH, HAZE, low * low * low);

    float towards_sun = dot(direction, sun);
    float glow = ramp(0.8, 1.0, towards_sun);
    glow *= glow;
    colour = mix(colour, GLOW, 0.55 * glow * glow);
    colour = mix(colour, vec3(1, 1, 0.94), ramp(0.9990, 0.9992, towards_sun));

    // Clouds lie on a shallow dome, so that they flatten towards the horizon.
    vec2 overhead = direction.xz / (height + 0.22) * 0.21 + vec2(clock / 900.0, 0.3);
    float thickness = texture(grain, overhead).a - 0.1 * ramp(0.1, 0.0, height);
    vec3 cloud = mix(CLOUD, CLOUD_SHADE, ramp(0.68, 0.82, thickness));
    colour = mix(colour, cloud, ramp(0.62, 0.66, thickness) * ramp(0.01, 0.12, height) * 0.95);
    pixel = to_screen(colour);
}

#endif
