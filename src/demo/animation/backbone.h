/* backbone.h: finds the nodes that turn a biped's upper body without its legs. */
#pragma once

#include "demo/animation/body.h"

/* The body's legs and trunk have been found. */
Backbone backbone_find(const Model *model, const Flesh *flesh, const Body *body);
