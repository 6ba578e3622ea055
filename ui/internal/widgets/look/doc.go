// Package look is the studio's theme, and the small widgets that its panels share.
//
// [Theme] names the colours. buttons.go and cards.go have what they say, and text.go has the labels, with the setters that
// refresh a widget only when it changes.
package look
