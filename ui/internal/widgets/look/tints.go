package look

import (
	"fmt"

	"fyne.io/fyne/v2"

	"understudy/ui/internal/session/stage"
)

// The colours of tints. All carry ink, and each was chosen as far as could be from those before it in the OKLab colour space,
// so the first few actions and the usual movements are the easiest to tell apart.
var (
	speedColours    = [stage.FirstMovement]uint32{0xb4bcc8, 0x6fcf8f, 0xf7c948, 0xf58a80}
	movementColours = [stage.FirstOther - stage.FirstMovement]uint32{
		0xb0f080, 0xd07840, 0x10cce0, 0xf0ccf0, 0xf0b490, 0x509c90, 0x9084f0, 0xb0c020, 0xd0e4c0, 0xe06c80, 0xb0d8f0, 0xa0a880,
		0x60b480, 0xc09cc0,
	}
	actionColours = [...]uint32{
		0x74aaf0, 0xc995f5, 0x70f0f0, 0xf078c0, 0xe09c20, 0x20a850, 0xb084a0, 0xa09010, 0x109cd0, 0x40fcc0, 0xf0a8d0, 0xc0cc80,
		0x8090c0, 0xc078d0, 0x80a810, 0x90d8c0, 0x70b4c0, 0x5090f0, 0xd09c80, 0x10e4c0, 0xb0a840, 0xc0b4f0, 0xf0e480, 0xd0d840,
	}
)

// tintNames are in the order of the tints.
var tintNames = nameTints(speedColours[:], movementColours[:], actionColours[:])

// nameTints adds colours to those of the theme.
func nameTints(lists ...[]uint32) (names []fyne.ThemeColorName) {
	for _, list := range lists {
		for _, rgb := range list {
			name := fyne.ThemeColorName(fmt.Sprint("tint ", len(names)))
			names, colours[name] = append(names, name), shades{rgb, rgb}
		}
	}
	return names
}

// TintColour names the colour of an action or a movement. Past the last, those of actions come round again.
func TintColour(tint stage.Tint) fyne.ThemeColorName {
	if tint >= stage.FirstOther {
		tint = stage.FirstOther + (tint-stage.FirstOther)%stage.Tint(len(actionColours))
	}
	return tintNames[tint]
}
