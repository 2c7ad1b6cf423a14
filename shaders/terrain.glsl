// The ground. For each patch:
//   NEAR adds grain, and FIGURE the character's shadow. PLAIN leaves out rock, sand and snow.
//   CLOSE_UP reads only the finer map around the eye, and BLENDED fades from that to the whole one.
//   AT_VERTICES reads the map there, which is as good where each of its texels has a vertex.
//   SUNLESS draws the playground's shadow, by flattening its outline on to the lawn.
// For a whole scene:
//   WET adds sand, and ISLAND trails and lamps. DRAPED takes its colours from the user's map.
//   BUILT reads the sun's map of the buildings. SOFT has props and rides cast shadows near the eye.

// A patch that is drawn twice must land on the same depths.
#ifdef VERTEX
invariant gl_Position;
#endif

BETWEEN_STAGES vec3 position;
flat BETWEEN_STAGES float per_prop_range;
BETWEEN_STAGES vec2 in_grain;
BETWEEN_STAGES float over_snow; // m on a hill the size of the island's, and in proportion on a mountain
BETWEEN_STAGES float in_beds;   // of rock, which are tilted, and repeat with the wrapped eye
#ifdef BLENDED
float haze; // found at each pixel, since a triangle near the eye may be kilometres across
#else
BETWEEN_STAGES float haze;
#endif
#ifdef AT_VERTICES
BETWEEN_STAGES vec4 map;
#endif
#if defined(ISLAND) && defined(NEAR) && !defined(SUNLESS)
BETWEEN_STAGES float lamplight;
#endif
#ifdef FIGURE
BETWEEN_STAGES vec3 in_shadow;
#endif
#ifdef BUILT
BETWEEN_STAGES vec3 in_map;
#endif
#ifdef DRAPED
BETWEEN_STAGES vec3 in_drape; // where, and a bias for the mipmap
#endif

uniform sampler2D surface;
uniform sampler2D close_up;
uniform sampler2D drape;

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

#ifdef VERTEX

layout(location = 0) in vec3 corner;

uniform vec2 terrain_size; // m
uniform float climate_scale;
uniform float prop_range; // m

void main()
{
    pass_frame();
#ifdef SUNLESS
    position = placed(corner);
    position.xz -= sun.xz / sun.y * max(position.y - lawn_level, 0.0);
    position.y = lawn_level;
#else
    position = corner;
#endif
    per_prop_range = 1.0 / prop_range;
    in_grain = (position.xz + wrapped_eye.xz) / 16.0;
    over_snow = (position.y - snow_line) / climate_scale;
    in_beds = dot(position + wrapped_eye, vec3(0.0625, 0.625, 0.046875));
    haze = haze_at(position);
#ifdef AT_VERTICES
    map = surface_at();
#endif
#if defined(ISLAND) && defined(NEAR) && !defined(SUNLESS)
    lamplight = lamplight_on(position, vec3(0, 1, 0));
#endif
#ifdef FIGURE
    in_shadow = (to_shadow * vec4(corner, 1)).xyz * 0.5 + 0.5;
#endif
#ifdef BUILT
    in_map = (to_sun_map * vec4(position + vec3(0, 0.1, 0), 1)).xyz;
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

uniform sampler2D shadow;
uniform sampler2DShadow sun_map;
uniform sampler2DShadow cast_map;

const vec3 MEADOW = SRGB(148, 176, 80);
const vec3 FOREST = SRGB(92, 144, 74);
const vec3 MOOR = SRGB(168, 160, 98);
const vec3 TRAIL = SRGB(206, 174, 120);
const vec3 SAND = SRGB(232, 212, 160);
const vec3 WET_SAND = SRGB(190, 172, 128);
const vec3 SNOW = SRGB(216, 222, 234);
const vec3 ROCK = SRGB(198, 178, 146);
const vec3 DARK_ROCK = SRGB(118, 116, 120);

// Blotches, specks and blocks, each from -0.5 to 0.5, fading out before they would shimmer.
vec3 grain_at(float distance)
{
#ifdef NEAR
    vec3 noise = texture(grain, in_grain).rga - 0.5;
    return noise * vec2(ramp(70.0, 30.0, distance), ramp(22.0, 8.0, distance)).xyx;
#else
    return vec3(0);
#endif
}

// terrain_shading.c knows where sand, snow and rock can be.
vec3 ground_colour(float growth, vec3 noise)
{
    float ragged = noise.x + 0.3 * noise.y;
    float patches = 0.2 * (ramp(0.1, 0.13, ragged) - ramp(-0.13, -0.16, ragged));
    vec3 colour = mix(MEADOW, FOREST, max(growth * 1.6 - 0.7, 0.1) + patches);
    colour = mix(colour, MOOR, 0.62 * ramp(-34.0, -4.0, over_snow - 24.0 * (growth - 0.5)));
#ifdef ISLAND
    colour = mix(colour, TRAIL, ramp(0.25, 0.243, growth + 0.14 * ragged));
#endif
#ifndef PLAIN
#ifdef WET
    float above_water = position.y - water_level;
    vec3 sand = mix(WET_SAND, SAND, ramp(0.05, 0.3, above_water));
    colour = mix(colour, sand, ramp(1.6, 1.58, above_water + 0.5 * ragged));
#endif
    float above_snow = over_snow + 2.0 * ragged + 16.0 * (growth - 0.75);
    colour = mix(colour, SNOW, ramp(0.0, 0.05 + 3.0 * haze, above_snow));
#endif
    return colour;
}

// Grain keeps the ground sharp at the feet, where a colour map is a blur.
vec3 colour_at(float growth, vec3 noise)
{
#ifdef DRAPED
    return to_linear(texture(drape, in_drape.xy, in_drape.z).rgb) * (1.0 + 0.2 * noise.x);
#else
    return ground_colour(growth, noise);
#endif
}

// Tilted beds, which the blocks break and shift. They repeat with the wrapped eye, and fade out before
// they are thinner than a pixel.
vec3 rock_colour(float steepness, vec3 noise, float distance)
{
    float level = in_beds + steepness + 0.9 * noise.z + 0.7 * noise.x;
    float within = fract(level), bed = fract((level - within) * 0.375) - 0.44;
    float course = fract(floor(level / 4.0) * 0.4) - 0.4;
    float crack = ramp(0.07, 0.03, within) * ramp(40.0, 10.0, distance);
    float tone = 0.52 + (0.42 * bed + 0.14 * within - 0.07) * ramp(420.0, 160.0, distance) +
                 0.45 * course * ramp(1800.0, 700.0, distance) + 0.3 * noise.z - 0.35 * crack;
    return mix(DARK_ROCK, ROCK, tone);
}

void add_rock(inout vec3 colour, inout float facing_sun, float steepness, vec3 noise, float distance)
{
    vec3 facet = normalize(cross(dFdx(position), dFdy(position)));
    float bare = 0.16 * min(ramp(-40.0, -12.0, over_snow), ramp(6.0, -2.0, over_snow));
    float ragged = 0.2 * noise.x + 0.03 * noise.y;
    // The map rounds off the foot of a cliff, which the triangles do not.
    float slope = max(steepness + bare, 1.25 - 1.1 * facet.y - 12.0 * haze);
    float rocky = ramp(0.68, 0.684 + 0.1 * haze, slope + ragged);
    colour = mix(colour, rock_colour(steepness, noise, distance), rocky);

    // It shows its facets, until they grow so large that they would be seen to change.
    float faceted = max(dot(facet, sun), 0.0) * min(8.0 * facing_sun, 1.0);
    facing_sun = mix(facing_sun, faceted, 0.75 * rocky * ramp(0.26, 0.08, haze));
}

float sunlight_at(float baked, float distance)
{
    float sunlight = ramp(0.2, 0.8, baked);
#ifndef NEAR
    // Where props are no longer drawn, little is left of their shadows.
    sunlight = max(sunlight, 0.75 * ramp(0.75, 1.05, distance * per_prop_range));
#endif
#ifdef SOFT
    vec3 in_cast_map = (to_cast_map * vec4(position, 1)).xyz;
    sunlight = mix(sunlight, unshadowed(cast_map, in_cast_map, 1.5), cast_share(position));
#endif
#ifdef BUILT
    float ignored = max(beyond_map(in_map), ramp(55.0, 70.0, distance));
    sunlight *= max(unshadowed(sun_map, in_map, 1.5), ignored);
#endif
#ifdef FIGURE
#ifdef SOFT
    // Its edge blurs with the distance from the body.
    vec2 blur = vec2(0.004 + 0.012 * max(in_shadow.z - 0.5, 0.0), 0);
    float hidden = 0.25 * (texture(shadow, in_shadow.xy + blur).r + texture(shadow, in_shadow.xy - blur).r +
                           texture(shadow, in_shadow.xy + blur.yx).r + texture(shadow, in_shadow.xy - blur.yx).r);
#else
    float hidden = texture(shadow, in_shadow.xy).r;
#endif
    sunlight *= 1.0 - hidden * shadow_fade(in_shadow);
#endif
    return sunlight;
}

void main()
{
#ifdef BLENDED
    haze = haze_at(position);
#endif
#ifndef AT_VERTICES
    vec4 map = surface_at();
#endif
    float facing_sun = map.r, sunlit = map.g, steepness = map.b, growth = map.a;
    float distance = length(position);
    vec3 noise = grain_at(distance);
    vec3 colour = colour_at(growth, noise);
#ifdef SUNLESS
    facing_sun = 0.0;
#elif !defined(PLAIN) && !defined(DRAPED)
    add_rock(colour, facing_sun, steepness, noise, distance);
#endif
    float flecks = ramp(0.27, 0.3, noise.y) - ramp(-0.29, -0.32, noise.y);
    colour *= 1.0 + 0.05 * noise.y + 0.1 * flecks;

    vec3 light = sky_colour * (1.0 - vec3(0, 0.09, 0.2) * (steepness * steepness)) +
                 sun_colour * (facing_sun * sunlight_at(sunlit + 0.25 * noise.x * (1.0 - sunlit), distance));
#if defined(ISLAND) && defined(NEAR)
#ifdef SUNLESS
    float lamplight = lamplight_on(position, vec3(0, 1, 0)); // its triangles are too long to share it out
#endif
    light += lamp_colour * lamplight;
#endif
#ifdef FIGURE
    light *= openness(position, 1.0 - 0.6 * facing_sun * sunlit);
#endif
    pixel = to_screen(mix(colour * light, haze_colour, haze));
}

#endif
