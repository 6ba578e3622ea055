// The methods of the three classes. Most are those of the runtime, under the names that they have in GDScript.

typedef union {
    double number;
    bool truth;
    const char *text;
    handle *handle;
    const variant *any;
} argument;

#define METHOD(name) static variant name(handle *self, const argument *given)
#define NOTHING ((variant){{0}})

static string_name blocked_name;

METHOD(program_start) {
    self->program = new_understudy_program(&self->arena, given[0].text);
    return text(self->program->problem);
}

// Scenes.

static bool ask_blocker(void *data, const char *agent, const char *body) {
    variant looker = text(agent), other = text(body), answer;
    godot.variant_call(data, &blocked_name, (const variant *[]){&looker, &other}, 2, &answer, &(call_error){0});
    bool blocked = godot.variant_booleanize(&answer);
    godot.variant_destroy(&looker);
    godot.variant_destroy(&other);
    godot.variant_destroy(&answer);
    return blocked;
}

METHOD(scene_start) {
    self->scene = new_understudy_scene(&self->arena);
    godot.variant_new_copy(&self->blocker, given[0].any);
    self->scene->blocked = ask_blocker;
    self->scene->blocked_data = &self->blocker;
    return NOTHING;
}

METHOD(scene_begin) {
    self->listed = NULL;
    understudy_scene_begin(self->scene, given[0].number);
    return NOTHING;
}

// Adds a body with its place, its size, whether it has a heading, and that. The methods of a body then describe this one.
METHOD(scene_put) {
    self->listed = understudy_scene_add(self->scene, given[0].text, given[1].text);
    understudy_body_place(self->listed, given[2].number, given[3].number, given[4].number);
    understudy_body_measure(self->listed, given[5].number, given[6].number, given[7].number);
    if (given[8].truth) {
        understudy_body_face(self->listed, given[9].number);
    }
    return NOTHING;
}

// Before the first body, a variable is the world's.
METHOD(scene_set_number) {
    if (self->listed == NULL) {
        understudy_scene_set_number(self->scene, given[0].text, given[1].number);
    } else {
        understudy_body_set_number(self->listed, given[0].text, given[1].number);
    }
    return NOTHING;
}

METHOD(scene_set_word) {
    if (self->listed == NULL) {
        understudy_scene_set_word(self->scene, given[0].text, given[1].text);
    } else {
        understudy_body_set_word(self->listed, given[0].text, given[1].text);
    }
    return NOTHING;
}

#define OF_BODY(name, ...) \
    METHOD(scene_##name) { \
        understudy_body *body = self->listed; \
        (void)given; \
        if (body != NULL) { \
            understudy_body_##name(__VA_ARGS__); \
        } \
        return NOTHING; \
    }

OF_BODY(spawn, body)
OF_BODY(teleport, body)
OF_BODY(add_state, body, given[0].text)
OF_BODY(add_action, body, given[0].text)
OF_BODY(add_waypoint, body, given[0].number, given[1].number, given[2].number)
OF_BODY(emit, body, given[0].text, given[1].text)
OF_BODY(emit_number, body, given[0].text, given[1].text, given[2].number)
OF_BODY(emit_word, body, given[0].text, given[1].text, given[2].text)

METHOD(scene_share_claims) {
    understudy_scene_share_claims(self->scene, given[0].handle->scene);
    if (self->scene->_claims->keeper != NULL) {
        keep(self, (handle *)self->scene->_claims->keeper->arena);
    }
    return NOTHING;
}

// Scenes and agents.

METHOD(save) {
    handle *room;
    understudy_saved *state = new_state(&room);
    if (self->sort == SCENE) {
        understudy_scene_save(self->scene, state);
    } else {
        understudy_agent_save(self->agent, state);
    }
    write_state(state, given[0].any, given[1].any);
    release(room);
    return NOTHING;
}

METHOD(restore) {
    handle *room;
    understudy_saved *state = new_state(&room);
    bool restored = read_state(state, given[0].any, given[1].any) &&
        (self->sort == SCENE ? understudy_scene_restore(self->scene, state) : understudy_agent_restore(self->agent, state));
    release(room);
    return truth(restored);
}

// Agents.

METHOD(agent_start) {
    keep(self, given[0].handle);
    self->agent = new_understudy_agent(&self->arena, given[0].handle->program, given[1].text, given[2].number);
    return NOTHING;
}

METHOD(agent_load_program) {
    handle *room;
    keep(self, given[0].handle);
    self->shown = 0;
    bool loaded = understudy_agent_load_through_(self->agent, given[0].handle->program, new_state(&room));
    release(room);
    return truth(loaded);
}

static variant show_act(understudy_act *act) {
    variant shown = array();
    push(&shown, whole(act->run));
    push(&shown, text(act->action));
    push(&shown, text(act->channel));
    push(&shown, text(act->tooth));
    push(&shown, truth(act->external));
    push(&shown, text(act->target));
    push(&shown, text(act->unseen));
    push(&shown, truth(act->has_place));
    push(&shown, number(act->x));
    push(&shown, number(act->y));
    push(&shown, number(act->z));
    push(&shown, whole(act->_values.count));
    for (int i = 0; i < act->_values.count; i++) {
        understudy_variable *value = &act->_values.items.at[i];
        push(&shown, text(value->name));
        push(&shown, text(value->held.text));
        push(&shown, number(value->held.number));
    }
    for (int i = 0; i < understudy_act_target_count(act); i++) {
        push(&shown, text(understudy_act_target_at(act, i)));
    }
    return shown;
}

static void digest_bytes(uint64_t *digest, const void *bytes, size_t size) {
    for (size_t i = 0; i < size; i++) {
        *digest = (*digest ^ ((const unsigned char *)bytes)[i]) * 1099511628211u;
    }
}

static void digest_text(uint64_t *digest, const char *given) { digest_bytes(digest, given, strlen(given) + 1); }

// Of all that a step shows.
static uint64_t digest_of(understudy_agent *agent) {
    uint64_t digest = 14695981039346656037u;
    double motion[] = {agent->moves, agent->velocity_x, agent->velocity_y, agent->velocity_z, agent->faces, agent->facing};
    digest_bytes(&digest, motion, sizeof motion);
    digest_text(&digest, agent->problem);
    digest_text(&digest, agent->phase);
    for (int i = 0; i < agent->acts.count; i++) {
        understudy_act *act = agent->acts.at[i];
        double numbers[] = {act->run, act->external, act->has_place, act->x, act->y, act->z, act->_values.count};
        const char *texts[] = {act->action, act->channel, act->tooth, act->target, act->unseen};
        digest_bytes(&digest, numbers, sizeof numbers);
        for (size_t j = 0; j < sizeof texts / sizeof *texts; j++) {
            digest_text(&digest, texts[j]);
        }
        for (int j = 0; j < act->_values.count; j++) {
            digest_text(&digest, act->_values.items.at[j].name);
            digest_text(&digest, act->_values.items.at[j].held.text);
            digest_bytes(&digest, &act->_values.items.at[j].held.number, sizeof(double));
        }
        for (int j = 0; j < understudy_act_target_count(act); j++) {
            digest_text(&digest, understudy_act_target_at(act, j));
        }
    }
    return digest;
}

// It returns the fields that a game reads: the problem, the phase, those of the movement, and then each act.
// Most steps change none of them, and return nothing.
METHOD(agent_step) {
    understudy_agent *agent = self->agent;
    handle *scene = given[0].handle;
    if (self->stepped_in != scene) {
        // A later scene may lie just where the last did, so nothing of that may be kept.
        agent->_among = NULL;
        if (agent->_mind != NULL) {
            agent->_mind->among = NULL;
        }
        agent->_scene = NULL;
        scene->holders++;
        release(self->stepped_in);
        self->stepped_in = scene;
    }
    scene->scene->_evaluator.program = NULL; // the same goes for a program
    understudy_agent_step(agent, scene->scene);
    uint64_t before = self->shown;
    self->shown = digest_of(agent);
    if (self->shown == before) {
        return NOTHING;
    }
    variant shown = array();
    push(&shown, text(agent->problem));
    push(&shown, text(agent->phase));
    push(&shown, truth(agent->moves));
    push(&shown, number(agent->velocity_x));
    push(&shown, number(agent->velocity_y));
    push(&shown, number(agent->velocity_z));
    push(&shown, truth(agent->faces));
    push(&shown, number(agent->facing));
    for (int i = 0; i < agent->acts.count; i++) {
        push(&shown, show_act(agent->acts.at[i]));
    }
    return shown;
}

METHOD(agent_set_threshold) {
    if (given[0].number >= 0 && given[0].number < self->agent->_program->thresholds.count) {
        understudy_agent_set_threshold_(self->agent, (int)given[0].number, given[1].number);
    }
    return NOTHING;
}

#define DOES(name, ...) \
    METHOD(agent_##name) { \
        understudy_agent *agent = self->agent; \
        (void)given; \
        understudy_agent_##name(__VA_ARGS__); \
        return NOTHING; \
    }

#define GIVES(type, name, ...) \
    METHOD(agent_##name) { \
        understudy_agent *agent = self->agent; \
        (void)given; \
        return type(understudy_agent_##name(__VA_ARGS__)); \
    }

DOES(reset, agent)
DOES(freeze, agent, given[0].truth)
DOES(set_rate, agent, given[0].number)
DOES(done, agent, given[0].text)
DOES(failed, agent, given[0].text)
DOES(overhear, agent, given[0].handle->scene)
GIVES(truth, enter, agent, given[0].text)
GIVES(number, seed, agent)
GIVES(text, leading_tooth, agent)
GIVES(truth, senses, agent, given[0].text)
GIVES(truth, remembers, agent, given[0].text)
GIVES(truth, has_belief, agent, given[0].text, given[1].text)
GIVES(number, belief_number, agent, given[0].text, given[1].text, given[2].number)
GIVES(text, belief_word, agent, given[0].text, given[1].text)
GIVES(number, due, agent)
GIVES(number, reach, agent, given[0].text)
GIVES(number, earshot, agent)
GIVES(whole, list_named, agent)
GIVES(text, named_at, agent, (int)given[0].number)

// A letter of its signature stands for each argument: a number, a truth, a text, an array, any value, a program or a scene.
typedef struct {
    sort of;
    const char *name, *signature;
    variant (*run)(handle *self, const argument *given);
} method;

#define MOST_ARGUMENTS 10

static const method methods[] = {
    {PROGRAM, "start", "t", program_start},
    {SCENE, "start", "v", scene_start},
    {SCENE, "begin", "n", scene_begin},
    {SCENE, "put", "ttnnnnnnbn", scene_put},
    {SCENE, "set_number", "tn", scene_set_number},
    {SCENE, "set_word", "tt", scene_set_word},
    {SCENE, "spawn", "", scene_spawn},
    {SCENE, "teleport", "", scene_teleport},
    {SCENE, "add_state", "t", scene_add_state},
    {SCENE, "add_action", "t", scene_add_action},
    {SCENE, "add_waypoint", "nnn", scene_add_waypoint},
    {SCENE, "emit", "tt", scene_emit},
    {SCENE, "emit_number", "ttn", scene_emit_number},
    {SCENE, "emit_word", "ttt", scene_emit_word},
    {SCENE, "share_claims", "S", scene_share_claims},
    {SCENE, "save", "aa", save},
    {SCENE, "restore", "aa", restore},
    {AGENT, "start", "Ptn", agent_start},
    {AGENT, "load_program", "P", agent_load_program},
    {AGENT, "step", "S", agent_step},
    {AGENT, "set_threshold", "nn", agent_set_threshold},
    {AGENT, "save", "aa", save},
    {AGENT, "restore", "aa", restore},
    {AGENT, "reset", "", agent_reset},
    {AGENT, "freeze", "b", agent_freeze},
    {AGENT, "set_rate", "n", agent_set_rate},
    {AGENT, "done", "t", agent_done},
    {AGENT, "failed", "t", agent_failed},
    {AGENT, "overhear", "S", agent_overhear},
    {AGENT, "enter", "t", agent_enter},
    {AGENT, "seed_", "", agent_seed},
    {AGENT, "leading_tooth", "", agent_leading_tooth},
    {AGENT, "senses", "t", agent_senses},
    {AGENT, "remembers", "t", agent_remembers},
    {AGENT, "has_belief", "tt", agent_has_belief},
    {AGENT, "belief_number", "ttn", agent_belief_number},
    {AGENT, "belief_word", "tt", agent_belief_word},
    {AGENT, "due", "", agent_due},
    {AGENT, "reach", "t", agent_reach},
    {AGENT, "earshot", "", agent_earshot},
    {AGENT, "list_named", "", agent_list_named},
    {AGENT, "named_at", "n", agent_named_at},
};
