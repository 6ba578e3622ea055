// Package code is the transpiler's front end. [Read] takes plain Go, and gives records, functions, and the few statements and
// expressions that C, C#, GDScript, JavaScript and Lua all have. It refuses anything else, with the place where it stands.
//
// # Plain Go
//
// Values are doubles, ints, bools, strings, and pointers to structs. Ints have 32 bits, and are not divided.
// Structs, arrays, slices and maps are only ever fields or items, and are changed in these ways:
//
//	r.list = append(r.list, item) // one item; a struct as T{}, which is then filled in its place
//	r.list = r.list[:n]           // never longer
//	r.list = fresh(r.list, n)     // if it holds pointers it may only be indexed, as Lua cannot count nils
//	r.byID[id] = body             // from strings to pointers; also delete, clear, and = map[string]*T{}
//	r.place = other.place         // only a struct of numbers, pointers and such structs
//	r.place = Point{X: x, Y: y}
//
// A field may be a hook: a func that is called, compared with nil, or set to a method of the same name.
// A field with a json tag is data of a program, and no part of what a game sees.
//
// The statements are if, switch, "for condition", "for i := from; i < limit; i++", and range over an int or a slice.
// A loop must not change its limit, or the slice that it ranges over. A function has at most one result. There is no continue,
// break, closure, interface or global variable. NewT makes a T, and passes its parameters to the method "start" if there is one.
//
// # Memory in C
//
// The runtime never calls an allocator. Each record grows in the arena of the scene, agent or program that it is part of.
// So new is allowed only in a method, and nothing is given back: keep what is done with in a list of spares.
// A string that is kept must be a word, unless it is a constant. Words are joined with +=, and the result of slice is
// only added to a word or compared. C evaluates arguments in any order, so at most one of them may have an effect.
package code
