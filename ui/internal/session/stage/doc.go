// Package stage plays a scene, or shows a take again. It knows nothing of lessons or widgets.
//
// A [Production] is all that is needed to give the same [Run] again: the scene, its seed, and every prompt of the designer's.
// So the [Stage] winds back, and follows an edit, by making a new run and playing that to the same moment.
// [Input] is the designer's hand on the run, and an [Inspector] describes it for the panels.
package stage
