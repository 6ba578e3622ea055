package godotproject

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// What is between « and » is inserted.
func TestEnablingAPluginOnlyInserts(t *testing.T) {
	for _, text := range []string{
		"«\n[editor_plugins]\n\nenabled=PackedStringArray(\"p\")\n»",
		"config_version=5«\n\n[editor_plugins]\n\nenabled=PackedStringArray(\"p\")\n»",
		"\ufeff; it's \"mine (\r\nconfig_version=5\r\n«\r\n[editor_plugins]\r\n\r\nenabled=PackedStringArray(\"p\")\r\n»",
		"[editor_plugins] ; none yet«\r\n\r\nenabled=PackedStringArray(\"p\")»\r\n[input]\r\nenabled=true\r\n",
		"[editor_plugins]«\n\nenabled=PackedStringArray(\"p\")»",
		"[editor_plugins]\nenabled=PackedStringArray(«\"p\"»)\n",
		"[editor_plugins]\nenabled=PackedStringArray(\"a (1)\", \"b;\"«, \"p\"») ; \"p\"\n\n[z]\nenabled=PackedStringArray()\n",
		"[editor_plugins]\n;enabled=PackedStringArray(\"p\")\nenabled = PoolStringArray( \"a\"«, \"p\"» )\n",
		"[editor_plugins]\nenabled=[\n\t\"a\",«\"p\"» ; first\n]\n",
		"[editor_plugins]\nenabled=PackedStringArray(\"p\")\n[editor_plugins]\nenabled=PackedStringArray(\"a\"«, \"p\"»)",
		"[input]\njump={\n\"events\": [Object(InputEventKey,\"keycode\":32)\n]\n}\n\"ü b\"=\"\\\"\n[editor_plugins]\nenabled=()\\\\\"\n" +
			"«\n[editor_plugins]\n\nenabled=PackedStringArray(\"p\")\n»",
	} {
		before, rest, _ := strings.Cut(text, "«")
		inserted, after, _ := strings.Cut(rest, "»")
		for _, given := range []string{before + after, before + inserted + after} {
			edited, err := Enable("project.godot", given, "p")
			require.NoError(t, err, given)
			assert.Equal(t, before+inserted+after, edited)
		}
	}
}

func TestDamagedSettingsAreRefusedWithTheirLine(t *testing.T) {
	for _, text := range []string{
		"a=1\n<<<<<<< HEAD\nb=1\n=======\nb=2\n", "a=1\nb=\"open\n", "a=1\nb=[1,\n", "[editor_plugins]\nenabled=true\n", "a=1\nb=",
	} {
		_, err := Enable("project.godot", text, "p")
		assert.ErrorContains(t, err, "project.godot:2", text)
	}
}

func TestTheVersionOfGodot(t *testing.T) {
	for text, major := range map[string]int{
		"": 0, "config_version=3": 3, "; config_version=5\nconfig_version=4\n": 3, "\ufeffconfig_version = 5\r\n": 4, "[a]\nconfig_version=4": 0,
	} {
		assert.Equal(t, major, Major(text), text)
	}
}
