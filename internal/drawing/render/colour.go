package render

import (
	"hash/fnv"
	"image/color"
	"strconv"
	"strings"

	"golang.org/x/image/colornames"

	"understudy/condnet/drawing"
)

// An rgb is an opaque colour, written 0xRRGGBB.
type rgb uint32

const (
	white  = rgb(drawing.White)
	ink    = rgb(drawing.Ink)
	accent = rgb(drawing.Accent)
)

var kindColours = [...]rgb{
	0x3f7fd9, 0xe0793a, 0x9467c8, 0xd1495b, 0x2aa7a1, 0xe3b23c,
	0xd873ae, 0x8c6a52, 0x5964c9, 0x55b4e0, 0x7b8794, 0xb04f2f,
}

// ParseColour reads "#rgb", "#rrggbb" or a colour's name in CSS.
func ParseColour(text string) (colour color.RGBA, ok bool) {
	text = strings.ToLower(strings.TrimSpace(text))
	digits, isHex := strings.CutPrefix(text, "#")
	if !isHex {
		colour, ok = colornames.Map[text]
		return colour, ok
	}
	if d := digits; len(d) == 3 {
		digits = string([]byte{d[0], d[0], d[1], d[1], d[2], d[2]})
	}
	value, err := strconv.ParseUint(digits, 16, 24)
	if err != nil || len(digits) != 6 {
		return color.RGBA{}, false
	}
	return rgb(value).rgba(), true
}

// ColourFor gives the look's own colour, or else its shape's usual one, or else one that follows from the name of the kind.
func (l *Look) ColourFor(kind string) color.RGBA {
	if l.Colour.A != 0 {
		return l.Colour
	}
	if s := l.shape(); s.colour != 0 {
		return s.colour.rgba()
	}
	return colourOfKind(kind).rgba()
}

func colourOfKind(kind string) rgb {
	hash := fnv.New32a()
	hash.Write([]byte(kind))
	return kindColours[hash.Sum32()%uint32(len(kindColours))]
}

func toRGB(c color.RGBA) rgb { return rgb(c.R)<<16 | rgb(c.G)<<8 | rgb(c.B) }

func (c rgb) rgba() color.RGBA {
	return color.RGBA{R: uint8(c >> 16), G: uint8(c >> 8), B: uint8(c), A: 255}
}

// A share is a fraction in 256ths.
type share uint32

const whole share = 256

func shareOf(fraction float64) share {
	if fraction > 0 {
		return share(min(fraction, 1) * float64(whole))
	}
	return 0
}

// mix moves c towards other. Red and blue lie far enough apart to be multiplied together.
func (c rgb) mix(other rgb, amount share) rgb {
	keep, take := rgb(whole-amount), rgb(amount)
	redBlue := (c&0xff00ff*keep + other&0xff00ff*take) >> 8
	green := (c&0xff00*keep + other&0xff00*take) >> 8
	return redBlue&0xff00ff | green&0xff00
}
