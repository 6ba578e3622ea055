// Two behaviours in one C++ program. It prints what a cat does with a dog at each place.
#include <cstdio>

#include "car-unreal.h"
#include "sides-unreal.h"

static sides_scene Scene;
static sides_agent Agent;
static car_scene Street;
static car_agent Car;

int main() {
    const FBox Long{{-100, -25, -25}, {100, 25, 25}}, Point{{0, 0, 0}, {0, 0, 0}};
    const struct { double Yaw; FVector Dog; } Places[] = {
        {0, {0, -500, 0}}, {0, {0, 500, 0}}, {90, {500, 0, 0}}, {90, {-500, 0, 0}}, {90, {0, 500, 0}}, {0, {0, 0, 500}},
    };
    sides_scene_init(&Scene);
    sides_agent_init(&Agent, "me", 0);
    double Seconds = 0;
    for (const auto& At : Places) {
        sides_scene_begin(&Scene, Seconds++);
        Understudy::AddActor(&Scene, AActor{{At.Yaw, {0, 0, 0}, {2, 2, 2}}, Long}, "me", "cat");
        Understudy::AddActor(&Scene, AActor{{0, At.Dog, {1, 1, 1}}, Point}, "rex", "dog");
        if (!sides_agent_step(&Agent, &Scene) || Agent.acts.count != 1) return 1;
        const FVector Aim = Understudy::PlaceOf(Agent.acts.at[0]);
        std::printf("%s %g %g %g\n", sides_agent_action(&Agent), Aim.X + 0, Aim.Y + 0, Aim.Z + 0);
    }

    car_scene_init(&Street);
    car_agent_init(&Car, "me", 0);
    car_scene_begin(&Street, 0);
    Understudy::AddWaypoint(Understudy::AddActor(&Street, AActor{{0, {0, 0, 0}, {1, 1, 1}}, Long}, "me", "car"), FVector(500, 600, 0));
    Understudy::AddActor(&Street, AActor{{0, {450, 550, 0}, {1, 1, 1}}, Point}, "ann", "pedestrian");
    std::puts(car_agent_step(&Car, &Street) ? car_agent_action(&Car) : Car.problem);
}
