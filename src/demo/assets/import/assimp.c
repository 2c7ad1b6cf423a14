/* Has Assimp read a file that looks sound, and takes its scene over stage by stage. */
#include "demo/assets/import/assimp.h"

#include <assimp/cimport.h>
#include <stdlib.h>

bool assimp_import(Import *import, FILE *file, size_t size)
{
    Assimp assimp = {.import = import};
    bool imported = survey(import, file, size, &assimp.survey) && assimp_read_file(&assimp) &&
                    assimp_import_nodes(&assimp) && assimp_import_meshes(&assimp) &&
                    (import->baking || assimp_import_clips(&assimp)) && import_finish(import);
    if (imported)
        assimp_claim_images(&assimp);
    if (imported && *assimp.missing_file)
        tell_user("%s: drawn without its materials, as \"%s\" is missing; put it beside the model",
                  import->path, assimp.missing_file);
    aiReleaseImport(assimp.scene);
    free(assimp.node_sources);
    free(assimp.has_rival);
    name_map_free(&assimp.node_indices);
    name_map_free(&assimp.embedded_indices);
    return imported;
}
