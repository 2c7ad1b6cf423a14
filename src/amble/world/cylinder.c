/* Close tests on an upright cylinder. */
#include "amble/world/piece.h"

amb_touch amb_cylinder_touch(const amb_cylinder *cylinder, amb_pole pole)
{
    amb_vec3 foot = amb_sub(pole.foot, cylinder->centre);
    float from_axis = amb_length(amb_level(foot));
    amb_vec3 out = from_axis > 0 ? amb_scale(amb_level(foot), 1 / from_axis) : (amb_vec3){1, 0, 0};
    amb_vec3 end = {0, foot.y + pole.length / 2 > 0 ? 1 : -1, 0};
    float beside = from_axis - cylinder->radius;
    float beyond = amb_max(foot.y, -foot.y - pole.length) - cylinder->half_height;
    if (beside <= 0 || beyond <= 0)
        return beside > beyond ? (amb_touch){beside, out} : (amb_touch){beyond, end};
    amb_vec3 from_rim = amb_add_scaled(amb_scale(out, beside), end, beyond);
    return (amb_touch){amb_length(from_rim), amb_normalize(from_rim)};
}

bool amb_cylinder_top(const amb_cylinder *cylinder, const amb_probe *probe, amb_top *top)
{
    amb_vec3 out = amb_level(amb_sub(probe->at, cylinder->centre));
    float beside = amb_length(out) - cylinder->radius;
    if (beside > probe->reach)
        return false;
    *top = (amb_top){.height = cylinder->centre.y + cylinder->half_height, .normal = {0, 1, 0}};
    if (beside > 0) {
        top->distance = beside;
        top->away = amb_normalize(out);
    }
    return true;
}
