// Uses what C has of a mind: the line of sight, the senses, beliefs, and its room.
#include <stdio.h>
#include <string.h>

#include "drill.h"

static drill_scene scene;
static drill_agent agent;
static drill_saved saved;

static bool blocked(void *game, const char *looker, const char *body) {
    printf("%s asks of %s\n", looker, body);
    return strcmp(body, game) == 0;
}

static void step(double seconds, int extras) {
    drill_scene_begin(&scene, seconds);
    drill_body_face(drill_scene_add(&scene, "me", "soldier"), 0);
    drill_body_place(drill_scene_add(&scene, "ahead", "soldier"), 3, 0, 0);
    drill_body_place(drill_scene_add(&scene, "behind", "soldier"), -2, 0, 0);
    drill_body_place(drill_scene_add(&scene, "far", "soldier"), 30, 0, 0);
    for (int i = 0; i < extras; i++) {
        drill_scene_add(&scene, (char[]){(char)('a' + i), 0}, "area");
    }
    printf("%s", drill_agent_step(&agent, &scene) ? drill_agent_action(&agent) : agent.problem);
    for (int i = 0; agent.acts.count > 0 && i < drill_act_target_count(agent.acts.at[0]); i++) {
        printf(" %s", drill_act_target_at(agent.acts.at[0], i));
    }
    printf(" (%g)\n", drill_agent_belief_number(&agent, "me", "orders", -1));
}

int main(void) {
    drill_scene_init(&scene);
    drill_agent_init(&agent, "me", 0);
    step(0, 0);
    scene.blocked = blocked;
    scene.game = "ahead";
    agent.tuning.field_degrees = 90;
    if (drill_agent_believe_number(&agent, "odours", 1) || !drill_agent_believe_number(&agent, "orders", 7)) {
        return 1;
    }
    drill_agent_save(&agent, drill_saved_init(&saved));
    drill_agent_init(&agent, "me", 0);
    agent.tuning.field_degrees = 90;
    drill_agent_restore(&agent, &saved);
    step(1, 0);
    scene.blocked = NULL;
    step(2, 20);
    step(20, 0);
    return 0;
}
