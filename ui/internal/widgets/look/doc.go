// Package look is the studio's theme, and the small widgets that its panels share.
//
// [Theme] names the colours. text.go has the labels, and the setters that refresh a widget only when it changes.
package look
