package mesh

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"image"
	"image/color"
	_ "image/gif" // each registers its format
	_ "image/jpeg"
	_ "image/png"
	"slices"

	_ "golang.org/x/image/bmp" // as above
	_ "golang.org/x/image/webp"
)

// DecodePicture reads a PNG, JPEG, GIF, BMP or WebP file of up to 8192 pixels a side.
// The error completes a sentence that begins with the file's name.
func DecodePicture(data []byte) (image.Image, error) {
	config, format, err := image.DecodeConfig(bytes.NewReader(data))
	if err != nil || config.Width < 1 || config.Height < 1 {
		return nil, errors.New("is not a PNG, JPEG, GIF, BMP or WebP picture")
	}
	if max(config.Width, config.Height) > longestSide {
		return nil, fmt.Errorf("is more than %d pixels wide or high", longestSide)
	}
	deep := slices.Contains([]color.Model{color.RGBA64Model, color.NRGBA64Model, color.Gray16Model}, config.ColorModel)
	if config.Width*config.Height > mostCostlyPixels && (deep || format == "jpeg" && isProgressive(data)) {
		return nil, fmt.Errorf("has more than %d million pixels, the limit for a progressive JPEG or a PNG with 16 bits a channel",
			mostCostlyPixels/1_000_000)
	}
	picture, _, err := image.Decode(bytes.NewReader(data))
	if err != nil || picture.Bounds().Empty() {
		return nil, errors.New("is damaged")
	}
	return picture, nil
}

// isProgressive goes through the segments of a JPEG. It reports true unless it finds the frame of a sequential one.
func isProgressive(data []byte) bool {
	const baseline, extended, progressive = 0xc0, 0xc1, 0xc2
	for at := 2; at+4 <= len(data) && data[at] == 0xff && data[at+1] != progressive; at += 2 + int(binary.BigEndian.Uint16(data[at+2:])) {
		if data[at+1] == baseline || data[at+1] == extended {
			return false
		}
	}
	return true
}
