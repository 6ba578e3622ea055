// A handle is a program, a scene or an agent, with all the memory that it has grown.
// It lasts as long as its Godot object, or any handle that points into it.

typedef enum { PROGRAM, SCENE, AGENT, SORT_COUNT } sort;

typedef union block {
    union block *next;
    double alignment;
} block;

typedef struct handle {
    understudy_arena arena; // first, so that the arena leads to its handle
    block *blocks;
    sort sort;
    int holders;
    bool started;
    struct { struct handle **at; int count, room; } kept; // the programs of an agent, or the scenes that keep a scene's claims
    struct handle *stepped_in;                            // of an agent
    uint64_t shown;                                       // of an agent: a digest of what its last step showed
    variant blocker;                                      // of a scene: the object that is asked about lines of sight
    understudy_body *listed;                              // of a scene: the last body that was added, or NULL
    union {
        understudy_program *program;
        understudy_scene *scene;
        understudy_agent *agent;
    };
} handle;

static void *grow(understudy_arena *arena, size_t size) {
    handle *owner = (handle *)arena;
    block *added = allocate(sizeof *added + size);
    added->next = owner->blocks;
    owner->blocks = added;
    return added + 1;
}

static handle *new_handle(sort of) {
    handle *made = allocate(sizeof *made);
    made->arena.more = grow;
    made->sort = of;
    made->holders = 1;
    return made;
}

static void release(handle *self) {
    if (self == NULL || --self->holders > 0) {
        return;
    }
    for (int i = 0; i < self->kept.count; i++) {
        release(self->kept.at[i]);
    }
    release(self->stepped_in);
    godot.variant_destroy(&self->blocker);
    for (block *each = self->blocks, *next; each != NULL; each = next) {
        next = each->next;
        free(each);
    }
    free(self);
}

static void keep(handle *self, handle *other) {
    for (int i = 0; i < self->kept.count; i++) {
        if (self->kept.at[i] == other) {
            return;
        }
    }
    other->holders++;
    APPEND(&self->arena, self->kept, self->kept.at[self->kept.count] = other);
}

// A saved state, in a handle of its own.
static understudy_saved *new_state(handle **room) {
    *room = new_handle(SORT_COUNT);
    return new_understudy_saved(&(*room)->arena);
}

static void write_state(const understudy_saved *state, const variant *numbers, const variant *words) {
    for (int i = 0; i < state->numbers.count; i++) {
        push(numbers, number(state->numbers.at[i]));
    }
    for (int i = 0; i < state->words.count; i++) {
        push(words, text(state->words.at[i]));
    }
}

// It is false if an item is of the wrong type.
static bool read_state(understudy_saved *state, const variant *numbers, const variant *words) {
    bool sound = true;
    variant item;
    for (int i = 0; sound && item_at(numbers, i, &item); i++) {
        APPEND(state->arena, state->numbers, sound = read_number(&item, &state->numbers.at[i]));
        godot.variant_destroy(&item);
    }
    for (int i = 0; sound && item_at(words, i, &item); i++) {
        letters word;
        sound = read_text(&item, &word);
        APPEND(state->arena, state->words, word_set(state->arena, &state->words.at[i], sound ? word.at : ""));
        drop_letters(&word);
        godot.variant_destroy(&item);
    }
    return sound;
}
