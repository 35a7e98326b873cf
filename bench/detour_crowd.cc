// The peer that `make bench` times: DetourCrowd moving two blocks of agents through each other on one flat polygon,
// with separation and nothing else, which is its cheapest mode. Prints nanoseconds for each agent and update.
#include <DetourCrowd.h>
#include <DetourNavMeshBuilder.h>

#include <algorithm>
#include <chrono>
#include <cstdio>

namespace {

constexpr int AGENTS = 2768;
constexpr int FILES = 53;
constexpr int UPDATES = 150;
constexpr unsigned short FIELD_SIDE = 400;
constexpr float RADIUS = 0.375F;
constexpr float SPEED = 3;

bool make_field(dtNavMesh &mesh) {
    const unsigned short corners[] = {0, 0, 0, 0, 0, FIELD_SIDE, FIELD_SIDE, 0, FIELD_SIDE, FIELD_SIDE, 0, 0};
    unsigned short polygon[8] = {0, 1, 2, 3};
    std::fill(polygon + 4, polygon + 8, 0xffff); // no neighbours
    const unsigned short flags = 1;
    const unsigned char area = 0;

    dtNavMeshCreateParams field{};
    field.verts = corners;
    field.vertCount = 4;
    field.polys = polygon;
    field.polyFlags = &flags;
    field.polyAreas = &area;
    field.polyCount = 1;
    field.nvp = 4;
    field.cs = field.ch = field.bmax[1] = field.walkableClimb = field.walkableHeight = 1;
    field.bmax[0] = field.bmax[2] = FIELD_SIDE;
    field.walkableRadius = RADIUS;
    unsigned char *data = nullptr;
    int size = 0;
    return dtCreateNavMeshData(&field, &data, &size) && dtStatusSucceed(mesh.init(data, size, DT_TILE_FREE_DATA));
}

void deploy(dtCrowd &crowd) {
    dtCrowdAgentParams agent{};
    agent.radius = RADIUS;
    agent.height = 2;
    agent.maxSpeed = SPEED;
    agent.maxAcceleration = 20;
    agent.collisionQueryRange = 1;
    agent.separationWeight = 2;
    agent.updateFlags = DT_CROWD_SEPARATION;
    for (int index = 0; index < AGENTS; index++) {
        const int file = index % FILES;
        const int rank = index / FILES;
        const bool eastward = file < FILES / 2;
        // Slightly out of line, so that no two meet exactly head on.
        const float wobble = static_cast<float>(index * 37 % 16) / 512;
        const float place[] = {170 + 0.8F * static_cast<float>(file) + (eastward ? 0.F : 4.F) + wobble, 0,
                               170 + 0.8F * static_cast<float>(rank)};
        const float velocity[] = {eastward ? SPEED : -SPEED, 0, 0};
        crowd.requestMoveVelocity(crowd.addAgent(place, &agent), velocity);
    }
}

} // namespace

int main() {
    dtNavMesh mesh;
    dtCrowd crowd;
    if (!make_field(mesh) || !crowd.init(AGENTS, RADIUS, &mesh)) return 1;
    deploy(crowd);
    const auto began = std::chrono::steady_clock::now();
    for (int update = 0; update < UPDATES; update++) crowd.update(1.F / 30, nullptr);
    const std::chrono::duration<double, std::nano> spent = std::chrono::steady_clock::now() - began;
    std::printf("%.0f\n", spent.count() / AGENTS / UPDATES);
}
