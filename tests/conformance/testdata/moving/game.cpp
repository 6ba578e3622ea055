// The shepherd faces +X, so his left is -Y.
#include <cstdio>

#include "dog-unreal.h"

static dog_scene Scene;
static dog_agent Agent;

int main() {
    const FBox Point{{0, 0, 0}, {0, 0, 0}};
    UPawnMovementComponent Legs;
    AActor Dog{{0, {0, 0, 0}, {1, 1, 1}}, Point}, Pawn = Dog;
    const AActor Shepherd{{0, {400, 0, 0}, {1, 1, 1}}, Point};
    Pawn.Movement = &Legs;
    dog_scene_init(&Scene);
    dog_agent_init(&Agent, "me", 0);
    for (int Frame = 0; Frame < 200; Frame++) {
        dog_scene_begin(&Scene, Frame * 0.02);
        Understudy::AddActor(&Scene, Dog, "me", "dog");
        Understudy::AddActor(&Scene, Shepherd, "him", "shepherd");
        if (!dog_agent_step(&Agent, &Scene)) return 1;
        Understudy::MoveActor(Dog, &Agent, 0.02);
        if (Frame == 0) Understudy::MoveActor(Pawn, &Agent, 0.02);
    }
    std::printf("%s %.0f %.0f %.0f\n", dog_agent_leading_tooth(&Agent), Dog.Transform.Location.X, Dog.Transform.Location.Y, Dog.Transform.Yaw);
    std::printf("%.0f %.0f %.0f\n", Legs.Input.X * 600, Legs.Input.Y * 600, Pawn.Transform.Location.X);
    dog_scene_begin(&Scene, 5);
    dog_scene_add(&Scene, "an id that is far too long for the room that a word has in C, which stops it", "dog");
    const bool Decided = dog_agent_step(&Agent, &Scene);
    std::printf("%d %d\n", Decided, Agent.moves);
}
