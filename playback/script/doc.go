// Package script directs a scene, in the scenario language of Devillers and Donikian.
//
// [Parse] compiles a script to nested nets. Add the result to a scene's Directors, and each world
// of that scene fires them. The language is described in docs/scripts.md.
package script
