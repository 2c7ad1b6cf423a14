/* fitted_texture.h: textures that may be larger than the graphics driver allows. */
#pragma once

#include "demo/render/gl.h"

/* gl_texture, after halving any side that is too long as often as it takes. */
GLuint fitted_texture(TextureRequest request);
