#include <assert.h>
#include <stdio.h>
#include <string.h>

#include "cat.h"
#include "dog.h"

static cat_scene scene;
static cat_agent cat;
static dog_agent dog;
static cat_program later;
static char text[65536];

static void step(double seconds) {
    cat_scene_begin(&scene, seconds);
    cat_scene_add(&scene, "tom", "cat");
    dog_body_place(cat_scene_add(&scene, "rex", "dog"), 5, 0, 0);
    assert(cat_agent_step(&cat, &scene) && dog_agent_step_in(&dog, &scene.core));
}

static void show(double seconds) {
    step(seconds);
    printf("%s %s\n", cat_agent_action(&cat), dog_agent_action(&dog));
}

int main(void) {
    cat_scene_init(&scene);
    cat_agent_init(&cat, "tom", 0);
    dog_agent_init(&dog, "rex", 0);
    show(0);
    cat.tuning.near_metres = 6;
    assert(!cat_agent_load(&cat, cat_program_init(&later, "{")));
    show(1);
    assert(fread(text, 1, sizeof text - 1, fopen("later.json", "rb")) > 0);
    assert(cat_agent_load(&cat, cat_program_init(&later, text)));
    show(2);
    puts(cat.cancelled.at[0]->action);

    // Loading takes no more room each time.
    for (int i = 3; i < 5000; i++) {
        assert(cat_agent_load(&cat, &later));
        step(i);
    }

    // A scene that runs out of room says so, and then works again.
    cat_scene_begin(&scene, 5000);
    cat_body *hoarder = cat_scene_add(&scene, "tom", "cat");
    for (int i = 0; i < 1000000; i++) {
        cat_body_add_state(hoarder, "greedy");
    }
    assert(!cat_agent_step(&cat, &scene) && strstr(cat.problem, "SCENE_BYTES") != NULL);
    step(5001);
    return 0;
}
