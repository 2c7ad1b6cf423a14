/* Sets up a frame, and draws its parts in order. */
#include "demo/render/renderer.h"

#include "demo/base/memory.h"
#include "demo/render/buildings.h"
#include "demo/render/figure.h"
#include "demo/render/grain.h"
#include "demo/render/laser_light.h"
#include "demo/render/overlay.h"
#include "demo/render/scenery.h"
#include "demo/render/shade.h"
#include "demo/render/sky.h"
#include "demo/render/target.h"
#include "demo/render/terrain.h"
#include "demo/render/uniforms.h"
#include "demo/render/water.h"

/* m; the near plane's corners stay inside the ball that the cameras keep clear. */
static const float near_plane_reach = 0.2f;

/* m from the line of sight to the chest that are cleared: always, and with the cutaway open. */
static const float least_foliage_gap = 1.2f, widest_foliage_gap = 3.6f, widest_building_gap = 4.5f;

/* A high view leaves this much of what it clears, or the player would walk into unseen walls. */
static const float ghost_opacity = 0.25f;

/* The sky has the depths from here on to itself, which keeps clouds behind all land. */
static const double sky_depth = 0.99;

struct Groundwork {
    Terrain terrain;
    amb_vec3 sun; /* that it was lit by */
    Structure level;
};

struct Renderer {
    int quality;
    const Tier *tier;
    GlPool own_pool, ground_pool, building_pool, character_pool;
    amb_vec3 baked_sun;
    SunMap cast_map; /* of props and rides, for soft shadows */
    const Scene *scene;
    const Character *character;
    float visibility; /* m at which haze hides everything */
    GLuint uniforms;
    Target target;
    Terrain terrain;
    PropCull props;
    Scenery scenery;
    Buildings buildings;
    Figure figure;
    Water water;
    Sky sky;
    Glow glow;
    Overlay overlay;
};

static bool load_gl(Problem *problem)
{
    /* On Wayland, GLEW loads everything and then complains that there is no GLX. */
    GLenum status = glewInit();
    if (status == GLEW_OK || status == GLEW_ERROR_NO_GLX_DISPLAY)
        return true;
    problem->machine_at_fault = true;
    return FAIL(problem, "OpenGL 3.3 could not be loaded (%s); update the graphics driver",
                (const char *)glewGetErrorString(status));
}

Groundwork *groundwork_create(const Scene *scene)
{
    Groundwork *groundwork = allocate(1, sizeof *groundwork);
    *groundwork = (Groundwork){terrain_bake(scene), .sun = scene->sun};
    if (scene->level_solids)
        groundwork->level = structure_sort(&scene->level.mesh);
    return groundwork;
}

void groundwork_free(Groundwork *groundwork)
{
    if (!groundwork)
        return;
    terrain_free(&groundwork->terrain);
    structure_free(&groundwork->level);
    free(groundwork);
}

static const Tier *tier_here(int quality)
{
    return tier_for(quality, (const char *)glGetString(GL_RENDERER));
}

static void take_tier(Renderer *renderer, const Tier *tier)
{
    renderer->tier = tier;
    gl_pool_fill(&renderer->own_pool);
    grain_create(tier);
    renderer->target = target_create(tier->samples);
    renderer->scenery = scenery_create(tier);
    renderer->cast_map = tier->soft_shadows ? sun_map_create(UNIT_CAST_MAP, NULL) : (SunMap){0};
    gl_pool_fill(NULL);
}

static void drop_tier(Renderer *renderer)
{
    target_free(&renderer->target);
    gl_pool_drain(&renderer->own_pool);
}

Renderer *renderer_create(int quality, Problem *problem)
{
    if (!load_gl(problem))
        return NULL;
    Renderer *renderer = allocate(1, sizeof *renderer);
    renderer->uniforms = gl_buffer(GL_UNIFORM_BUFFER);
    glBindBufferBase(GL_UNIFORM_BUFFER, 0, renderer->uniforms);
    renderer->sky = sky_create();
    renderer->glow = glow_create();
    renderer->overlay = overlay_create();
    renderer->quality = quality;
    take_tier(renderer, tier_here(quality));
    return renderer;
}

static void drop_ground(Renderer *renderer)
{
    terrain_free(&renderer->terrain);
    prop_cull_free(&renderer->props);
    gl_pool_drain(&renderer->ground_pool);
}

static void drop_buildings(Renderer *renderer)
{
    buildings_free(&renderer->buildings);
    gl_pool_drain(&renderer->building_pool);
}

/* All that has the sun baked into it. */
static void take_ground(Renderer *renderer, Terrain baked, amb_vec3 sun)
{
    drop_ground(renderer);
    renderer->terrain = baked;
    renderer->baked_sun = sun;
    gl_pool_fill(&renderer->ground_pool);
    terrain_upload(&renderer->terrain, renderer->scene, renderer->tier);
    renderer->props = prop_cull_create(renderer->scene, renderer->tier);
    renderer->water = water_create(&renderer->terrain.surface, renderer->visibility);
    gl_pool_fill(NULL);
}

static void drop_character(Renderer *renderer)
{
    figure_free(&renderer->figure);
    gl_pool_drain(&renderer->character_pool);
}

void renderer_set_scene(Renderer *renderer, const Scene *scene, Groundwork *groundwork)
{
    renderer->scene = scene;
    renderer->visibility = amb_clamp(2 * (float)scene_extent(scene), 4000, 60000);
    take_ground(renderer, groundwork->terrain, groundwork->sun);
    drop_buildings(renderer);
    gl_pool_fill(&renderer->building_pool);
    renderer->buildings = buildings_create(scene, groundwork->level, renderer->tier);
    gl_pool_fill(NULL);
    free(groundwork);
}

void renderer_set_character(Renderer *renderer, const Character *character)
{
    drop_character(renderer);
    renderer->character = character;
    gl_pool_fill(&renderer->character_pool);
    renderer->figure = figure_create(&character->model, renderer->tier);
    gl_pool_fill(NULL);
}

static void follow_settings(Renderer *renderer, int quality)
{
    const Tier *tier = quality == renderer->quality ? renderer->tier : tier_here(quality);
    renderer->quality = quality;
    if (tier != renderer->tier) {
        drop_tier(renderer);
        take_tier(renderer, tier);
        renderer_set_scene(renderer, renderer->scene, groundwork_create(renderer->scene));
        renderer_set_character(renderer, renderer->character);
    }
    if (amb_length(amb_sub(renderer->scene->sun, renderer->baked_sun)) > 0)
        take_ground(renderer, terrain_bake(renderer->scene), renderer->scene->sun);
}

void renderer_free(Renderer *renderer)
{
    if (!renderer)
        return;
    drop_ground(renderer);
    drop_buildings(renderer);
    drop_character(renderer);
    drop_tier(renderer);
    free(renderer);
}

static Frame frame_for(const Renderer *renderer, const Picture *picture)
{
    float aspect = (float)picture->width / (float)picture->height;
    float half_height = tanf(picture->field_of_view / 2);
    float nearest = near_plane_reach / amb_length((amb_vec3){half_height * aspect, half_height, 1});
    mat4s projection =
        glms_perspective(picture->field_of_view, aspect, nearest, renderer->visibility);
    mat4s view = glms_look(GLMS_VEC3_ZERO, to_cglm(amb_view_forward(&picture->view)), GLMS_YUP);

    amb_point eye = picture->view.position;
    amb_vec3 to_chest = {0, chest_share * renderer->character->height, 0};
    Frame frame = {
        .eye = eye,
        .hills_hide = true,
        .width = picture->width,
        .height = picture->height,
        .zoom = 1 / (half_height * amb_min(aspect, 1)),
        .focus = picture->view.pivot,
        .chest = amb_between(eye, amb_offset(picture->feet, to_chest)),
        .foliage_gap = amb_lerp(least_foliage_gap, widest_foliage_gap, picture->cutaway.height),
        .building_gap = widest_building_gap * picture->cutaway.buildings,
        .view_projection = glms_mat4_mul(projection, view),
    };
    glms_frustum_planes(frame.view_projection, frame.planes);
    return frame;
}

/* The surface map has the ground under a level's floor in shadow, which is no guide above it. */
static float figure_sunlight(const Renderer *renderer, amb_point feet)
{
    const Scene *scene = renderer->scene;
    float height = renderer->character->height;
    float sunlight = shade_figure_sunlight(scene, feet, height);
    if (scene->level_solids && scene->world.terrain) {
        amb_point middle = amb_offset(feet, (amb_vec3){0, height / 2, 0});
        if (amb_world_ground(&scene->buildings, middle).height >=
            amb_heightfield_ground(&scene->field, feet.x, feet.z).height)
            return sunlight;
    }
    return amb_min(sunlight, surface_map_sunlight(&renderer->terrain.surface, feet.x, feet.z));
}

static void upload_uniforms(const Renderer *renderer, const Frame *frame, const Picture *picture,
                            const Silhouette *figure, float sunlight)
{
    const SunMap *sun_map = &renderer->buildings.sun_map;
    Uniforms uniforms = uniforms_for(renderer->scene, frame, picture->clock);
    uniforms.to_shadow = silhouette_matrix(figure);
    uniforms.to_sun_map = sun_map_matrix(sun_map, frame->eye);
    uniforms.to_cast_map = sun_map_matrix(&renderer->cast_map, frame->eye);
    uniforms.sun_map_texel = sun_map_texel(sun_map);
    uniforms.to_surface = surface_map_placement(&renderer->terrain.surface, frame->eye);
    uniforms.haze_per_metre = 1 / renderer->visibility;
    uniforms.figure_feet = amb_between(frame->eye, picture->feet);
    uniforms.figure_sunlight = sunlight;

    uniforms.ghost = ghost_opacity * picture->cutaway.height;
    gl_upload(GL_UNIFORM_BUFFER, renderer->uniforms, &uniforms, sizeof uniforms, GL_STREAM_DRAW);
}

/* Chooses what is in view, and draws all that the sun sees. */
static void prepare(Renderer *renderer, const Frame *frame, const Picture *picture,
                    const Silhouette *figure)
{
    Terrain *terrain = &renderer->terrain;
    if (renderer->scene->world.terrain)
        terrain_prepare(terrain, frame);
    const float sunlight = figure_sunlight(renderer, picture->feet);
    prop_cull_select(&renderer->props, frame, &terrain->lod, &terrain->surface);
    prop_cull_add_dust(&renderer->props, frame, picture->dust, picture->clock, sunlight);
    sun_map_follow(&renderer->buildings.sun_map, frame->focus, renderer->scene->sun);
    sun_map_follow(&renderer->cast_map, frame->eye, renderer->scene->sun);
    upload_uniforms(renderer, frame, picture, figure, sunlight);

    buildings_prepare(&renderer->buildings, frame);
    if (renderer->tier->soft_shadows) {
        sun_map_begin(&renderer->cast_map);
        scenery_cast(&renderer->scenery, &renderer->props);
        buildings_cast(&renderer->buildings, frame);
        sun_map_end();
    }
    figure_prepare(&renderer->figure, picture->pose);
}

static void add_lamps(Streaks *streaks, const Playground *playground, amb_point eye)
{
    for (const Lamp *lamp = playground->lamps; lamp < playground->lamps + LAMP_COUNT; lamp++) {
        amb_vec3 at = amb_between(eye, lamp->position);
        streaks_add(streaks, (Streak){at, at, 0.12f * lamp->reach, 0.13f, 0xffb040, 0.8f, 0.2f});
    }
}

static void draw_lights(const Renderer *renderer, const Frame *frame, const Picture *picture)
{
    Streaks streaks = {0};
    add_lamps(&streaks, &renderer->scene->playground, frame->eye);
    /* The beam shows the aim well enough, and from higher up, so the two would seem to disagree. */
    float marker_opacity = picture->cutaway.height * (1 - picture->laser.strength);
    laser_light_add_marker(&streaks, (amb_pose){picture->feet, picture->aim}, marker_opacity,
                           frame->eye);
    laser_light_add_beam(&streaks, &picture->laser, frame->eye, picture->clock);
    glow_draw(&renderer->glow, &streaks);
}

static void draw_figure(const Renderer *renderer, const Frame *frame, float opacity)
{
    if (opacity < 1 || amb_length(frame->chest) < renderer->character->height)
        figure_draw_depth(&renderer->figure);
    figure_draw(&renderer->figure, opacity);
}

void renderer_draw(Renderer *renderer, const Picture *picture)
{
    follow_settings(renderer, picture->quality);
    const Frame frame = frame_for(renderer, picture);
    const Silhouette figure =
        silhouette_of(picture->pose, renderer->figure.balls, amb_between(frame.eye, picture->feet),
                      renderer->scene->sun);
    prepare(renderer, &frame, picture, &figure);

    /* Cheap pixels first and the sky last, so that the depth test spares the costly ones. */
    target_begin(&renderer->target, picture->width, picture->height);
    glEnable(GL_DEPTH_TEST);
    glDepthFunc(GL_LEQUAL);
    glDepthRange(0, sky_depth);
    if (picture->opacity == 1)
        draw_figure(renderer, &frame, 1);
    glEnable(GL_CULL_FACE);
    scenery_draw(&renderer->scenery, &renderer->props);
    buildings_draw(&renderer->buildings, &frame, silhouette_reach(&figure));
    if (renderer->terrain.flat_shadow_program)
        buildings_draw_shadows(&renderer->buildings, &frame, renderer->terrain.flat_shadow_program);
    if (renderer->scene->world.terrain)
        terrain_draw(&renderer->terrain, &frame, &figure);
    water_draw(&renderer->water);
    glDepthRange(sky_depth, 1);
    sky_draw(&renderer->sky, &frame);
    glDisable(GL_CULL_FACE);
    glDepthRange(0, sky_depth);
    if (picture->opacity > 0 && picture->opacity < 1)
        draw_figure(renderer, &frame, picture->opacity);
    draw_lights(renderer, &frame, picture);
    glDisable(GL_DEPTH_TEST);
    target_finish(&renderer->target);
    overlay_draw(&renderer->overlay, picture->canvas);
}

void renderer_draw_canvas(Renderer *renderer, const Canvas *canvas)
{
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    glViewport(0, 0, (GLsizei)canvas->width, (GLsizei)canvas->height);
    glClearBufferfv(GL_COLOR, 0, (const GLfloat[]){0.62f, 0.76f, 0.86f, 1});
    overlay_draw(&renderer->overlay, canvas);
}

bool renderer_save(const Renderer *renderer, const char *path, Problem *problem)
{
    return target_save(&renderer->target, path, problem);
}
