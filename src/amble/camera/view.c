/* What both cameras share. */
#include "amble/camera.h"

amb_vec3 amb_view_forward(const amb_view *view)
{
    amb_vec3 forward = amb_scale(amb_heading_vector(view->heading), cosf(view->pitch));
    forward.y = sinf(view->pitch);
    return forward;
}

float amb_ease(float time_constant, float dt)
{
    return 1 - expf(-dt / time_constant);
}
