// The little of Godot's extension interface that is used here, as of Godot 4.4, and values in and out of it.
// `godot --dump-gdextension-interface` writes the whole.
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

// These are opaque. A variant has room for that of a Godot with double precision.
typedef struct { uint64_t bytes[5]; } variant;
typedef struct { void *held; } string, string_name;

enum { TYPE_NIL, TYPE_BOOL, TYPE_INT, TYPE_FLOAT, TYPE_STRING, TYPE_STRING_NAME = 21, TYPE_OBJECT = 24, TYPE_ARRAY = 28 };
enum { CALL_OK, CALL_INVALID_METHOD, CALL_INVALID_ARGUMENT };
enum { LEVEL_SCENE = 2, METHOD_TAKES_ANY = 1 | 16, USAGE_ANY_TYPE = 6 | 1 << 17 };

typedef struct { int error; int32_t argument, expected; } call_error;

typedef struct {
    int lowest_level;
    void *data;
    void (*initialize)(void *data, int level);
    void (*deinitialize)(void *data, int level);
} initialization;

typedef struct {
    uint8_t is_virtual, is_abstract, is_exposed, is_runtime;
    void *icon_and_property_hooks[12];
    void *(*create)(void *data, uint8_t notifies);
    void (*destroy)(void *data, void *instance);
    void *reloading_and_virtual_hooks[4];
    void *data;
} class_info;

typedef struct {
    int type;
    string_name *name, *class_name;
    uint32_t hint;
    string *hint_string;
    uint32_t usage;
} property_info;

typedef struct {
    string_name *name;
    const void *data;
    void (*call)(const void *data, void *instance, const variant *const *given, int64_t count, variant *result, call_error *error);
    void *pointer_call;
    uint32_t flags;
    uint8_t has_result;
    property_info *result;
    int result_metadata;
    uint32_t argument_count;
    void *arguments, *arguments_metadata;
    uint32_t default_count;
    void *defaults;
} method_info;

typedef void (*any_function)(void);
typedef void (*converter)(void *to, const void *from);
typedef void (*destructor)(void *value);

// Each is a result, a name and its parameters.
#define GODOT_FUNCTIONS(EACH) \
    EACH(int, variant_get_type, const variant *) \
    EACH(void, variant_new_copy, variant *, const variant *) \
    EACH(void, variant_destroy, variant *) \
    EACH(uint8_t, variant_booleanize, const variant *) \
    EACH(void, variant_stringify, const variant *, string *) \
    EACH(void, variant_construct, int, variant *, const variant *const *, int32_t, call_error *) \
    EACH(void, variant_call, const variant *, const string_name *, const variant *const *, int64_t, variant *, call_error *) \
    EACH(void, variant_get_indexed, const variant *, int64_t, variant *, uint8_t *, uint8_t *) \
    EACH(converter, get_variant_from_type_constructor, int) \
    EACH(converter, get_variant_to_type_constructor, int) \
    EACH(destructor, variant_get_ptr_destructor, int) \
    EACH(void, string_new_with_utf8_chars, string *, const char *) \
    EACH(int64_t, string_to_utf8_chars, const string *, char *, int64_t) \
    EACH(void, string_name_new_with_latin1_chars, string_name *, const char *, uint8_t) \
    EACH(void *, classdb_construct_object, const string_name *) \
    EACH(void, object_set_instance, void *, const string_name *, void *) \
    EACH(void, object_set_instance_binding, void *, void *, void *, const void *) \
    EACH(void *, object_get_instance_binding, void *, void *, const void *) \
    EACH(void, classdb_register_extension_class4, void *, const string_name *, const string_name *, const class_info *) \
    EACH(void, classdb_register_extension_class_method, void *, const string_name *, const method_info *) \
    EACH(void, classdb_unregister_extension_class, void *, const string_name *)

static struct {
#define DECLARE(result, name, ...) result (*name)(__VA_ARGS__);
    GODOT_FUNCTIONS(DECLARE)
    converter wrap[TYPE_OBJECT + 1], unwrap[TYPE_OBJECT + 1];
    destructor drop_string, drop_name;
    string_name push_back;
    void *library;
} godot;

// It is false if this Godot lacks any of them.
static bool find_godot(any_function (*find)(const char *name)) {
#define FIND(result, name, ...) \
    if ((godot.name = (result (*)(__VA_ARGS__))find(#name)) == NULL) { \
        return false; \
    }
    GODOT_FUNCTIONS(FIND)
    for (int type = TYPE_BOOL; type <= TYPE_OBJECT; type++) {
        godot.wrap[type] = godot.get_variant_from_type_constructor(type);
        godot.unwrap[type] = godot.get_variant_to_type_constructor(type);
    }
    godot.drop_string = godot.variant_get_ptr_destructor(TYPE_STRING);
    godot.drop_name = godot.variant_get_ptr_destructor(TYPE_STRING_NAME);
    return true;
}

static string_name name_of(const char *text) {
    string_name name;
    godot.string_name_new_with_latin1_chars(&name, text, false);
    return name;
}

// Godot, too, ends the game when there is no more memory.
static void *allocate(size_t size) {
    void *room = calloc(size, 1);
    if (room == NULL) {
        abort();
    }
    return room;
}

static variant truth(bool value) {
    variant made;
    godot.wrap[TYPE_BOOL](&made, &(uint8_t){value});
    return made;
}

static variant whole(int64_t value) {
    variant made;
    godot.wrap[TYPE_INT](&made, &value);
    return made;
}

static variant number(double value) {
    variant made;
    godot.wrap[TYPE_FLOAT](&made, &value);
    return made;
}

static variant text(const char *value) {
    variant made;
    string held;
    godot.string_new_with_utf8_chars(&held, value);
    godot.wrap[TYPE_STRING](&made, &held);
    godot.drop_string(&held);
    return made;
}

static variant array(void) {
    variant made;
    godot.variant_construct(TYPE_ARRAY, &made, NULL, 0, &(call_error){0});
    return made;
}

// It takes the item over.
static void push(const variant *list, variant item) {
    variant nothing;
    godot.variant_call(list, &godot.push_back, &(const variant *){&item}, 1, &nothing, &(call_error){0});
    godot.variant_destroy(&item);
}

// It is false past the end. Otherwise destroy the item.
static bool item_at(const variant *list, int64_t index, variant *item) {
    uint8_t valid = false, beyond = false;
    godot.variant_get_indexed(list, index, item, &valid, &beyond);
    return valid && !beyond;
}

// It is false for any other type.
static bool read_number(const variant *given, double *value) {
    int type = godot.variant_get_type(given);
    if (type == TYPE_INT) {
        int64_t count;
        godot.unwrap[TYPE_INT](&count, given);
        *value = (double)count;
    } else if (type == TYPE_FLOAT) {
        godot.unwrap[TYPE_FLOAT](value, given);
    }
    return type == TYPE_INT || type == TYPE_FLOAT;
}

// A text in UTF-8. Most are short, and need no allocation.
typedef struct {
    char *at;
    char room[96];
} letters;

// It is false for any other type. Either way, drop the letters afterwards.
static bool read_text(const variant *given, letters *value) {
    int type = godot.variant_get_type(given);
    value->at = value->room;
    if (type != TYPE_STRING && type != TYPE_STRING_NAME) {
        return false;
    }
    string held;
    godot.variant_stringify(given, &held);
    int64_t size = godot.string_to_utf8_chars(&held, value->room, sizeof value->room);
    if (size >= (int64_t)sizeof value->room) {
        value->at = allocate((size_t)size + 1);
        godot.string_to_utf8_chars(&held, value->at, size);
    }
    value->at[size] = '\0';
    godot.drop_string(&held);
    return true;
}

static void drop_letters(letters *value) {
    if (value->at != value->room) {
        free(value->at);
    }
}
