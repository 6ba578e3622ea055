// Package backend prints the intermediate form in each target's language.
//
// A writer knows how statements nest and when an expression needs brackets.
// A language tells it how each thing is spelt, and prints the declarations.
//
// Start at writer.go. [C], [CSharp], [GDScript], [Go], [JavaScript] and [Lua] each print a [Program].
package backend
