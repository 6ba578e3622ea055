// Package reading is how a command reads the takes that its user names, so that all commands read them alike and skip nothing in silence.
//
// Make a [Reader] with [For]. For one take, call [Reader.Take], and for files and folders [Reader.Takes].
// For takes that are to teach a comb or be set beside one, call [Reader.Lessons], and then [Reader.Teaching] or [Reader.Shown].
package reading
