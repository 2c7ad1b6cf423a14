/* space.h: small helpers for cglm's vectors, which animation works in. */
#pragma once

#include "demo/base/vectors.h"

/* Drops the vertical part. */
static inline vec3s vec3_level(vec3s v)
{
    v.y = 0;
    return v;
}

static inline float level_distance(vec3s a, vec3s b)
{
    return glms_vec3_norm(vec3_level(glms_vec3_sub(a, b)));
}

/* The matrix times the direction (x, y, z). */
static inline void map_direction(mat4s *matrix, float x, float y, float z, vec4s *result)
{
    vec4 sum;
    glm_vec4_scale(matrix->raw[0], x, sum);
    glm_vec4_muladds(matrix->raw[1], y, sum);
    glm_vec4_muladds(matrix->raw[2], z, sum);
    glm_vec4_copy(sum, result->raw);
}

/* Half the work of glms_mat4_mulv3. */
static inline vec4s map_point(mat4s *matrix, vec3s point)
{
    vec4s moved;
    map_direction(matrix, point.x, point.y, point.z, &moved);
    glm_vec4_add(moved.raw, matrix->raw[3], moved.raw);
    return moved;
}

/* The quaternion need not be of unit length, which saves normalising one that has been blended. */
static inline mat4s turn_matrix(vec4s q)
{
    float twice = 2 / (q.x * q.x + q.y * q.y + q.z * q.z + q.w * q.w + 1e-30f);
    float x = q.x * twice, y = q.y * twice, z = q.z * twice;
    float xx = x * q.x, yy = y * q.y, zz = z * q.z, xy = x * q.y, yz = y * q.z, zx = z * q.x;
    float wx = x * q.w, wy = y * q.w, wz = z * q.w;
    return (mat4s){{{1 - yy - zz, xy + wz, zx - wy, 0},
                    {xy - wz, 1 - zz - xx, yz + wx, 0},
                    {zx + wy, yz - wx, 1 - xx - yy, 0},
                    {0, 0, 0, 1}}};
}

/* Takes `pivot` to `place`, turning one direction into another by the shortest way. */
static inline mat4s swing_about(vec3s pivot, vec3s place, vec3s from, vec3s to)
{
    vec3s axis = glms_vec3_cross(from, to);
    float w = sqrtf(glms_vec3_norm2(from) * glms_vec3_norm2(to)) + glms_vec3_dot(from, to);
    mat4s swing = turn_matrix((vec4s){{axis.x, axis.y, axis.z, w}});
    swing.col[3] = glms_vec4(glms_vec3_sub(place, glms_vec3(map_point(&swing, pivot))), 1);
    return swing;
}
