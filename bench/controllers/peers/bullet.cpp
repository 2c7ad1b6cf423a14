// Bullet's btKinematicCharacterController as a subject.
#include "subject.h"

#include <BulletCollision/CollisionDispatch/btGhostObject.h>
#include <BulletCollision/CollisionShapes/btHeightfieldTerrainShape.h>
#include <BulletDynamics/Character/btKinematicCharacterController.h>
#include <LinearMath/btAabbUtil2.h>
#include <btBulletCollisionCommon.h>

#include <algorithm>
#include <cmath>
#include <memory>
#include <vector>

namespace
{

constexpr int scenery_group = btBroadphaseProxy::StaticFilter;
constexpr int character_group = btBroadphaseProxy::CharacterFilter;

// Bullet's defaults let the capsule sink 0.2 m into walls, and 0.04 m during sweeps.
constexpr float allowed_penetration = 0.02f;
constexpr float allowed_sweep_penetration = 1e-4f;

// Passes on only the triangles that overlap a box.
struct TriangleFilter : btTriangleCallback {
    TriangleFilter(btTriangleCallback &next, const btVector3 &low, const btVector3 &high)
        : next(next), low(low), high(high)
    {
    }

    void processTriangle(btVector3 *corners, int part, int index) override
    {
        if (TestTriangleAgainstAabb2(corners, low, high))
            next.processTriangle(corners, part, index);
    }

    btTriangleCallback &next;
    btVector3 low, high;
};

// The stock heightfield also sweeps against a ring of cells around each query. Leaving those out
// gives the same results in about 60% of the time.
struct Heightfield : btHeightfieldTerrainShape {
    using btHeightfieldTerrainShape::btHeightfieldTerrainShape;

    void processAllTriangles(btTriangleCallback *callback, const btVector3 &low,
                             const btVector3 &high) const override
    {
        TriangleFilter filter(*callback, low, high);
        btHeightfieldTerrainShape::processAllTriangles(&filter, low, high);
    }
};

struct Prop {
    std::unique_ptr<btCollisionShape> shape;
    btCollisionObject object;
};

struct Character {
    explicit Character(const SubjectSettings &s)
        : capsule(s.radius, s.height - 2 * s.radius),
          controller(&ghost, &capsule, s.step_height, btVector3(0, 1, 0))
    {
    }

    btCapsuleShape capsule;
    btPairCachingGhostObject ghost;
    btKinematicCharacterController controller;
};

} // namespace

// The controller needs no dynamics world. `collision` comes last because its destructor visits
// the objects in it.
struct SubjectWorld {
    SubjectSettings settings;
    btDefaultCollisionConfiguration configuration;
    btCollisionDispatcher dispatcher{&configuration};
    btGhostPairCallback ghost_pairs;
    btDbvtBroadphase broadphase;
    btTriangleIndexVertexArray triangles;
    std::vector<std::unique_ptr<Prop>> scenery;
    std::vector<std::unique_ptr<Character>> characters;
    btCollisionWorld collision{&dispatcher, &broadphase, &configuration};
};

namespace
{

btVector3 to_bullet(SubjectVec3 v)
{
    return {v.x, v.y, v.z};
}

btTransform translation(const btVector3 &position)
{
    return btTransform(btMatrix3x3::getIdentity(), position);
}

void add_scenery(SubjectWorld &world, std::unique_ptr<btCollisionShape> shape,
                 const btTransform &pose)
{
    Prop &prop = *world.scenery.emplace_back(std::make_unique<Prop>());
    prop.shape = std::move(shape);
    prop.object.setCollisionShape(prop.shape.get());
    prop.object.setWorldTransform(pose);
    world.collision.addCollisionObject(&prop.object, scenery_group, character_group);
}

void add_heightfield(SubjectWorld &world, const SubjectHeightfield &field)
{
    auto [low, high] =
        std::minmax_element(field.heights, field.heights + field.samples * field.samples);
    const int up_axis = 1;
    const bool flip_diagonal = true;
    auto shape = std::make_unique<Heightfield>(field.samples, field.samples, field.heights, *low,
                                               *high, up_axis, flip_diagonal);
    shape->setLocalScaling({field.cell_size, 1, field.cell_size});
    // Bullet centres the shape on the middle of its range of heights.
    add_scenery(world, std::move(shape), translation({0, (*low + *high) / 2, 0}));
}

void add_mesh(SubjectWorld &world, const SubjectMesh &mesh)
{
    btIndexedMesh part;
    part.m_numTriangles = mesh.triangle_count;
    part.m_triangleIndexBase = reinterpret_cast<const unsigned char *>(mesh.indices);
    part.m_triangleIndexStride = 3 * sizeof *mesh.indices;
    part.m_numVertices = mesh.vertex_count;
    part.m_vertexBase = reinterpret_cast<const unsigned char *>(mesh.vertices);
    part.m_vertexStride = sizeof *mesh.vertices;
    world.triangles.addIndexedMesh(part);
    const bool quantize = true;
    add_scenery(world, std::make_unique<btBvhTriangleMeshShape>(&world.triangles, quantize),
                btTransform::getIdentity());
}

void add_props(SubjectWorld &world, const SubjectScene &scene)
{
    for (int i = 0; i < scene.box_count; i++) {
        const SubjectBox &box = scene.boxes[i];
        btQuaternion rotation(box.rotation[0], box.rotation[1], box.rotation[2], box.rotation[3]);
        add_scenery(world, std::make_unique<btBoxShape>(to_bullet(box.half_extents)),
                    btTransform(rotation, to_bullet(box.centre)));
    }
    for (int i = 0; i < scene.cylinder_count; i++) {
        const SubjectCylinder &cylinder = scene.cylinders[i];
        btVector3 half_extents(cylinder.radius, cylinder.half_height, cylinder.radius);
        add_scenery(world, std::make_unique<btCylinderShape>(half_extents),
                    translation(to_bullet(cylinder.centre)));
    }
}

// Ages the scenery into the broad phase's tree for fixed objects and balances that tree now, so
// that the ticks do not pay for it.
void optimise_broadphase(SubjectWorld &world)
{
    for (int stage = 0; stage <= btDbvtBroadphase::STAGECOUNT; stage++)
        world.collision.computeOverlappingPairs();
    world.broadphase.optimize();
    world.broadphase.m_fixedleft = 0;
}

SubjectWorld *create(const SubjectScene *scene, const SubjectSettings *settings)
{
    auto world = std::make_unique<SubjectWorld>();
    world->settings = *settings;
    world->collision.getDispatchInfo().m_allowedCcdPenetration = allowed_sweep_penetration;
    world->broadphase.getOverlappingPairCache()->setInternalGhostPairCallback(&world->ghost_pairs);
    if (scene->heightfield.heights)
        add_heightfield(*world, scene->heightfield);
    if (scene->mesh.triangle_count > 0)
        add_mesh(*world, scene->mesh);
    add_props(*world, *scene);
    optimise_broadphase(*world);
    return world.release();
}

void add_characters(SubjectWorld *world, const SubjectVec3 *feet, int count)
{
    const SubjectSettings &s = world->settings;
    for (int i = 0; i < count; i++) {
        Character &character = *world->characters.emplace_back(std::make_unique<Character>(s));
        character.controller.setGravity({0, -s.gravity, 0});
        character.controller.setMaxSlope(s.slope_limit);
        character.controller.setMaxPenetrationDepth(allowed_penetration);
        character.controller.setJumpSpeed(std::sqrt(2 * s.gravity * s.jump_height));
        // This also undoes the turn that the controller's constructor gives the ghost.
        character.controller.warp(to_bullet(feet[i]) + btVector3(0, s.height / 2, 0));
        character.ghost.setCollisionShape(&character.capsule);
        character.ghost.setCollisionFlags(btCollisionObject::CF_CHARACTER_OBJECT);
        world->collision.addCollisionObject(&character.ghost, character_group, scenery_group);
    }
}

// The controller keeps its own bounds up to date; the broad phase only has stale pairs to drop.
void step(SubjectWorld *world, const SubjectCommand *commands)
{
    const SubjectSettings &s = world->settings;
    world->collision.computeOverlappingPairs();
    for (const auto &character : world->characters) {
        btKinematicCharacterController &controller = character->controller;
        const SubjectCommand &command = *commands++;
        controller.setWalkDirection(btVector3(command.x, 0, command.z) * (s.speed * s.tick));
        if (command.jump && controller.canJump())
            controller.jump();
        controller.updateAction(&world->collision, s.tick);
    }
}

void read_states(const SubjectWorld *world, SubjectState *states)
{
    for (const auto &character : world->characters) {
        const btVector3 &centre = character->ghost.getWorldTransform().getOrigin();
        SubjectVec3 feet = {centre.x(), centre.y() - world->settings.height / 2, centre.z()};
        *states++ = {feet, character->controller.onGround()};
    }
}

float cast_sphere(SubjectWorld *world, SubjectVec3 origin, SubjectVec3 offset, float radius)
{
    btSphereShape sphere(radius);
    btVector3 from = to_bullet(origin), to = from + to_bullet(offset);
    btCollisionWorld::ClosestConvexResultCallback closest(from, to);
    closest.m_collisionFilterGroup = character_group;
    closest.m_collisionFilterMask = scenery_group;
    world->collision.convexSweepTest(&sphere, translation(from), translation(to), closest);
    return closest.m_closestHitFraction;
}

void destroy(SubjectWorld *world)
{
    delete world;
}

} // namespace

const Subject *subject_get(void)
{
    static const Subject subject = {"bullet",    create,      add_characters, step,
                                    read_states, cast_sphere, destroy};
    return &subject;
}
