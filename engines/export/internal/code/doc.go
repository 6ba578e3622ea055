// Package code is the intermediate form of an export: records, functions, and the few statements
// and expressions that C, C#, GDScript, Go, JavaScript and Lua all have.
//
// [Read] takes it from plain Go. Plain Go has doubles, ints, bools, strings and pointers to structs.
// A struct is never copied. Arrays, slices and maps are only ever fields, and a tag gives C their room:
//
//	list  []*Body          `most:"mostBodies"` // append, len, an index, and list[:n]
//	store []*Body          `own:"mostBodies"`  // holds the records themselves, and only grows, by new(Body)
//	byID  map[string]*Body `most:"mostBodies"` // keyed by the record's field "id"
//	story word             `most:"storyBytes"` // a word with room of its own
//
// A field may be a hook, func(agent, body string) bool, which can be called, compared with nil, and set to a method of the same name.
// An exported name below the line "//only:flag" is kept only if that constant is true.
//
// A function has at most one result. There is no continue, break, switch, closure, interface or global variable.
// NewT makes a T, and passes its parameters to the method "start" if there is one.
package code
