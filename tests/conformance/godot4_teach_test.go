package conformance

import (
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// A teachingRig is a game with the addon, whose editor and keys are worked by its designer.gd and hands.gd.
// Set PICTURES to a folder to keep the screenshots.
type teachingRig struct {
	*godot4Game
	trainer string
}

// The editor starts the game in a window of its own, and idles between frames.
const editorSettings = `[gd_resource type="EditorSettings" format=3]

[resource]
run/window_placement/game_embed_mode = -1
interface/editor/low_processor_mode_sleep_usec = 30000
interface/editor/unfocused_low_processor_mode_sleep_usec = 30000
`

func TestGodot4Teaching(t *testing.T) {
	need(t, "godot4")
	trainer := filepath.Join(t.TempDir(), "trainer")
	run(t, "../..", []string{"CGO_ENABLED=0"}, "go", "build", "-o", trainer, "./cmd/trainer")
	const sources = "testdata/godot4/teach"
	for game, test := range map[string]func(*testing.T, *teachingRig){"above": teachFromAbove, "side": teachSideOn, "solid": possessIn3D} {
		t.Run(game, func(t *testing.T) {
			r := &teachingRig{newGodot4Game(t, filepath.Join(sources, "rig"), filepath.Join(sources, game)), trainer}
			run(t, r.folder, r.environment(), trainer, "addon", ".")
			test(t, r)
		})
	}
}

func (r *teachingRig) environment() []string {
	pictures := os.Getenv("PICTURES")
	if pictures == "" {
		pictures = r.t.TempDir()
	}
	return []string{"HOME=" + filepath.Join(r.folder, ".home"), "XDG_CONFIG_HOME=" + filepath.Join(r.folder, ".home/.config"),
		"LANG=C", "TRAINER=" + r.trainer, "PICTURES=" + pictures}
}

// edit opens the level in the real editor, and returns what the two scripts have noted, by the word before each colon.
func (r *teachingRig) edit() (editor, game map[string]string) {
	t := r.t
	t.Helper()
	need(t, "xvfb-run")
	require.NoError(t, os.MkdirAll(filepath.Join(r.folder, ".home/.config/godot"), 0o700))
	write(t, r.folder, ".home/.config/godot/editor_settings-4.6.tres", []byte(editorSettings))
	// If a script waits for what never comes, timeout ends both the editor and its game.
	command := exec.CommandContext(t.Context(), "xvfb-run", "-a", "-s", "-screen 0 1600x1000x24 -nolisten tcp", "timeout", "8m",
		"godot4", "--audio-driver", "Dummy", "--debug-server", "tcp://127.0.0.1:"+freePort(t), "-e", "level.tscn")
	command.Dir, command.Env = r.folder, append(os.Environ(), r.environment()...)
	printed, err := command.CombinedOutput()
	editor, game = r.noted("editor"), r.noted("game")
	require.NoError(t, err, "%v\n%v\n%.5000s", editor, game, printed)
	require.Contains(t, editor, "finished", "%v\n%v\n%.5000s", editor, game, printed)
	for _, line := range complaint.FindAllString(string(printed), -1) {
		assert.Regexp(t, `V-Sync|VK_KHR|"err != OK"`, line, "%.5000s", printed) // a virtual display has no V-Sync, and no Vulkan
	}
	return editor, game
}

func (r *teachingRig) noted(who string) map[string]string {
	text, _ := os.ReadFile(filepath.Join(r.folder, ".godot", who+".log")) // a script that failed early has none
	notes := map[string]string{}
	for line := range strings.Lines(string(text)) {
		title, note, _ := strings.Cut(strings.TrimSpace(line), ": ")
		notes[title] = strings.TrimPrefix(notes[title]+"; "+note, "; ")
	}
	return notes
}

func (r *teachingRig) files(pattern string) []string {
	found, err := filepath.Glob(filepath.Join(r.folder, pattern))
	require.NoError(r.t, err)
	return found
}

// shipped plays the game by itself, with no editor and none of the files for teaching.
func (r *teachingRig) shipped() []string {
	require.NoError(r.t, os.RemoveAll(filepath.Join(r.folder, "addons/understudy/teach")))
	printed := r.godot("--fixed-fps", "60")
	require.Empty(r.t, complaint.FindAllString(printed, 5), "%.3000s", printed)
	return beatsIn(printed)
}

func teachFromAbove(t *testing.T, r *teachingRig) {
	write(t, r.folder, ".home/.config/understudy/trainer-path", []byte(need(t, "false"))) // a trainer that fails
	editor, game := r.edit()

	assert.Contains(t, editor["started"], "Hero of hero.tscn is the player")
	assert.Contains(t, editor["started"], "no longer decides where it goes")
	assert.Equal(t, "8 shots, 8 heard", game["run"])
	assert.Equal(t, "8 shots, 8 heard, 0 from its end", game["ghost"])
	assert.Equal(t, "moved 0, its script ran true", game["left alone"])
	assert.Equal(t, "on the goblin true", game["camera"])
	assert.Contains(t, editor["missing"], "ended with status 1, and gave no answer")

	assert.Contains(t, editor["learned"], "The agent can do this lesson by itself")
	assert.Equal(t, "waits true, comes true", game["trial"])
	assert.Equal(t, "waits true, comes true", game["kept"])
	assert.Contains(t, editor["corrected"], "roar")
	assert.Equal(t, "waits true, comes true; roars true", game["corrected"])
	assert.Equal(t, "waits true, comes true; roars false", game["discarded"])
	assert.Len(t, r.files("behaviours/goblin/takes/2*.csv"), 1)
	assert.Len(t, r.files("behaviours/goblin/takes/discarded/*.csv"), 1)
	assert.Empty(t, r.files("behaviours/goblin/takes/new/*"))
	assert.Empty(t, r.files("behaviours/goblin/takes/*.import"))

	assert.Contains(t, editor["checked"], "Passed: reaches player within 10 s | It held in 2 takes.")
	assert.Contains(t, editor["checked"], "Failed: always I am still")
	assert.Regexp(t, `Not checked: never touches plyer.*"player"`, editor["checked"])
	assert.Equal(t, `["Shape", "Look", "Roar", "UnderstudyBody", "UnderstudyAgent", "UnderstudyMotionOverride"]`, editor["equipped"])
	assert.Equal(t, `["Shape", "Look"]`, editor["undone"])
	assert.Equal(t, []string{"waits true, comes true"}, r.shipped())
}

func teachSideOn(t *testing.T, r *teachingRig) {
	editor, game := r.edit()

	assert.Contains(t, editor["started"], "seen from the side")
	assert.Equal(t, "moved 0, rose 0", game["left alone"])
	assert.Equal(t, "jumped true, landed true", game["possessed"])
	assert.Contains(t, editor["learned"], "The agent can do this lesson by itself")
	teeth := run(t, r.folder, nil, r.trainer, "show", "behaviours/slime/slime.comb")
	assert.Regexp(t, `(?s)player is [^\n]*above.*jump`, teeth)
	assert.NotContains(t, teeth, "random")
	assert.Equal(t, "jumped in 5 passes, and 0 times besides", game["trial"])
	assert.Equal(t, "jumped in 5 passes, and 0 times besides", game["kept"])
	assert.Equal(t, "-1, looks -1; 1, looks 1", game["steered"])
	assert.Len(t, r.files("behaviours/slime/takes/new/*.csv"), 1, "the take in which the game was closed")
	assert.Equal(t, []string{"jumps false", "jumps false", "jumps true"}, r.shipped())
}

// freePort keeps the debuggers of two editors apart.
func freePort(t testing.TB) string {
	listener, err := (&net.ListenConfig{}).Listen(t.Context(), "tcp", "127.0.0.1:0")
	require.NoError(t, err)
	defer func() { require.NoError(t, listener.Close()) }()
	_, port, err := net.SplitHostPort(listener.Addr().String())
	require.NoError(t, err)
	return port
}

func possessIn3D(t *testing.T, r *teachingRig) {
	r.export(parse(t, "agent mob\notherwise stand still\n"), "mob")
	r.godot("--import")
	const order = "[teach]\nscene=\"res://level.tscn\"\nkind=\"mob\"\nplayer=\"player\"\npace=0.5\n"
	write(t, r.folder, ".godot/understudy_teach.cfg", []byte(order))
	printed := r.godot("--fixed-fps", "60", "addons/understudy/teach/game/session.tscn")
	require.Empty(t, complaint.FindAllString(printed, 5), "%.3000s", printed)
	assert.Equal(t, []string{"ghost: z 16, 1 raw presses", "possessed late: (0.0, 0.5, 0.0)", "W: (-4, 0, 0)", "D: (0, 0, -4)",
		"camera: (9, 6, 0), 1 raw presses"}, beatsIn(printed))
	assert.Len(t, r.files("behaviours/mob/takes/new/*.csv"), 1)
	assert.Equal(t, []string{"held: x 0, height 0.5", "held: x 0, height 2.0", "held: x 0, height 0.5", "turned 0.0, plays idle",
		"by a timer: z -10", "knocked back: true", "let go: true, true"}, r.shipped())
}
