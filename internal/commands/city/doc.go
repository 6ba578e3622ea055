// Package city measures a crowd in the city sample, laid out at any size.
//
// [Sized] lays out a [City], and [Measure] times its crowd.
package city
