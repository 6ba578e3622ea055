package devices

import (
	"cmp"
	"strings"
)

// A System is the window system's knowledge of the devices. It is asked only on the window's goroutine.
type System interface {
	LetterAt(scancode int) string // empty if that key is no letter on a US keyboard
	Typed(letter string) string   // by that key, in the present layout
	Gamepad() Gamepad
}

// Attached is nil unless there is a real window.
var Attached System

// KeyAt names a key as a project does, from the layout's name for it and its scancode.
func KeyAt(name string, scancode int) string {
	if Attached == nil {
		return name
	}
	if letter := Attached.LetterAt(scancode); letter != "" || isLetter(name) {
		return letter // a letter that the layout has put elsewhere must not stand for the key in its usual place
	}
	return name
}

var printed = map[string]string{"LeftShift": "Shift", "Prior": "PgUp", "Next": "PgDn"}

// Label is what is printed on a key: "Z" for "W" on a French keyboard. One for another alphabet also has the US letters.
func Label(key string) string {
	if Attached == nil || !isLetter(key) {
		return cmp.Or(printed[key], key)
	}
	if typed := Attached.Typed(key); len(typed) == 1 {
		return strings.ToUpper(typed)
	}
	return key
}

func isLetter(name string) bool { return len(name) == 1 && name >= "A" && name <= "Z" }
