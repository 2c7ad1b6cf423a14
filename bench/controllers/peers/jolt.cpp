// Jolt's CharacterVirtual as a subject.
#include "subject.h"

#include <Jolt/Jolt.h>

#include <Jolt/Core/Factory.h>
#include <Jolt/Core/TempAllocator.h>
#include <Jolt/Physics/Body/BodyCreationSettings.h>
#include <Jolt/Physics/Character/CharacterVirtual.h>
#include <Jolt/Physics/Collision/BroadPhase/BroadPhaseLayerInterfaceTable.h>
#include <Jolt/Physics/Collision/CollisionCollectorImpl.h>
#include <Jolt/Physics/Collision/Shape/BoxShape.h>
#include <Jolt/Physics/Collision/Shape/CapsuleShape.h>
#include <Jolt/Physics/Collision/Shape/CylinderShape.h>
#include <Jolt/Physics/Collision/Shape/HeightFieldShape.h>
#include <Jolt/Physics/Collision/Shape/MeshShape.h>
#include <Jolt/Physics/Collision/Shape/SphereShape.h>
#include <Jolt/Physics/Collision/ShapeCast.h>
#include <Jolt/Physics/PhysicsSystem.h>
#include <Jolt/RegisterTypes.h>

#include <cmath>
#include <memory>
#include <vector>

using namespace JPH;

// All scenery is in one layer and characters have no bodies, so no filter rejects anything.
struct SubjectWorld {
    SubjectSettings settings;
    BroadPhaseLayerInterfaceTable layers{1, 1};
    ObjectVsBroadPhaseLayerFilter layer_filter;
    ObjectLayerPairFilter pair_filter;
    TempAllocatorImpl scratch{1 << 20};
    PhysicsSystem physics;
    CharacterVirtual::ExtendedUpdateSettings update;
    std::vector<Ref<CharacterVirtual>> characters;
};

namespace
{

constexpr ObjectLayer scenery_layer = 0;

// Keeps the edges of boxes and cylinders sharp, as the scene describes them.
constexpr float convex_radius = 0;

struct Library {
    Library()
    {
        RegisterDefaultAllocator();
        Factory::sInstance = new Factory;
        RegisterTypes();
    }

    ~Library()
    {
        UnregisterTypes();
        delete Factory::sInstance;
        Factory::sInstance = nullptr;
    }
};

Vec3 to_jolt(SubjectVec3 v)
{
    return {v.x, v.y, v.z};
}

// Gathers bodies so that they enter the broad phase in one batch.
class Scenery
{
  public:
    explicit Scenery(PhysicsSystem &physics) : bodies(physics.GetBodyInterfaceNoLock())
    {
    }

    void add(const ShapeSettings &shape, Vec3 position = Vec3::sZero(),
             Quat rotation = Quat::sIdentity())
    {
        Shape::ShapeResult result = shape.Create();
        Body *body = nullptr;
        if (result.IsValid())
            body = bodies.CreateBody(
                {result.Get(), position, rotation, EMotionType::Static, scenery_layer});
        if (body)
            ids.push_back(body->GetID());
        else
            failed = true;
    }

    bool commit()
    {
        int count = int(ids.size());
        BodyInterface::AddState state = bodies.AddBodiesPrepare(ids.data(), count);
        bodies.AddBodiesFinalize(ids.data(), count, state, EActivation::DontActivate);
        return !failed;
    }

  private:
    BodyInterface &bodies;
    std::vector<BodyID> ids;
    bool failed = false;
};

void add_heightfield(Scenery &scenery, const SubjectHeightfield &field)
{
    float corner = -0.5f * float(field.samples - 1) * field.cell_size;
    Vec3 offset(corner, 0, corner), scale(field.cell_size, 1, field.cell_size);
    HeightFieldShapeSettings shape(field.heights, offset, scale, uint32(field.samples));
    scenery.add(shape);
}

void add_mesh(Scenery &scenery, const SubjectMesh &mesh)
{
    MeshShapeSettings shape;
    shape.mMaxTrianglesPerLeaf = 4;
    shape.mTriangleVertices.reserve(size_t(mesh.vertex_count));
    shape.mIndexedTriangles.reserve(size_t(mesh.triangle_count));
    for (int i = 0; i < mesh.vertex_count; i++)
        shape.mTriangleVertices.emplace_back(mesh.vertices[i].x, mesh.vertices[i].y,
                                             mesh.vertices[i].z);
    for (int i = 0; i < mesh.triangle_count; i++) {
        const uint32_t *index = &mesh.indices[3 * i];
        shape.mIndexedTriangles.emplace_back(index[0], index[1], index[2], 0);
    }
    scenery.add(shape);
}

void add_props(Scenery &scenery, const SubjectScene &scene)
{
    for (int i = 0; i < scene.box_count; i++) {
        const SubjectBox &box = scene.boxes[i];
        Quat rotation(box.rotation[0], box.rotation[1], box.rotation[2], box.rotation[3]);
        BoxShapeSettings shape(to_jolt(box.half_extents), convex_radius);
        scenery.add(shape, to_jolt(box.centre), rotation);
    }
    for (int i = 0; i < scene.cylinder_count; i++) {
        const SubjectCylinder &cylinder = scene.cylinders[i];
        CylinderShapeSettings shape(cylinder.half_height, cylinder.radius, convex_radius);
        scenery.add(shape, to_jolt(cylinder.centre));
    }
}

SubjectWorld *create(const SubjectScene *scene, const SubjectSettings *settings)
{
    auto world = std::make_unique<SubjectWorld>();
    world->settings = *settings;
    world->update.mWalkStairsStepUp = Vec3(0, settings->step_height, 0);
    world->update.mStickToFloorStepDown = Vec3(0, -settings->step_height, 0);
    world->layers.MapObjectToBroadPhaseLayer(scenery_layer, BroadPhaseLayer(0));
    uint max_bodies = uint(scene->box_count + scene->cylinder_count + 2);
    world->physics.Init(max_bodies, 0, 16, 16, world->layers, world->layer_filter,
                        world->pair_filter);

    Scenery scenery(world->physics);
    if (scene->heightfield.heights)
        add_heightfield(scenery, scene->heightfield);
    if (scene->mesh.triangle_count > 0)
        add_mesh(scenery, scene->mesh);
    add_props(scenery, *scene);
    if (!scenery.commit())
        return nullptr;
    world->physics.OptimizeBroadPhase();
    return world.release();
}

void add_characters(SubjectWorld *world, const SubjectVec3 *feet, int count)
{
    const SubjectSettings &s = world->settings;
    Ref<Shape> capsule = new CapsuleShape(s.height / 2 - s.radius, s.radius);
    for (int i = 0; i < count; i++) {
        CharacterVirtualSettings character;
        character.mShape = capsule;
        character.mShapeOffset = Vec3(0, s.height / 2, 0);
        character.mMaxSlopeAngle = s.slope_limit;
        character.mSupportingVolume = Plane(Vec3::sAxisY(), -s.radius);
        character.mBackFaceMode = EBackFaceMode::IgnoreBackFaces;
        world->characters.emplace_back(
            new CharacterVirtual(&character, to_jolt(feet[i]), Quat::sIdentity(), &world->physics));
    }
}

bool is_grounded(const CharacterVirtual &character)
{
    return character.GetGroundState() == CharacterVirtual::EGroundState::OnGround &&
           character.GetLinearVelocity().GetY() <= 0;
}

Vec3 next_velocity(const CharacterVirtual &character, SubjectCommand command,
                   const SubjectSettings &s)
{
    float rise = character.GetLinearVelocity().GetY();
    if (is_grounded(character))
        rise = command.jump ? std::sqrt(2 * s.gravity * s.jump_height) : 0;
    return {command.x * s.speed, rise - s.gravity * s.tick, command.z * s.speed};
}

void step(SubjectWorld *world, const SubjectCommand *commands)
{
    const SubjectSettings &s = world->settings;
    for (CharacterVirtual *character : world->characters) {
        character->SetLinearVelocity(next_velocity(*character, *commands++, s));
        character->ExtendedUpdate(s.tick, Vec3(0, -s.gravity, 0), world->update, {}, {}, {}, {},
                                  world->scratch);
    }
}

void read_states(const SubjectWorld *world, SubjectState *states)
{
    for (const CharacterVirtual *character : world->characters) {
        Vec3 feet = character->GetPosition();
        *states++ = {{feet.GetX(), feet.GetY(), feet.GetZ()}, is_grounded(*character)};
    }
}

float cast_sphere(SubjectWorld *world, SubjectVec3 origin, SubjectVec3 offset, float radius)
{
    SphereShape sphere(radius);
    sphere.SetEmbedded();
    RShapeCast cast(&sphere, Vec3::sOne(), RMat44::sTranslation(to_jolt(origin)), to_jolt(offset));
    ShapeCastSettings settings;
    settings.mUseShrunkenShapeAndConvexRadius = true;
    ClosestHitCollisionCollector<CastShapeCollector> closest;
    world->physics.GetNarrowPhaseQueryNoLock().CastShape(cast, settings, to_jolt(origin), closest);
    return closest.HadHit() ? Clamp(closest.mHit.mFraction, 0.0f, 1.0f) : 1;
}

void destroy(SubjectWorld *world)
{
    delete world;
}

} // namespace

const Subject *subject_get(void)
{
    static const Library library;
    static const Subject subject = {"jolt",      create,      add_characters, step,
                                    read_states, cast_sphere, destroy};
    return &subject;
}
