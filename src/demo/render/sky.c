/* Draws the sky. */
#include "demo/render/sky.h"

Sky sky_create(void)
{
    Sky sky = {.mesh = gl_mesh(), .program = gl_program("sky.glsl", "")};
    sky.unproject = glGetUniformLocation(sky.program, "unproject");
    return sky;
}

void sky_draw(const Sky *sky, const Frame *frame)
{
    /* A direction's x, y and w on the screen do not depend on the near and far planes. */
    mat3s project;
    for (int i = 0; i < 3; i++) {
        vec4s column = frame->view_projection.col[i];
        project.col[i] = (vec3s){{column.x, column.y, column.w}};
    }
    mat3s unproject = glms_mat3_inv(project);
    glUseProgram(sky->program);
    glUniformMatrix3fv(sky->unproject, 1, GL_FALSE, unproject.raw[0]);
    glBindVertexArray(sky->mesh.array);
    glDrawArrays(GL_TRIANGLES, 0, 3);
}
