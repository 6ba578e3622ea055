// Package petri is plain condition-event nets, as combs, procedures and scripts compile to.
//
// Build one from [New]. [Net.Nest] has a condition hold a subnet, [Net.Structure] lists the conditions and events,
// and an [Instance] fires a net whose owner supplies the sensors and effectors.
package petri
