package look

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
)

// The studio's own colours.
const (
	Card    fyne.ThemeColorName = "card"
	Edge    fyne.ThemeColorName = "edge"
	Muted   fyne.ThemeColorName = "muted"                  // lesser text
	Link    fyne.ThemeColorName = theme.ColorNameHyperlink // blue text; the primary colour is for fills and edges
	Lit     fyne.ThemeColorName = "lit"                    // behind what is chosen or acts
	Alarmed fyne.ThemeColorName = "alarmed"                // behind a warning
	Ink     fyne.ThemeColorName = "ink"                    // text on a tint, in either theme
	Paper   fyne.ThemeColorName = "paper"                  // text on ink or on a strong colour
	Strong  fyne.ThemeColorName = "strong"                 // a red that carries paper
	Clear   fyne.ThemeColorName = "clear"
)

type shades struct{ light, dark uint32 }

var colours = map[fyne.ThemeColorName]shades{
	theme.ColorNameBackground:     {0xf1f3f6, 0x191d24},
	theme.ColorNameForeground:     {0x1d2633, 0xe8ecf2},
	theme.ColorNamePrimary:        {0x1f6be0, 0x3f86f5},
	Link:                          {0x175bc4, 0x8dbaff},
	theme.ColorNameButton:         {0xdfe4eb, 0x3a4352},
	theme.ColorNameDisabledButton: {0xe9ecf0, 0x20252d},
	theme.ColorNameDisabled:       {0xa0a8b4, 0x626c7b},
	theme.ColorNameInputBorder:    {0x8792a2, 0x8792a2},
	theme.ColorNameError:          {0xd12f3a, 0xe0454f},
	theme.ColorNameSuccess:        {0x1a8a45, 0x5cbf7f},

	theme.ColorNameMenuBackground:      {0xffffff, 0x2f3744},
	theme.ColorNameOverlayBackground:   {0xffffff, 0x282f3a},
	theme.ColorNameInputBackground:     {0xf0f2f6, 0x151920},
	theme.ColorNamePlaceHolder:         {0x76808f, 0x7f8a9b},
	theme.ColorNameSeparator:           {0xd3d9e1, 0x454e5e},
	theme.ColorNameForegroundOnPrimary: {0xffffff, 0xffffff},
	theme.ColorNameForegroundOnError:   {0xffffff, 0xffffff},

	Card:    {0xffffff, 0x242a34},
	Edge:    {0xd3d9e1, 0x39414f},
	Muted:   {0x5d6877, 0x9ba6b6},
	Lit:     {0xdce9fd, 0x1f3a63},
	Alarmed: {0xfbdcde, 0x5c2429},
	Ink:     {0x1d2633, 0x1d2633},
	Paper:   {0xffffff, 0xffffff},
	Strong:  {0xd12f3a, 0xd12f3a},
}

// The choices of theme.
const (
	System = "System"
	Light  = "Light"
	Dark   = "Dark"
)

// Theme returns the studio's theme. Any choice but Light and Dark follows the system.
func Theme(choice string) fyne.Theme { return studioTheme{theme.DefaultTheme(), choice} }

type studioTheme struct {
	fyne.Theme
	choice string
}

func (t studioTheme) Color(name fyne.ThemeColorName, variant fyne.ThemeVariant) color.Color {
	switch t.choice {
	case Light:
		variant = theme.VariantLight
	case Dark:
		variant = theme.VariantDark
	}
	pair, own := colours[name]
	switch {
	case name == Clear:
		return color.Transparent
	case !own:
		return t.Theme.Color(name, variant)
	}
	rgb, alpha := pair.dark, uint16(0xffff)
	if variant == theme.VariantLight {
		rgb = pair.light
	}
	if name == theme.ColorNameForeground {
		// Menus draw shortcuts with the low byte of 95% of this alpha, which for 0xffff is too faint to read.
		alpha = 0xff82
	}
	const widen = 0x101
	return color.RGBA64{R: uint16(rgb>>16) * widen, G: uint16(rgb>>8&0xff) * widen, B: uint16(rgb&0xff) * widen, A: alpha}
}

func (t studioTheme) Size(name fyne.ThemeSizeName) float32 {
	switch name {
	case theme.SizeNameInnerPadding:
		return 7
	case theme.SizeNameLineSpacing:
		return 2
	case theme.SizeNameCaptionText:
		return 12
	}
	return t.Theme.Size(name)
}
