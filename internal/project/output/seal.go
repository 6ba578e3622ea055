package output

// A picture or a report can be made again, so it may be replaced, as long as it is still what we made. To show that,
// it carries a digest of itself as a comment in its own format.

import (
	"bytes"
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"slices"
)

// A commenting is how a format holds a comment.
type commenting struct {
	tail int // the bytes that must follow it
	wrap func(text []byte) []byte
}

func commentingOf(sort Sort, data []byte) (commenting, bool) {
	switch {
	case sort == Report:
		return commenting{0, func(text []byte) []byte { return fmt.Appendf(nil, "<!-- %s -->\n", text) }}, true
	case sort == Picture && bytes.HasPrefix(data, []byte("GIF8")):
		return commenting{1, func(text []byte) []byte { return slices.Concat([]byte{0x21, 0xfe, byte(len(text))}, text, []byte{0}) }}, true
	case sort == Picture && bytes.HasPrefix(data, []byte("\x89PNG")):
		return commenting{12, pngText}, true
	}
	return commenting{}, false
}

func pngText(text []byte) []byte {
	chunk := slices.Concat([]byte("tEXtComment\x00"), text)
	length := binary.BigEndian.AppendUint32(nil, uint32(len(chunk)-len("tEXt")))
	return binary.BigEndian.AppendUint32(slices.Concat(length, chunk), crc32.ChecksumIEEE(chunk))
}

func (c commenting) seal(data []byte) []byte {
	return c.wrap(fmt.Appendf(nil, "Made by Understudy, %.8x", sha256.Sum256(data)))
}

// sealed leaves data of another sort as it is.
func sealed(sort Sort, data []byte) []byte {
	c, can := commentingOf(sort, data)
	if !can || len(data) < c.tail {
		return data
	}
	at := len(data) - c.tail
	return slices.Concat(data[:at], c.seal(data), data[at:])
}

func isSealed(sort Sort, data []byte) bool {
	c, can := commentingOf(sort, data)
	if !can {
		return false
	}
	end := len(data) - c.tail
	start := end - len(c.seal(nil))
	return start >= 0 && bytes.Equal(data, sealed(sort, slices.Concat(data[:start], data[end:])))
}
