// Package world says what can happen to a comb's net from outside.
//
// A net is open: perception sets its inputs. The checker and the Promela and PNML exports each close it with the [World] that [Of] gives,
// and so explore the same runs. Stimuli are free but for what they plainly imply of each other, which [World.Logic] works out.
// A timer or a mode may come to its end at any time while it runs.
package world
