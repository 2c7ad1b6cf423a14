/* A scene as an Amble world. */
#ifndef SCENE_WORLD_H
#define SCENE_WORLD_H

#include "amble/world.h"
#include "subject.h"

typedef struct {
    amb_world world; /* points at the two below */
    amb_heightfield terrain;
    amb_solids *solids;
} SceneWorld;

/* Borrows the scene's heights. Returns NULL if memory runs out. */
SceneWorld *scene_world_create(const SubjectScene *scene);

/* NULL is harmless. */
void scene_world_destroy(SceneWorld *made);

#endif
