// The C runtime as a GDExtension. It gives Godot 4 three classes, which godot4/internal/native.gd puts behind the nodes.
// It knows nothing of nodes, so what is read of a game, and when, is the same with it and without it.
#include "understudy-runtime.h"

#include "godot.h"
#include "handle.h"
#include "methods.h"

static const char *const class_texts[SORT_COUNT] = {"UnderstudyNativeProgram", "UnderstudyNativeScene", "UnderstudyNativeAgent"};
static string_name class_names[SORT_COUNT], base_name;

// The handle of a started object of one sort, or NULL.
static handle *read_handle(const variant *given, sort wanted) {
    void *object = NULL;
    if (godot.variant_get_type(given) == TYPE_OBJECT) {
        godot.unwrap[TYPE_OBJECT](&object, given);
    }
    handle *found = object == NULL ? NULL : godot.object_get_instance_binding(object, godot.library, NULL);
    return found != NULL && found->sort == wanted && found->started ? found : NULL;
}

static bool read_argument(char type, const variant *given, argument *value, letters *room) {
    bool fits = true;
    switch (type) {
    case 'n':
        return read_number(given, &value->number);
    case 'b':
        value->truth = godot.variant_booleanize(given);
        return true;
    case 't':
        fits = read_text(given, room);
        value->text = room->at;
        return fits;
    case 'P':
    case 'S':
        value->handle = read_handle(given, type == 'P' ? PROGRAM : SCENE);
        return value->handle != NULL;
    }
    value->any = given;
    return type == 'v' || godot.variant_get_type(given) == TYPE_ARRAY;
}

// An object is started once, before all else. A wrong call is an error in the script that made it.
static void call_method(const void *data, void *instance, const variant *const *given, int64_t count, variant *result, call_error *error) {
    const method *called = data;
    handle *self = instance;
    argument values[MOST_ARGUMENTS];
    letters rooms[MOST_ARGUMENTS];
    bool sound = count == (int64_t)strlen(called->signature) && self->started != (strcmp(called->name, "start") == 0);
    int read = 0;
    for (; sound && read < count; read++) {
        sound = read_argument(called->signature[read], given[read], &values[read], &rooms[read]);
    }
    error->error = sound ? CALL_OK : CALL_INVALID_METHOD;
    if (sound) {
        self->started = true;
        self->holders++; // the game's own code runs within a step, and may drop the object
        variant given_back = called->run(self, values);
        godot.variant_new_copy(result, &given_back); // Godot's own may be smaller
        godot.variant_destroy(&given_back);
        release(self);
    }
    for (int i = 0; i < read; i++) {
        if (called->signature[i] == 't') {
            drop_letters(&rooms[i]);
        }
    }
}

static void *create(void *data, uint8_t notifies) {
    static const void *const no_callbacks[3];
    string_name *name = data;
    handle *made = new_handle((sort)(name - class_names));
    void *object = godot.classdb_construct_object(&base_name);
    (void)notifies;
    godot.object_set_instance(object, name, made);
    godot.object_set_instance_binding(object, godot.library, made, no_callbacks);
    return object;
}

static void destroy(void *data, void *instance) {
    (void)data;
    release(instance);
}

static void register_method(const method *each) {
    string_name name = name_of(each->name), no_name = {0};
    string no_hint = {0};
    property_info any = {.type = TYPE_NIL, .name = &no_name, .class_name = &no_name, .hint_string = &no_hint, .usage = USAGE_ANY_TYPE};
    method_info info = {.name = &name, .data = each, .call = call_method, .flags = METHOD_TAKES_ANY, .has_result = true, .result = &any};
    godot.classdb_register_extension_class_method(godot.library, &class_names[each->of], &info);
    godot.drop_name(&name);
}

static void initialize(void *data, int level) {
    (void)data;
    if (level != LEVEL_SCENE) {
        return;
    }
    base_name = name_of("RefCounted");
    blocked_name = name_of("blocked");
    godot.push_back = name_of("push_back");
    for (int of = 0; of < SORT_COUNT; of++) {
        class_names[of] = name_of(class_texts[of]);
        class_info info = {.is_exposed = true, .create = create, .destroy = destroy, .data = &class_names[of]};
        godot.classdb_register_extension_class4(godot.library, &class_names[of], &base_name, &info);
    }
    for (size_t i = 0; i < sizeof methods / sizeof *methods; i++) {
        register_method(&methods[i]);
    }
}

static void deinitialize(void *data, int level) {
    (void)data;
    if (level != LEVEL_SCENE) {
        return;
    }
    for (int of = 0; of < SORT_COUNT; of++) {
        godot.classdb_unregister_extension_class(godot.library, &class_names[of]);
        godot.drop_name(&class_names[of]);
    }
    godot.drop_name(&base_name);
    godot.drop_name(&blocked_name);
    godot.drop_name(&godot.push_back);
}

#ifdef _WIN32
__declspec(dllexport)
#else
__attribute__((visibility("default")))
#endif
uint8_t understudy_initialize(any_function (*find)(const char *name), void *library, initialization *wanted) {
    godot.library = library;
    *wanted = (initialization){.lowest_level = LEVEL_SCENE, .initialize = initialize, .deinitialize = deinitialize};
    return find_godot(find);
}
