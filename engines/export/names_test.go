package export

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"understudy/internal/base/filename"
	"understudy/internal/base/spelling"
)

// Users' scenes refer to these names, so none of them may ever change.
func TestABehavioursFilesAreNamedAfterItAlone(t *testing.T) {
	for name, want := range map[string]string{
		"car": "car", "Car": "car", "big-car": "big_car", "BigCar": "big_car", "3d": "behaviour_3d", "agent": "agent_behaviour",
		"con": "con_behaviour", "COM1": "com1_behaviour", "com 1": "com_1", "vendor": "vendor",
		"кошка": "koshka_8dd8bb", "Кошка": "koshka_5b52b1", "B\u00e4r": "bar_f00b1e", "Ba\u0308r": "bar_f00b1e",
		"猫": "behaviour_a810bf", "Straße": "strasse_58a377",
		"a b c d e f g": "a_b_c_d_e_54ff55",
	} {
		assert.Equal(t, want, spelling.Snake(codeStem(name, "godot")), name)
	}
	assert.Equal(t, "vendor behaviour", codeStem("vendor", "go"))
	assert.Equal(t, "com 1 behaviour", codeStem("com 1", "csharp"))
	assert.Equal(t, "agent", netStem("agent"))
}

func TestEveryTargetNamesFilesThatAnySystemHolds(t *testing.T) {
	for _, name := range []string{"nul", "lpt 1", "???", "README", "replay", strings.Repeat("ж", 100)} {
		for _, target := range Targets() {
			var paths []string
			for _, file := range filesOf(t, name+".comb", "go", target.Name) {
				assert.NotContains(t, paths, filename.Key(file.Name))
				paths = append(paths, filename.Key(file.Name))
				for part := range strings.SplitSeq(file.Name, "/") {
					assert.NoError(t, filename.Check(part))
				}
			}
		}
	}
}

func TestAProceduresFileIsRespeltOnlyIfItMustBe(t *testing.T) {
	for name, want := range map[string]string{
		"Смена формы.json": "Смена формы.json", "aux.json": "aux_procedure.json", "why?.json": "why_procedure.json",
		"Schema.json": "schema_procedure.json",
	} {
		assert.Equal(t, want, OfProcedure("p.yaml", []File{{Name: name}, {Name: "schema.json"}})[0].Name)
	}
}

func TestASignalKeepsItsActionWhenOthersComeAndGo(t *testing.T) {
	few, more := spelling.Stems("action", []string{"спать", "über"}), spelling.Stems("action", []string{"бежать", "спать", "über"})
	assert.Equal(t, few, more[1:])
	assert.Equal(t, "uber", few[1])
	assert.Equal(t, "bar", spelling.Stems("action", []string{"bär", "bar"})[1])
}
