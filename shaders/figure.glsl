// A skinned character. TEXTURED adds its texture, and SEE_THROUGH leaves out what its alpha says to.
// SILHOUETTE draws only its outline: for its shadow's mask or, with DEPTH, as the eye sees it.

#ifndef SILHOUETTE
BETWEEN_STAGES vec3 position;
BETWEEN_STAGES vec3 normal;
BETWEEN_STAGES vec3 sight; // from the eye, of unit length
BETWEEN_STAGES float lamplight, haze;
#endif
BETWEEN_STAGES vec4 paint;
BETWEEN_STAGES vec2 uv;
flat BETWEEN_STAGES float least_alpha, blending;

#ifdef VERTEX

layout(location = 0) in vec3 rest_position;
layout(location = 1) in vec3 rest_normal;
layout(location = 2) in vec2 rest_uv;
layout(location = 3) in vec4 rest_colour;
layout(location = 4) in vec4 joint_numbers;
layout(location = 5) in vec4 weights;

invariant gl_Position; // so that both passes find the same depths

uniform samplerBuffer joints;
uniform float cutoff;
uniform bool is_blended;

mat4 joint(float number)
{
    int first = 4 * int(number);
    return mat4(texelFetch(joints, first), texelFetch(joints, first + 1),
                texelFetch(joints, first + 2), texelFetch(joints, first + 3));
}

void main()
{
    pass_frame();
    mat4 posed = joint(joint_numbers.x) * weights.x + joint(joint_numbers.y) * weights.y +
                 joint(joint_numbers.z) * weights.z + joint(joint_numbers.w) * weights.w;
    vec4 in_place = vec4((posed * vec4(rest_position, 1)).xyz + figure_feet, 1);
    paint = vec4(to_linear(rest_colour.rgb), rest_colour.a);
    uv = rest_uv;
    least_alpha = cutoff, blending = float(is_blended);
#ifndef SILHOUETTE
    position = in_place.xyz;
    normal = mat3(posed) * rest_normal;
    normal *= inversesqrt(max(dot(normal, normal), 1e-30));
    sight = normalize(position);
    haze = haze_at(position);
    lamplight = lamplight_on(position, normal);
#endif
#if defined(SILHOUETTE) && !defined(DEPTH)
    gl_Position = to_shadow * in_place;
#else
    gl_Position = view_projection * in_place;
#endif
}

#else

uniform sampler2D skin;

vec4 surface_colour()
{
#ifdef TEXTURED
    vec4 texel = texture(skin, uv);
    return paint * vec4(to_linear(texel.rgb), texel.a);
#else
    return paint;
#endif
}

float coverage(float alpha)
{
    // Alpha comes in 255ths, and a cutoff of 1 must still keep what is solid.
    return step(least_alpha - 0.001, alpha) * mix(1.0, alpha, blending);
}

#ifdef SILHOUETTE

void main()
{
#ifdef SEE_THROUGH
    dither(coverage(surface_colour().a));
#endif
    pixel = vec4(1);
}

#else

// Both sides are drawn, and files have normals that are missing or inside out. So the triangle
// itself says which side is seen, and stands in for a normal that is of no use.
vec3 seen_normal()
{
    vec3 own = normalize(cross(dFdx(position), dFdy(position)));
    float agreement = dot(normal, own);
    return abs(agreement) > 0.02 ? normalize(normal * agreement) : own;
}

void main()
{
    vec4 colour = surface_colour();
    vec3 facing = seen_normal();
#ifdef SEE_THROUGH
    dither(coverage(colour.a));
#endif
    // Warm light from the eye keeps the face readable when it is turned from the sun.
    float towards_eye = abs(dot(facing, sight));
    float shaded = 1.0 - figure_sunlight * ramp(0.0, 0.8, dot(facing, sun));
    vec3 fill = vec3(0.5, 0.42, 0.3) * (towards_eye * shaded);
    vec3 light = 0.92 * light_on(facing, figure_sunlight) + fill * tint + lamp_colour * lamplight;
    pixel = to_screen(mix(colour.rgb * light, haze_colour, haze));
}

#endif
#endif
