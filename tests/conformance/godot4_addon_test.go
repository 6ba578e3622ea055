package conformance

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/engines/export"
)

const sentryComb = `agent sentry
  phases calm, wary
  senses sight 30 m
  parameter post body
  near %d m
  medium 15 m

tooth "say \"hi\" \\ ü"
  when a thief is near
  do shout

tooth stare
  when a thief is within medium
  do %s
otherwise idle
`

// The scene released.tscn is as the nodes of release 0.1.0 are saved.
func TestInGodot4ABehaviourIsAResourceAndAGameShipsWithoutTheTools(t *testing.T) {
	t.Parallel()
	game := newGodot4Game(t, "testdata/godot4/addon")
	_, err := export.InstallAddon(game.folder)
	require.NoError(t, err)
	game.export(parse(t, fmt.Sprintf(sentryComb, 4, "stare")), "sentry")
	later := filepath.Join(game.folder, "later")
	addExport(t, later, parse(t, fmt.Sprintf(sentryComb, 8, "doze")), "sentry", "godot-resource")
	addExport(t, later, parse(t, "agent cat\notherwise purr\n"), "cat", "godot-resource")

	pack := filepath.Join(t.TempDir(), "game.pck")
	require.Empty(t, complaint.FindAllString(game.godot("--export-pack", "Linux", pack), 5))
	game.imported = true

	assert.Equal(t, []string{
		"fields: Thresholds near_metres medium_metres Senses sight_metres field_degrees hearing_metres touch_metres memory_seconds " +
			"Parameters post_body",
		`teeth: say "hi" \ ü stare otherwise`,
		"typed stores script near_metres, near 5.0",
		"general stores script behaviour near_metres post_body, near 6.0",
		"at first stare stare shout stare wary",
		"refused: The program is from a later version 4.0",
		"reloaded shout doze shout shout wary 8.0 2.0 shout began",
		"new signal true true",
		"after a reset doze",
		"put back shout",
		"swapped +purr -purr +purr",
	}, game.playCleanly("behaviours.gd"))

	require.NoError(t, os.RemoveAll(game.folder))
	game.folder = filepath.Dir(pack)
	printed := game.godot("--main-pack", pack, "--fixed-fps", "60", "-s", "res://shipped.gd")
	assert.Empty(t, complaint.FindAllString(printed, 5))
	assert.Equal(t, []string{"shouts true, heard true", `["godot4"] ["understudy.gd.remap", "understudy.gdc"]`}, beatsIn(printed))
}
