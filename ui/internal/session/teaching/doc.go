// Package teaching turns takes into a behaviour.
//
// A [Recorder] makes a take, and a [TakeEditor] retouches one. Either gives [Lessons] a lesson, which is learned in the background
// and waits to be kept or discarded. [Takes] are those that are kept. A [CombEditor] changes the teeth, kept or not, and a
// [Scale] weighs them against the takes.
package teaching
