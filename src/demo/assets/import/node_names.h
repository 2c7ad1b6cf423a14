/* node_names.h: finds a model's nodes by name. */
#pragma once

#include "demo/assets/import/name_map.h"
#include "demo/assets/model.h"

/* Exporters often give a bone and a mesh the same name. Skins and clips mean the bone. */
NameMap node_names_index(const Model *model);

/* For each node of the source, the model's node of that name or -1. Failing an exact match, it
 * overlooks the prefixes, suffixes, punctuation and letter case that exporters change. No node is
 * given twice. The caller frees the list. */
int *node_names_match(const Model *model, const Model *source);
