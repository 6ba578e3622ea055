// Package backend is the transpiler's back end: it prints what package code has read, in each target's language.
//
// A writer knows how statements nest and when an expression needs brackets.
// A language tells it how each thing is spelt, and prints the declarations.
//
// Start at writer.go. [C], [CSharp], [GDScript], [JavaScript] and [Lua] each print a [Source].
// Go needs none, as it is given the runtime's own files.
package backend
