// Package replay is the program behind each export's replay script. It runs a program on a take, in the exported runtime.
// Like package runtime, it is written once and printed in each target's language.
//
// Start at [Run]. host.go is not printed: each target has its own form of it.
package replay
