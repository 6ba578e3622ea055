#include <cstdio>
#include <string>

#include "guard-unreal.h"

static guard_scene Scenes[2];
static guard_agent Agents[2];
static double Seconds;

static guard_body* Add(guard_scene* Scene, const char* Id, const char* Kind, double X) {
    return Understudy::AddActor(Scene, AActor{{0, {X, 0, 0}, {1, 1, 1}}, {{0, 0, 0}, {0, 0, 0}}}, Id, Kind);
}

static void Step(const std::string& Title) {
    std::printf("%s", Title.c_str());
    for (int i = 0; i < 2; i++) {
        guard_scene_begin(&Scenes[i], Seconds);
        Add(&Scenes[i], "me", "guard", 0);
        guard_body* Body = Add(&Scenes[i], "you", "guard", 0);
        guard_body* Cover = Add(&Scenes[i], "rock", "cover", Seconds > 0 ? 200 : 100);
        if (Title == "teleported") guard_body_teleport(Cover);
        if (Title == "spawned") guard_body_spawn(Body);
        std::printf(" %s", guard_agent_step(&Agents[i], &Scenes[i]) ? guard_agent_action(&Agents[i]) : Agents[i].problem);
    }
    std::puts("");
    Seconds++;
}

int main() {
    guard_scene_share_claims(guard_scene_init(&Scenes[1]), &guard_scene_init(&Scenes[0])->core);
    guard_agent_init(&Agents[0], "me", 0);
    guard_agent* You = guard_agent_init(&Agents[1], "you", 0);
    Step("shared");
    Step("teleported");
    guard_agent_freeze(You, true);
    Step("frozen");
    guard_agent_freeze(You, false);
    Step("thawed");
    guard_agent_set_rate(You, 0.0001);
    Step("slow");
    guard_agent_set_rate(You, 0);
    Step("quick");
    guard_agent_reset(You);
    Step("reset");
    Step("spawned");
    std::printf("seeds %.0f %.0f\n", guard_agent_seed(&Agents[0]), guard_agent_seed(You));
}
