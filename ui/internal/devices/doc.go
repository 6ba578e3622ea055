// Package devices tells what Fyne does not: which letter key lies where on the keyboard, and what a gamepad does.
//
// A letter names a place: "W" is the key that has a W on a US keyboard, whatever the layout. The real window sets [Attached].
package devices
