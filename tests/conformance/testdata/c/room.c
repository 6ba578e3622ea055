// Fills each list to its brim and then beyond, and prints what each step says.
#include <stdio.h>
#include <string.h>

#include "room.h"

static room_scene scene;
static room_agent agent;
static room_saved saved;
static char word[4 * ROOM_WORD_BYTES];
static double now;

static room_body *begin(void) {
    room_scene_begin(&scene, now++);
    return room_scene_add(&scene, "me", "cat");
}

static void step(void) {
    puts(room_agent_step(&agent, &scene) ? "fits" : agent.problem);
    room_agent_save(&agent, &saved);
    room_scene_save(&scene, &saved);
}

static void fill(int over) {
    room_body *me = begin();
    for (int i = 0; i < ROOM_MOST_WAYPOINTS + over; i++) room_body_add_waypoint(me, i, 0, 0);
    step();
    me = begin();
    for (int i = 0; i < ROOM_MOST_EVENTS + over; i++) room_body_emit(me, "bark", "");
    step();

    memset(word, 0, sizeof word);
    memset(word, 'x', (size_t)(ROOM_WORD_BYTES - 1 + over));
    room_body_set_word(begin(), "mood", word);
    step();
    room_body_emit_word(begin(), "bark", word, word);
    step();
    begin();
    room_scene_set_word(&scene, "mood", word);
    step();
    begin();
    room_body_place(room_scene_add(&scene, word, "dog"), 1, 0, 0);
    step();

    begin(); // a body that has left keeps its room for one frame
    begin();
    for (int i = 1; i < ROOM_MOST_BODIES + over; i++) {
        snprintf(word, sizeof word, "dog %d", i);
        room_body *dog = room_scene_add(&scene, word, "dog");
        room_body_add_waypoint(dog, i, 0, 0);
        room_body_emit(dog, "bark", "");
    }
    step();
    begin();
}

int main(void) {
    room_scene_init(&scene);
    room_agent_init(&agent, "me", 0);
    room_saved_init(&saved);
    fill(0);
    fill(1);
    fill(100);
    fill(0);

    memset(word, 'x', ROOM_WORD_BYTES);
    room_agent_init(&agent, word, 0);
    begin();
    step();
    return 0;
}
