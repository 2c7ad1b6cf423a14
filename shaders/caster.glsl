// Draws a structure into the sun's map or, if it is MOVING, into that of the props and rides.

#ifdef VERTEX

layout(location = 0) in vec3 corner;

void main()
{
    pass_frame();
#ifdef MOVING
    gl_Position = to_cast_map * vec4(placed(corner), 1);
#else
    gl_Position = to_sun_map * vec4(placed(corner), 1);
#endif
}

#else

void main()
{
    pixel = vec4(1);
}

#endif
