package render

import (
	"bytes"
	"image"
	"image/draw"
	"image/gif"
	"io"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/scene"
)

func TestGIFPlaysBackWhatWasDrawn(t *testing.T) {
	var (
		file   bytes.Buffer
		frames []*image.RGBA
	)
	s, animation := street(), NewGIF(&file)
	for range 6 {
		s.Bodies[0].Position.X += 0.5
		frames = append(frames, Still(testSize.X, testSize.Y, s, Chase(&s.Bodies[0])))
		require.NoError(t, animation.Add(frames[len(frames)-1], scene.Second/30))
	}
	require.NoError(t, animation.Close())
	decoded, err := gif.DecodeAll(&file)
	require.NoError(t, err)
	assert.Equal(t, []int{3, 4, 3, 3, 4, 3}, decoded.Delay, "rounding does not drift")
	assert.Zero(t, decoded.LoopCount)
	shown := image.NewRGBA(frames[0].Rect)
	for i, frame := range decoded.Image {
		draw.Draw(shown, frame.Rect, frame, frame.Rect.Min, draw.Over)
		total, worst := 0, 0
		for j, want := range frames[i].Pix {
			off := int(max(want, shown.Pix[j]) - min(want, shown.Pix[j]))
			total, worst = total+off, max(worst, off)
		}
		assert.Less(t, float64(total)/float64(len(shown.Pix)), 1.5)
		assert.Less(t, worst, 64)
	}
}

func TestGIFHoldsOnlyWhatChanged(t *testing.T) {
	var file bytes.Buffer
	animation, picture := NewGIF(&file), image.NewRGBA(image.Rect(5, 5, 45, 35))
	require.NoError(t, animation.Add(picture, scene.Second))
	require.NoError(t, animation.Add(picture, scene.Second))
	picture.SetRGBA(15, 25, accent.rgba())
	require.NoError(t, animation.Add(picture, 0))
	require.NoError(t, animation.Close())
	decoded, err := gif.DecodeAll(&file)
	require.NoError(t, err)
	assert.Equal(t, []int{200, leastTicks}, decoded.Delay)
	assert.Equal(t, image.Rect(10, 20, 11, 21), decoded.Image[1].Rect)
	assert.Equal(t, accent.rgba(), decoded.Image[1].At(10, 20))
}

func TestGIFReportsMisuseAndFailedWrites(t *testing.T) {
	picture := image.NewRGBA(image.Rect(0, 0, 4, 4))
	assert.ErrorContains(t, NewGIF(io.Discard).Close(), "at least one frame")
	animation := NewGIF(io.Discard)
	assert.ErrorContains(t, animation.Add(new(image.RGBA), 0), "0 by 0")
	require.NoError(t, animation.Add(picture, 0))
	assert.ErrorContains(t, animation.Add(image.NewRGBA(image.Rect(0, 0, 5, 4)), 0), "the GIF is 4 by 4")

	reader, writer := io.Pipe()
	require.NoError(t, reader.Close())
	animation = NewGIF(writer)
	assert.ErrorIs(t, animation.Add(picture, 0), io.ErrClosedPipe)
	assert.ErrorIs(t, animation.Close(), io.ErrClosedPipe)
}
