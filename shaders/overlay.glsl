// The interface: quads in pixels, cut out by the font's atlas.

BETWEEN_STAGES vec2 uv;
flat BETWEEN_STAGES vec4 colour;

#ifdef VERTEX

layout(location = 0) in vec2 corner;
layout(location = 1) in vec2 corner_uv;
layout(location = 2) in vec4 corner_colour;

uniform vec2 screen_size;

void main()
{
    pass_frame();
    uv = corner_uv;
    colour = corner_colour;
    gl_Position = vec4(corner / screen_size * vec2(2, -2) + vec2(-1, 1), 0, 1);
}

#else

uniform sampler2D font;

void main()
{
    pixel = vec4(colour.rgb, colour.a * texture(font, uv).r);
}

#endif
