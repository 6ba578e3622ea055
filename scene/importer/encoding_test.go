package importer_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/charmap"

	"understudy/scene/importer"
	"understudy/scene/tracks"
)

func cyrillic(t *testing.T, text string) string {
	saved, err := charmap.Windows1251.NewEncoder().String(strings.ReplaceAll(text, "\n", "\r\n"))
	require.NoError(t, err)
	return saved
}

func encodedAs(name string) importer.Options {
	return importer.Options{Dialect: tracks.Dialect{Encoding: name}, Bridge: importer.UsualBridge}
}

func TestATakeInALegacyEncodingComesOutWhole(t *testing.T) {
	const text = `# understudy tracks: 1
# lesson: урок
# seed: 7
# trainee: я
t,id,kind,x,y,state,action,events,event_value,mark,var.сила,world.ветер
0,я,кот,0.123456,0,,идти,мяу,раз,,3,тихий
0,м,мышь,3,0,спит,,,,,,
0.1,я,кот,1,0,,идти,,,not here,3,тихий
0.2,я,кот,2,0,сыт,стоять,,,,4,буря
0.3,я,кот,2,0,сыт,стоять,,,,4,буря
0.3,м,мышь,3,0,спит,,,,,,
0.4,я,кот,2,0,сыт,стоять,,,,4,буря
0.4,м,мышь,3,0,спит,,,,,,
0.5,я,кот,2,0,сыт,стоять,,,,4,буря
0.5,м,мышь,3,0,спит,,,,,,
`
	want, err := tracks.Parse("take.csv", []byte(text))
	require.NoError(t, err)
	_, err = tracks.Parse("take.csv", []byte(cyrillic(t, text)))
	require.ErrorContains(t, err, "take.csv:2:11: the text here is not UTF-8")
	require.ErrorContains(t, err, "trainer import with --encoding")

	got, _ := run(t, encodedAs("windows-1251"), "take.csv", cyrillic(t, text))
	assert.Equal(t, want, got)
}

func TestAnEncodingThatCannotBeRightIsNamed(t *testing.T) {
	const text = "t,id,x,y\n0,кот,0,0\n"
	for name, want := range map[string]string{"ansi": `--encoding cannot be "ansi"`, "shift_jis": "a.csv:2:"} {
		_, err := importer.Import([]importer.File{{Name: "a.csv", Data: []byte(cyrillic(t, text))}}, encodedAs(name))
		assert.ErrorContains(t, err, want)
	}
	_, told := run(t, encodedAs("cp1251"), "a.csv", text)
	assert.Contains(t, told, "though it is good UTF-8")
}

func TestXMLIsReadInTheEncodingThatItDeclares(t *testing.T) {
	const body = `<fcd-export><timestep time="0"><vehicle id="кот" type="Ba&#776;r" x="0" y="0" angle="0"/></timestep></fcd-export>`
	const declared = `<?xml version="1.0" encoding="windows-1251"?>` + "\n" + body
	for _, saved := range []string{cyrillic(t, declared), declared} {
		take, _ := run(t, encodedAs(""), "fcd.xml", saved)
		require.NotNil(t, take.Frames[0].Body("кот"))
		assert.Equal(t, "Bär", take.Frames[0].Body("кот").Kind)
	}
	_, err := tracks.Parse("fcd.xml", []byte(cyrillic(t, strings.Replace(declared, "windows-1251", "UTF-8", 1))))
	require.ErrorContains(t, err, "fcd.xml:2:45: the text here is not UTF-8")
}

func TestABodyThatIsNamedAfterItsFileHasComposedAccents(t *testing.T) {
	take, _ := run(t, importer.Options{Agent: "Bär"}, "Ba\u0308r.csv", drive(0.1, 0, [2]float64{0, 3}))
	assert.NotNil(t, take.Frames[0].Body("Bär"))
}
