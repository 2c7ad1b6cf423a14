/* What both cameras share. */
#include "amble/camera.h"

amb_vec3 amb_view_forward(const amb_view *view)
{
    amb_vec3 forward = amb_scale(amb_heading_vector(view->heading), cosf(view->pitch));
    forward.y = sinf(view->pitch);
    return forward;
}
