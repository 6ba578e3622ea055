package disk

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/japanese"
	"golang.org/x/text/encoding/unicode"
)

var wide = unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)

func saved(t *testing.T, in encoding.Encoding, text string) string {
	t.Helper()
	data, err := in.NewEncoder().String(text)
	require.NoError(t, err)
	return data
}

func TestUnicodeReadsAlikeHoweverItWasSaved(t *testing.T) {
	for _, in := range []encoding.Encoding{unicode.UTF8, unicode.UTF8BOM, wide, unicode.UTF16(unicode.BigEndian, unicode.UseBOM)} {
		for written, want := range map[string]string{"": "", "a": "a", "Ba\u0308r\r\nкот\r😀\n\r": "Bär\nкот\n😀\n\n"} {
			text, err := Decode("f", []byte(saved(t, in, written)))
			require.NoError(t, err)
			assert.Equal(t, want, text, in)
		}
	}
	text, err := Decode("f", []byte("a\ufffd"))
	require.NoError(t, err)
	assert.Equal(t, "a\ufffd", text, "one that was written is text like any other")
}

func TestLineEndsAndLettersSurviveTheEdgesOfBuffers(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 50 {
		var written strings.Builder
		for range random.IntN(20_000) {
			written.WriteString([]string{"\r", "\n", "\r\n", "a", "я", "😀"}[random.IntN(6)])
		}
		want := strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(written.String())
		for _, data := range []string{written.String(), saved(t, wide, written.String())} {
			text, err := Decode("f", []byte(data))
			require.NoError(t, err)
			require.Equal(t, want, text)
		}
	}
}

func TestOtherBytesAreRefusedWithTheirLine(t *testing.T) {
	for data, want := range map[string]string{
		saved(t, charmap.Windows1251, "a\r\nb,кот"):      "f:2:3: the text here is not UTF-8, so the file has another encoding",
		strings.Repeat("кот\r\n", 9999) + "к\xe9\nкот\n": "f:10000:2: the text here is not UTF-8",
		"a\r\xe9":                                "f:2:1: the text here is not UTF-8",
		"a\nк\xd0":                               "f:2:2: the text here is not UTF-8",
		"\ufeffa\n\xe9":                          "f:2:1: the text here is not in the encoding that the file's byte order mark",
		saved(t, wide, "a\nb") + "\x00\xd8c\x00": "f:2:2: the text here is not in the encoding",
		saved(t, wide, "a\nb") + "c":             "f:2:2: the text here is not in the encoding",
		saved(t, wide, "a\nb")[2:]:               "f:1: this is not a text file, or its encoding",
		"\xff\xfe\x00\x00a\x00\x00\x00":          "f:1: this is not a text file, or its encoding",
		"a\nb\x00":                               "f:2: this line holds a NUL",
	} {
		_, err := Decode("f", []byte(data))
		require.ErrorContains(t, err, want)
		assert.ErrorContains(t, err, "UTF-8.", "the remedy")
	}
}

func TestANamedEncodingIsReadStrictly(t *testing.T) {
	decode := func(name, data string) (string, error) {
		e, known := EncodingNamed(name)
		require.True(t, known, name)
		return e.Decode("f", []byte(data))
	}
	for name, c := range map[string][2]string{
		"CP1251": {saved(t, charmap.Windows1251, "кот\r\n"), "кот\n"}, "latin1": {"\x80\xe9", "€é"}, "cp850": {"\x84", "ä"},
		"Shift_JIS": {saved(t, japanese.ShiftJIS, "表示"), "表示"}, "utf-16le": {saved(t, wide, "кот")[2:], "кот"},
		"windows-1258": {"a\xec", "á"}, "koi8-r": {"\ufeffкот", "кот"}, "utf8": {"кот", "кот"},
	} {
		text, err := decode(name, c[0])
		require.NoError(t, err, name)
		assert.Equal(t, c[1], text, name)
	}
	for name, data := range map[string]string{
		"shift_jis": "a\n\x81\n", "windows-1251": "a\n\x98", "us-ascii": "a\n\xe9", "utf-8": "a\n\xe9",
	} {
		_, err := decode(name, data)
		assert.ErrorContains(t, err, "f:2:1: the text here is not", name)
	}
	for _, name := range []string{"", "ansi", "iso-2022-kr", "utf-7"} {
		_, known := EncodingNamed(name)
		assert.False(t, known, name)
	}
}

func TestAnEditKeepsTheEncodingAndTheAccentsOfOtherLines(t *testing.T) {
	for _, in := range []encoding.Encoding{unicode.UTF8, unicode.UTF8BOM, wide} {
		got := EncodeLike([]byte(saved(t, in, "Ba\u0308r\r\nu\u0308: 1\r\n")), "Bär\r\nü: 2\r\n")
		assert.Equal(t, saved(t, in, "Ba\u0308r\r\nü: 2\r\n"), string(got), in)
	}
}

func TestTheStringsOfJSONAreComposed(t *testing.T) {
	for message, want := range map[string]string{
		`{"Ba\u0308r": ["u` + "\u0308" + `", 1]}`: `{"Bär": ["ü", 1]}`,
		`"\n` + "\u0303" + `"`:                    `"\n` + "\u0303" + `"`,
		`["\ud83d\uDE00", "\\ud800"]`:             `["\ud83d\uDE00", "\\ud800"]`,
	} {
		got, err := ComposedJSON([]byte(message))
		require.NoError(t, err)
		assert.Equal(t, want, string(got))
	}
	for _, message := range []string{"\"B\xe4r\"", `"B\udce4r"`, `"\ud83d"`} {
		_, err := ComposedJSON([]byte(message))
		assert.ErrorContains(t, err, "UTF-8", message)
	}
}
