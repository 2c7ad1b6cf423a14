// A skinned character. TEXTURED adds its texture, FADED makes it see-through, and SILHOUETTE draws
// its shadow's mask.

#ifndef SILHOUETTE
BETWEEN_STAGES vec3 position;
BETWEEN_STAGES vec3 normal;
BETWEEN_STAGES vec3 paint;
BETWEEN_STAGES vec2 uv;
#endif

#ifdef VERTEX

layout(location = 0) in vec3 rest_position;
layout(location = 1) in vec3 rest_normal;
layout(location = 2) in vec2 rest_uv;
layout(location = 3) in vec4 rest_colour;
layout(location = 4) in vec4 joint_numbers;
layout(location = 5) in vec4 weights;

uniform samplerBuffer joints;

mat4 joint(float number)
{
    int first = 4 * int(number);
    return mat4(texelFetch(joints, first), texelFetch(joints, first + 1),
                texelFetch(joints, first + 2), texelFetch(joints, first + 3));
}

void main()
{
    mat4 posed = joint(joint_numbers.x) * weights.x + joint(joint_numbers.y) * weights.y +
                 joint(joint_numbers.z) * weights.z + joint(joint_numbers.w) * weights.w;
    vec4 in_place = vec4((posed * vec4(rest_position, 1)).xyz + figure_feet, 1);
#ifdef SILHOUETTE
    gl_Position = to_shadow * in_place;
#else
    position = in_place.xyz;
    normal = normalize(mat3(posed) * rest_normal);
    paint = to_linear(rest_colour.rgb);
    uv = rest_uv;
    gl_Position = view_projection * in_place;
#endif
}

#elif defined(SILHOUETTE)

void main()
{
    pixel = vec4(1);
}

#else

uniform sampler2D skin;

void main()
{
#ifdef FADED
    dither(figure_opacity);
#endif
    vec3 colour = paint;
#ifdef TEXTURED
    colour *= to_linear(texture(skin, uv).rgb);
#endif
    // Warm light from the eye keeps the face readable when it is turned from the sun.
    vec3 facing = normalize(normal);
    float towards_eye = abs(dot(facing, normalize(position)));
    float shaded = 1.0 - figure_sunlight * ramp(0.0, 0.8, dot(facing, sun));
    vec3 fill = vec3(0.5, 0.42, 0.3) * (towards_eye * shaded);
    vec3 light = 0.92 * light_on(facing, figure_sunlight) + fill;
    pixel = to_screen(mix(colour * light, HAZE, haze_at(position)));
}

#endif
