// As many bodies as there is room for emit as many events as each may, at an agent that is frozen, not stepped, or deciding.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "flood.h"

static flood_scene scene;
static flood_agent agent;
static flood_saved saved;
static flood_program program;
static char text[1 << 20];

static void demand(bool holds, const char *what, int frame) {
    if (!holds) {
        printf("frame %d: %s: %s\n", frame, what, agent.problem);
        exit(1);
    }
}

static const char *longest(int number) {
    static char word[FLOOD_WORD_BYTES];
    snprintf(word, sizeof word, "%0*d", FLOOD_WORD_BYTES - 1, number);
    return word;
}

static void list(int frame, int bodies) {
    flood_scene_begin(&scene, frame * 0.1);
    flood_scene_add(&scene, "me", "cat");
    for (int i = 1; i < bodies; i++) {
        flood_body *dog = flood_scene_add(&scene, longest(i), "dog");
        flood_body_place(dog, i * 0.01, 0, 0);
        flood_body_add_state(dog, "awake");
        flood_body_add_action(dog, "run");
        flood_body_set_word(dog, "mood", longest(i));
        for (int j = 0; j < 6; j++) flood_body_set_number(dog, (char[]){(char)('a' + j), 0}, j);
        for (int j = 0; j < FLOOD_MOST_WAYPOINTS; j++) flood_body_add_waypoint(dog, j, 0, 0);
        for (int j = 0; j < FLOOD_MOST_EVENTS; j++) flood_body_emit_word(dog, "bark", "", longest(frame * 100 + j));
        if (frame % 3 == 0) flood_body_spawn(dog);
    }
}

int main(int count, char **args) {
    FILE *file = fopen(args[count - 1], "r");
    demand(fread(text, 1, sizeof text - 1, file) > 0, "reading", 0);
    flood_program_init(&program, text);
    flood_scene_init(&scene);
    flood_agent_init(&agent, "me", 0);
    for (int frame = 0; frame < 16; frame++) {
        if (frame == 14) flood_scene_init(&scene); // the agent's neighbours were in the last one
        list(frame, atoi(args[1]));
        flood_agent_freeze(&agent, frame / 3 == 1);
        if (frame / 3 == 3) continue;
        demand(flood_agent_step(&agent, &scene), "stepping", frame);
        demand(flood_agent_save(&agent, &saved) && flood_agent_restore(&agent, &saved), "saving the agent", frame);
        demand(flood_agent_load(&agent, &program), "loading", frame);
        demand(flood_scene_save(&scene, &saved), "saving the scene", frame);
    }
    demand(flood_agent_step(&agent, &scene), "stepping", 16);
    puts(flood_agent_action(&agent));
    flood_agent_reset(&agent);
    printf("%.0f\n", flood_agent_seed(&agent));
    return 0;
}
