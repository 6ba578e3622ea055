package render

import (
	"bytes"
	"compress/lzw"
	"encoding/binary"
	"errors"
	"fmt"
	"image"
	"io"
	"math"
	"slices"

	"understudy/scene"
)

const (
	transparent = 255 // the index after a full palette
	gifTick     = 10 * scene.Millisecond
	leastTicks  = 2 // browsers slow down a frame that is any shorter
)

// A GIF writes an animation that loops, in memory that does not grow with its length.
// Each frame holds only what changed, in a palette of its own, with no dithering.
// The standard library's encoder cannot serve, as it needs all frames at once.
type GIF struct {
	w        io.Writer
	err      error
	size     image.Point
	previous []rgb
	current  []rgb
	indices  []byte
	held     []byte     // the last frame, encoded; it is written once its duration is known
	owed     scene.Time // how long to show it, with what rounding has left over
	palette  palette
}

// NewGIF starts an animation. Close finishes it.
func NewGIF(w io.Writer) *GIF { return &GIF{w: w} }

// Add shows a picture for a time. All must be of one size. The caller may reuse the picture.
func (g *GIF) Add(picture *image.RGBA, duration scene.Time) error {
	size := picture.Rect.Size()
	switch {
	case g.err != nil:
		return g.err
	case min(size.X, size.Y) < 1 || max(size.X, size.Y) > math.MaxUint16:
		return fmt.Errorf("a GIF cannot be %d by %d pixels; use 1 to %d each way", size.X, size.Y, math.MaxUint16)
	case g.previous == nil:
		g.begin(size)
	case size != g.size:
		return fmt.Errorf("the frame is %d by %d pixels, but the GIF is %d by %d", size.X, size.Y, g.size.X, g.size.Y)
	}
	if changed := g.read(picture); !changed.Empty() {
		g.release()
		g.encode(changed)
		g.previous, g.current = g.current, g.previous
	}
	g.owed += max(0, duration)
	return g.err
}

// Close ends the animation, but does not close its writer.
func (g *GIF) Close() error {
	if g.err == nil && g.previous == nil {
		g.err = errors.New("a GIF needs at least one frame")
	}
	g.release()
	g.write([]byte{0x3b})
	err := g.err
	if err == nil {
		g.err = errors.New("the GIF is closed")
	}
	return err
}

func (g *GIF) write(data []byte) {
	if g.err == nil {
		_, g.err = g.w.Write(data)
	}
}

func appendWords(data []byte, words ...int) []byte {
	for _, word := range words {
		data = binary.LittleEndian.AppendUint16(data, uint16(word))
	}
	return data
}

func (g *GIF) begin(size image.Point) {
	const noColour, eightBits, loopForever = 1 << 24, "\x70\x00\x00", "\x21\xff\x0bNETSCAPE2.0\x03\x01\x00\x00\x00"
	g.size, g.previous, g.current = size, make([]rgb, size.X*size.Y), make([]rgb, size.X*size.Y)
	fill(g.previous, noColour)
	g.write(append(appendWords([]byte("GIF89a"), size.X, size.Y), eightBits+loopForever...))
}

// read takes in a picture, counts the colours of the pixels that changed, and returns their bounds.
func (g *GIF) read(picture *image.RGBA) (changed image.Rectangle) {
	g.palette.reset()
	for y := range g.size.Y {
		row, first, last := picture.Pix[y*picture.Stride:], g.size.X, -1
		for x := range g.size.X {
			i, colour := y*g.size.X+x, rgb(binary.BigEndian.Uint32(row[4*x:])>>8)
			g.current[i] = colour
			if colour != g.previous[i] {
				first, last = min(first, x), x
				g.palette.count(colour)
			}
		}
		if last >= 0 {
			changed = changed.Union(image.Rect(first, y, last+1, y+1))
		}
	}
	return changed
}

func (g *GIF) encode(area image.Rectangle) {
	const ownPalette, codeSize = 0x87, 8
	g.held = append(appendWords(append(g.held[:0], 0x2c), area.Min.X, area.Min.Y, area.Dx(), area.Dy()), ownPalette)
	for _, colour := range g.palette.choose() {
		g.held = append(g.held, byte(colour>>16), byte(colour>>8), byte(colour))
	}
	g.held = append(g.held, codeSize)
	g.indices = g.indices[:0]
	for y := area.Min.Y; y < area.Max.Y; y++ {
		from, to := y*g.size.X+area.Min.X, y*g.size.X+area.Max.X
		g.indexRow(g.current[from:to], g.previous[from:to])
	}
	var packed bytes.Buffer
	packer := lzw.NewWriter(&packed, lzw.LSB, codeSize)
	_, err := packer.Write(g.indices)
	g.err = errors.Join(g.err, err, packer.Close())
	for block := range slices.Chunk(packed.Bytes(), 255) {
		g.held = append(append(g.held, byte(len(block))), block...)
	}
	g.held = append(g.held, 0)
}

// indexRow makes runs as long as it can: a pixel that did not change is either left transparent
// or drawn again, whichever continues the run before it.
func (g *GIF) indexRow(current, previous []rgb) {
	index, colour := byte(transparent), rgb(0)
	for x, now := range current {
		switch {
		case index != transparent && now == colour:
		case now == previous[x]:
			index = transparent
		default:
			index, colour = g.palette.index(now), now
		}
		g.indices = append(g.indices, index)
	}
}

// release writes the frame that is held.
func (g *GIF) release() {
	if len(g.held) == 0 {
		return
	}
	const keepAndSeeThrough = 0x05
	ticks := max(leastTicks, min(math.MaxUint16, (g.owed+gifTick/2)/gifTick))
	g.owed = max(-gifTick, min(gifTick, g.owed-ticks*gifTick))
	g.write(append(appendWords([]byte{0x21, 0xf9, 4, keepAndSeeThrough}, int(ticks)), transparent, 0))
	g.write(g.held)
	g.held = g.held[:0]
}
