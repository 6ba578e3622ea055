// Package steering turns the designer's keys, pointer and gamepad into a wanted velocity and facing.
//
// A [Scheme] is the controls of one kind, and a [Hand] is what the designer does with them now.
package steering
