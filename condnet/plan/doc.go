// Package plan shows the exporter what a net does beyond its structure, without making that a promise to other programs.
//
// [Of] gives the [Plan] of a net.
package plan
