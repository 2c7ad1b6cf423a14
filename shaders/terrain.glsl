// The ground. NEAR adds grain, SHADOWED adds the character's shadow, and LAWN leaves out rock.
// SUNLESS draws the playground's shadow, by flattening its outline on to the lawn.
// CLOSE_UP reads only the finer map around the eye, and BLENDED fades from that to the whole one.
// DRAPED takes its colours from the user's map.

BETWEEN_STAGES vec3 position;
#ifdef BLENDED
float haze; // found at each pixel, since a triangle near the eye may be kilometres across
#else
BETWEEN_STAGES float haze;
#endif
#ifdef SHADOWED
BETWEEN_STAGES vec3 in_shadow;
#endif
#ifdef DRAPED
BETWEEN_STAGES vec3 in_drape; // where, and a bias for the mipmap
#endif

uniform sampler2D surface;
uniform sampler2D drape;

#ifdef VERTEX

layout(location = 0) in vec3 corner;

uniform vec2 terrain_size; // m

void main()
{
#ifdef SUNLESS
    position = placed(corner);
    position.xz -= sun.xz / sun.y * max(position.y - lawn_level, 0.0);
    position.y = lawn_level;
#else
    position = corner;
#endif
    haze = haze_at(position);
#ifdef SHADOWED
    in_shadow = (to_shadow * vec4(corner, 1)).xyz * 0.5 + 0.5;
#endif
#ifdef DRAPED
    // The terrain's corner is at the centre of the surface map's first texel.
    vec2 from_corner = (surface_uv(position) - 0.5 / vec2(textureSize(surface, 0))) / to_surface.xy;
    // Mipmaps are chosen by the denser axis, which would blur away the other of a stretched map.
    vec2 density = vec2(textureSize(drape, 0)) / terrain_size;
    in_drape = vec3(from_corner / terrain_size, min(1.0 - abs(log2(density.x / density.y)), 0.0));
#endif
    gl_Position = view_projection * vec4(position, 1);
}

#else

uniform sampler2D close_up;
uniform sampler2D shadow;

uniform float climate_scale;

const vec3 MEADOW = SRGB(148, 176, 80);
const vec3 FOREST = SRGB(92, 144, 74);
const vec3 MOOR = SRGB(168, 160, 98);
const vec3 TRAIL = SRGB(206, 174, 120);
const vec3 SAND = SRGB(232, 212, 160);
const vec3 WET_SAND = SRGB(190, 172, 128);
const vec3 SNOW = SRGB(216, 222, 234);
const vec3 ROCK = SRGB(176, 164, 146);
const vec3 DARK_ROCK = SRGB(122, 120, 124);

// Blotches and specks, each from -0.5 to 0.5, fading out before they would shimmer.
vec2 grain_at()
{
#ifdef NEAR
    vec2 noise = texture(grain, (position.xz + wrapped_eye.xz) / 16.0).rg - 0.5;
    float distance = length(position);
    return noise * vec2(ramp(70.0, 30.0, distance), ramp(22.0, 8.0, distance));
#else
    return vec2(0);
#endif
}

vec4 surface_at()
{
#if defined(BLENDED)
    return mix(texture(surface, surface_uv(position)), texture(close_up, close_up_uv(position)),
               close_up_share(position));
#elif defined(CLOSE_UP)
    return texture(close_up, close_up_uv(position));
#else
    return texture(surface, surface_uv(position));
#endif
}

// In metres on a hill the size of the island's, and in proportion on a mountain.
float height_over_snow()
{
    return (position.y - snow_line) / climate_scale;
}

vec3 ground_colour(float growth, vec2 noise)
{
    float ragged = noise.x + 0.3 * noise.y;
    float patches = 0.2 * (ramp(0.1, 0.13, ragged) - ramp(-0.13, -0.16, ragged));
    vec3 colour = mix(MEADOW, FOREST, growth * 1.6 - 0.7 + patches);
    colour = mix(colour, MOOR, 0.7 * ramp(-34.0, -4.0, height_over_snow() - 24.0 * (growth - 0.5)));
    colour = mix(colour, TRAIL, ramp(0.25, 0.243, growth + 0.14 * ragged));

    float above_water = position.y - water_level;
    vec3 sand = mix(WET_SAND, SAND, ramp(0.05, 0.3, above_water));
    colour = mix(colour, sand, ramp(1.6, 1.58, above_water + 0.5 * ragged));
    float above_snow = height_over_snow() + 2.0 * ragged + 16.0 * (growth - 0.75);
    colour = mix(colour, SNOW, ramp(0.0, 0.05 + 3.0 * haze, above_snow));
    return colour;
}

// Grain keeps the ground sharp at the feet, where a colour map is a blur.
vec3 colour_at(float growth, vec2 noise)
{
#ifdef DRAPED
    vec3 colour = to_linear(texture(drape, in_drape.xy, in_drape.z).rgb) * (1.0 + 0.2 * noise.x);
#else
    vec3 colour = ground_colour(growth, noise);
#endif
    float flecks = ramp(0.27, 0.3, noise.y) - ramp(-0.29, -0.32, noise.y);
    return colour * (1.0 + 0.05 * noise.y + 0.1 * flecks);
}

// A value from 0 to 1 for each block of a lattice. It repeats with the wrapped eye.
float block_at(vec3 lattice)
{
    float spread = fract(dot(fract(floor(lattice) / 8.0), vec3(2.93, 4.87, 1.79)));
    return fract(spread * spread * 23.0);
}

// Slanted lattices break any face into shards, where a texture would be stretched.
float shard_at()
{
    vec3 place = position + wrapped_eye;
    float shard = 0.5 * (block_at(place * (mat3(2, 1, 1, 0, 4, 1, -1, 0, 2) / 16.0)) +
                         block_at(place * (mat3(3, -1, -2, 1, 7, 0, 2, 1, 3) / 16.0)));
#ifdef NEAR
    float chip = block_at(place * (mat3(9, 5, -7, -4, 25, 5, 8, -3, 10) / 16.0) + 4.0 * shard);
    shard += 0.4 * (chip - 0.5) * ramp(70.0, 30.0, length(position));
#endif
    // Far off they would be smaller than a pixel, and sparkle.
    return mix(0.5, shard, ramp(1400.0, 500.0, length(position)));
}

float sunlight_at(float baked)
{
    float sunlight = ramp(0.2, 0.8, baked);
#ifdef SHADOWED
    float fade = ramp(0.0, 0.2, in_shadow.z) * ramp(2.7, 1.7, in_shadow.z);
    sunlight *= 1.0 - texture(shadow, in_shadow.xy).r * fade;
#endif
    return sunlight;
}

void add_rock(inout vec3 colour, inout float facing_sun, float steepness, vec2 noise)
{
    vec3 facet = normalize(cross(dFdx(position), dFdy(position)));
    float above_snow = height_over_snow();
    float bare = 0.16 * ramp(-40.0, -12.0, above_snow) * ramp(6.0, -2.0, above_snow);
    float ragged = 0.2 * noise.x + 0.03 * noise.y;
    // The map rounds off the foot of a cliff, which the triangles do not.
    steepness = max(steepness + bare, 1.25 - 1.1 * facet.y - 4.0 * haze);
    float rocky = ramp(0.68, 0.684 + 0.1 * haze, steepness + ragged);
    colour = mix(colour, mix(DARK_ROCK, ROCK, shard_at()), rocky);

    // It shows its facets, until they grow so large that they would be seen to change.
    facing_sun = mix(facing_sun, max(dot(facet, sun), 0.0), 0.75 * rocky * ramp(0.14, 0.04, haze));
}

void main()
{
#ifdef BLENDED
    haze = haze_at(position);
#endif
    vec4 map = surface_at();
    float facing_sun = map.r, sunlit = map.g, steepness = map.b, growth = map.a;
    vec2 noise = grain_at();
    vec3 colour = colour_at(growth, noise);
#ifdef SUNLESS
    facing_sun = 0.0;
#elif !defined(LAWN) && !defined(DRAPED)
    add_rock(colour, facing_sun, steepness, noise);
#endif

    vec3 ambient = mix(SKYLIGHT, BOUNCE, 0.4 * steepness * steepness);
    float sunlight = sunlight_at(sunlit + 0.25 * noise.x * (1.0 - sunlit));
    pixel = to_screen(mix(colour * (ambient + SUNLIGHT * facing_sun * sunlight), HAZE, haze));
}

#endif
