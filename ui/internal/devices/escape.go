package devices

import "fyne.io/fyne/v2"

// CatchEscape offers each press of Esc in a shown window to a function first. Fyne tells only the widget that has the keys,
// which swallows it. The real window replaces this.
var CatchEscape = func(_ fyne.Window, _ func() (used bool)) {}
