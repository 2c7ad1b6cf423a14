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
#include "demo/render/water.h"

#include <string.h>

static const Tier low_tier = {
    .terrain_detail = 6,
    .scenery_range = 460,
    .cover_range = 24,
    .fine_range = 70,
    .skin_filter = GL_LINEAR_MIPMAP_NEAREST,
};

static const Tier high_tier = {
    .terrain_detail = 14,
    .scenery_range = 800,
    .cover_range = 55,
    .fine_range = 250,
    .samples = 4,
    .ground_filter = GL_LINEAR_MIPMAP_LINEAR,
    .skin_filter = GL_LINEAR_MIPMAP_LINEAR,
    .bevels = true,
};

/* m; the near plane's corners stay inside the ball that the cameras keep clear. */
static const float near_plane_reach = 0.2f;

/* m from the line of sight to the chest that are cleared: always, and with the cutaway open. */
static const float least_foliage_gap = 1.2f, widest_foliage_gap = 3.6f, widest_building_gap = 4.5f;

/* A high view leaves this much of what it clears, or the player would walk into unseen walls. */
static const float ghost_opacity = 0.25f;

/* s; everything that the shaders move is back where it began by then. */
static const double clock_period = 3600;

/* The sky has the depths from here on to itself, which keeps clouds behind all land. */
static const double sky_depth = 0.99;

struct Groundwork {
    Terrain terrain;
};

struct Renderer {
    const Tier *tier;
    GlPool scene_pool, character_pool;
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

/* The block `Frame` in common.glsl. */
typedef struct {
    mat4s view_projection, to_shadow, to_sun_map;
    vec4s to_surface;
    amb_vec3 sun;
    float clock;
    amb_vec3 wrapped_eye;
    float haze_per_metre;
    amb_vec3 figure_feet;
    float figure_sunlight;
    float water_level, snow_line, lawn_level, figure_opacity;
    amb_vec3 figure_chest;
    float sun_map_texel;
    float shade_floor, foliage_gap, building_gap, ghost;
} Uniforms;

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

static const Tier *choose_tier(int quality)
{
    static const char *const software[] = {"llvmpipe", "softpipe", "SwiftShader", "Software",
                                           "Basic Render"};
    const char *name = (const char *)glGetString(GL_RENDERER);
    for (int i = 0; i < COUNT_OF(software) && quality == QUALITY_AUTO; i++)
        if (strstr(name, software[i]))
            quality = QUALITY_LOW;
    return quality == QUALITY_LOW ? &low_tier : &high_tier;
}

Groundwork *groundwork_create(const Scene *scene)
{
    Groundwork *groundwork = allocate(1, sizeof *groundwork);
    groundwork->terrain = terrain_bake(scene);
    return groundwork;
}

void groundwork_free(Groundwork *groundwork)
{
    if (groundwork)
        terrain_free(&groundwork->terrain);
    free(groundwork);
}

Renderer *renderer_create(int quality, Problem *problem)
{
    if (!load_gl(problem))
        return NULL;
    Renderer *renderer = allocate(1, sizeof *renderer);
    renderer->tier = choose_tier(quality);
    renderer->uniforms = gl_buffer(GL_UNIFORM_BUFFER);
    glBindBufferBase(GL_UNIFORM_BUFFER, 0, renderer->uniforms);
    grain_create(renderer->tier);
    renderer->target = target_create(renderer->tier->samples);
    renderer->scenery = scenery_create();
    renderer->sky = sky_create();
    renderer->glow = glow_create();
    renderer->overlay = overlay_create();
    return renderer;
}

static void drop_scene(Renderer *renderer)
{
    terrain_free(&renderer->terrain);
    prop_cull_free(&renderer->props);
    buildings_free(&renderer->buildings);
    gl_pool_drain(&renderer->scene_pool);
}

static void drop_character(Renderer *renderer)
{
    figure_free(&renderer->figure);
    gl_pool_drain(&renderer->character_pool);
}

void renderer_set_scene(Renderer *renderer, const Scene *scene, Groundwork *groundwork)
{
    const Tier *tier = renderer->tier;
    drop_scene(renderer);
    renderer->scene = scene;
    renderer->visibility = amb_clamp(2 * (float)scene_extent(scene), 4000, 60000);
    renderer->terrain = groundwork->terrain;
    free(groundwork);

    gl_pool_fill(&renderer->scene_pool);
    terrain_upload(&renderer->terrain, scene, tier);
    renderer->props = prop_cull_create(scene, tier);
    renderer->buildings = buildings_create(scene, tier);
    renderer->water = water_create(&renderer->terrain.surface, renderer->visibility);
    gl_pool_fill(NULL);
}

void renderer_set_character(Renderer *renderer, const Character *character)
{
    drop_character(renderer);
    renderer->character = character;
    gl_pool_fill(&renderer->character_pool);
    renderer->figure = figure_create(&character->model, renderer->tier);
    gl_pool_fill(NULL);
}

void renderer_free(Renderer *renderer)
{
    if (!renderer)
        return;
    drop_scene(renderer);
    drop_character(renderer);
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
        .focus = picture->view.pivot,
        .chest = amb_between(eye, amb_offset(picture->feet, to_chest)),
        .foliage_gap = amb_lerp(least_foliage_gap, widest_foliage_gap, picture->cutaway.height),
        .building_gap = widest_building_gap * picture->cutaway.buildings,
        .view_projection = glms_mat4_mul(projection, view),
    };
    glms_frustum_planes(frame.view_projection, frame.planes);
    return frame;
}

static float height_from(amb_point eye, double height)
{
    return amb_clamp((float)(height - eye.y), -1e6f, 1e6f); /* shaders need not know infinity */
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

static void upload_uniforms(const Renderer *renderer, const Frame *frame, const Picture *picture)
{
    const SurfaceMap *surface = &renderer->terrain.surface;
    const Scene *scene = renderer->scene;
    const SunMap *sun_map = &renderer->buildings.sun_map;
    float height = renderer->character->height;
    amb_point eye = frame->eye;
    amb_vec3 feet = amb_between(eye, picture->feet);
    Uniforms uniforms = {
        .view_projection = frame->view_projection,
        .to_shadow = figure_shadow_matrix(feet, height),
        .to_sun_map = scene->buildings.solids ? sun_map_matrix(sun_map, eye) : glms_mat4_identity(),
        .to_surface = surface_map_placement(surface, eye),
        .sun = sun_direction(),
        .clock = (float)fmod(picture->clock, clock_period),
        .wrapped_eye = {(float)fmod(eye.x, GRAIN_PERIOD), (float)fmod(eye.y, GRAIN_PERIOD),
                        (float)fmod(eye.z, GRAIN_PERIOD)},
        .haze_per_metre = 1 / renderer->visibility,
        .figure_feet = feet,
        .figure_sunlight = figure_sunlight(renderer, picture->feet),
        .water_level = height_from(eye, scene->world.water_level),
        .snow_line = height_from(eye, scene->snow_line),
        .lawn_level = height_from(eye, scene->playground.ground),
        .figure_opacity = picture->opacity,
        .figure_chest = frame->chest,
        .sun_map_texel = sun_map_texel(sun_map),
        .shade_floor = shade_floor(scene),
        .foliage_gap = frame->foliage_gap,
        .building_gap = frame->building_gap,
        .ghost = ghost_opacity * picture->cutaway.height,
    };
    gl_upload(GL_UNIFORM_BUFFER, renderer->uniforms, &uniforms, sizeof uniforms, GL_STREAM_DRAW);
}

/* From the character to as far as the shaders let its shadow reach. */
static Box shadow_bounds(amb_vec3 feet, float height)
{
    Box body = {amb_sub(feet, (amb_vec3){height, 0, height}),
                amb_add(feet, (amb_vec3){height, height, height})};
    return box_swept(body, amb_scale(sun_direction(), -5 * height));
}

static void prepare(Renderer *renderer, const Frame *frame, const Picture *picture)
{
    Terrain *terrain = &renderer->terrain;
    if (renderer->scene->world.terrain) {
        terrain_prepare(terrain, frame);
        prop_cull_select(&renderer->props, frame, &terrain->lod, &terrain->surface);
    }
    sun_map_follow(&renderer->buildings.sun_map, frame->focus);
    upload_uniforms(renderer, frame, picture);
    buildings_prepare(&renderer->buildings, frame);
    figure_prepare(&renderer->figure, picture->pose);
}

static void draw_lights(const Renderer *renderer, const Frame *frame, const Picture *picture)
{
    Streaks streaks = {0};
    /* The beam shows the aim well enough, and from higher up, so the two would seem to disagree. */
    float marker_opacity = picture->cutaway.height * (1 - picture->laser.strength);
    laser_light_add_marker(&streaks, (amb_pose){picture->feet, picture->aim}, marker_opacity,
                           frame->eye);
    laser_light_add_beam(&streaks, &picture->laser, frame->eye, picture->clock);
    glow_draw(&renderer->glow, &streaks);
}

void renderer_draw(Renderer *renderer, const Picture *picture)
{
    Frame frame = frame_for(renderer, picture);
    Box shadow = shadow_bounds(amb_between(frame.eye, picture->feet), renderer->character->height);
    prepare(renderer, &frame, picture);

    /* Cheap pixels first and the sky last, so that the depth test spares the costly ones. */
    target_begin(&renderer->target, picture->width, picture->height);
    glEnable(GL_DEPTH_TEST);
    glDepthFunc(GL_LEQUAL);
    glDepthRange(0, sky_depth);
    figure_draw(&renderer->figure, picture->opacity);
    glEnable(GL_CULL_FACE);
    scenery_draw(&renderer->scenery, &renderer->props);
    buildings_draw(&renderer->buildings, &frame, shadow);
    buildings_draw_shadows(&renderer->buildings, &frame);
    if (renderer->scene->world.terrain)
        terrain_draw(&renderer->terrain, shadow);
    water_draw(&renderer->water);
    glDepthRange(sky_depth, 1);
    sky_draw(&renderer->sky, &frame);
    glDisable(GL_CULL_FACE);
    glDepthRange(0, sky_depth);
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
