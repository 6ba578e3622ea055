package export

import (
	"maps"
	"os"
	"path"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const (
	three = "config_version=4\n"
	four  = "config_version=5\n"
)

func newGodotDesk(t *testing.T, settings string) desk {
	t.Parallel()
	d := newDesk(t, "godot")
	d.put("game/project.godot", settings)
	return d
}

func (d desk) tryInto(folder, comb, action string) (notes string, err error) {
	d.put(comb, action)
	files, err := FilesFor(d.path(folder), combOf(d.T, comb, action), d.path(comb), d.target)
	if err != nil {
		return "", err
	}
	all, err := Source{File: d.path(comb)}.Write(d.path(folder), files)
	return strings.Join(all, "\n"), err
}

func (d desk) exportInto(folder, comb, action string) (notes string) {
	d.Helper()
	notes, err := d.tryInto(folder, comb, action)
	require.NoError(d, err)
	return notes
}

func (d desk) install() (notes string) {
	d.Helper()
	done, err := InstallAddon(d.game)
	require.NoError(d, err)
	return strings.Join(done.Notes, "\n")
}

func (d desk) refusesAddon(folder, why string) {
	d.Helper()
	before := d.contents()
	_, err := InstallAddon(d.path(folder))
	assert.ErrorContains(d, err, why)
	assert.True(d, maps.Equal(before, d.contents()), "a refused installation wrote something")
}

// named lists the game's files that match a pattern.
func (d desk) named(pattern string) []string {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(d.contents())), func(name string) bool {
		matches, _ := path.Match(pattern, name)
		return !matches
	})
}

func TestOnlyTheGamesOwnVersionOfTheNodesStays(t *testing.T) {
	d := newGodotDesk(t, "")
	d.exportInto("game/ai", "car.comb", "go")
	d.exportInto("game/ai", "bus.comb", "go")
	assert.Equal(t, []string{"ai/godot3/car_agent.gd", "ai/godot4/car_agent.gd"}, d.named("ai/*/car_agent.gd"))

	d.put("game/project.godot", three)
	d.put("game/ai/godot4/body.gd.uid", "uid://b")
	d.put("game/ai/mine.tres", "[gd_resource]")
	assert.Empty(t, d.exportInto("game/ai", "car.comb", "go"))
	assert.NoDirExists(t, d.path("game/ai/godot4"))
	assert.Equal(t, []string{"ai/mine.tres"}, d.named("ai/*.tres"))

	d.put("game/project.godot", four)
	edited := d.contents()["ai/godot3/car_agent.gd"] + "# mine\n"
	d.put("game/ai/godot3/car_agent.gd", edited)
	assert.Contains(t, d.exportInto("game/ai", "car.comb", "go"), "hidden from Godot")
	assert.Empty(t, d.exportInto("game/ai", "car.comb", "stop"))
	assert.Equal(t, []string{"ai/godot3/.gdignore", "ai/godot3/car_agent.gd"}, d.named("ai/godot3/*"))
	assert.Equal(t, edited, d.contents()["ai/godot3/car_agent.gd"])
}

func TestALaterExportUsesTheNodesThatTheGameHas(t *testing.T) {
	d := newGodotDesk(t, four)
	d.put("game/old/.gdignore", "")
	d.put("game/old/godot4/body.gd", "class_name UnderstudyBody")
	d.exportInto("game/ai", "car.comb", "go")
	d.install()
	d.exportInto("game/more/buses", "bus.comb", "go")
	d.target = "godot-resource"
	d.exportInto("game/taught", "game/taught/cat.comb", "go")
	assert.Equal(t, []string{"more/buses/godot4/bus_agent.gd"}, d.named("*/*/godot4/*"))
	assert.Equal(t, []string{"taught/cat.comb", "taught/cat.tres"}, d.named("taught/*"))
	files := d.contents()
	assert.Contains(t, files["more/buses/godot4/bus_agent.gd"], `extends "res://ai/godot4/agent.gd"`)
	assert.Contains(t, files["more/buses/bus.tres"], `comb_path = "../../../bus.comb"`)
	assert.Contains(t, files["taught/cat.tres"], `path="res://ai/godot4/behaviour.gd"`)

	d.put("game/project.godot", three)
	_, err := d.tryInto("game/taught", "dog.comb", "go")
	assert.ErrorContains(t, err, "only in Godot 4")
}

func TestAResourceThatGodotHasSavedFollowsItsCombAndKeepsItsID(t *testing.T) {
	d := newGodotDesk(t, four)
	d.exportInto("game/ai", "car.comb", "go")
	const header = `[gd_resource type="Resource" script_class="UnderstudyBehaviour" format=3 uid="uid://abc"]`
	d.put("game/ai/car.tres", strings.Replace(header, "format", "load_steps=2 format", 1)+"\n\n[resource]\n")
	assert.Contains(t, d.exportInto("game/ai", "car.comb", "stop"), "copies are in")
	assert.Empty(t, d.exportInto("game/ai", "car.comb", "honk"))
	assert.True(t, strings.HasPrefix(d.contents()["ai/car.tres"], header+"\n"))
	assert.Contains(t, d.contents()["ai/car.tres"], "honk")
}

func TestTheAddonIsInstalledOverItselfAndLosesNothing(t *testing.T) {
	d := newGodotDesk(t, four)
	assert.Empty(t, d.install())
	first := d.contents()
	assert.Contains(t, first["project.godot"], `enabled=PackedStringArray("res://addons/understudy/plugin.cfg")`)
	assert.Empty(t, d.install())
	assert.Equal(t, first, d.contents())

	d.put("game/addons/understudy/plugin.gd", "# mine")
	assert.Contains(t, d.install(), "plugin.gd has been edited, and is left")
	assert.Equal(t, "# mine", d.contents()["addons/understudy/plugin.gd"])

	// An earlier release had another plugin.gd, and a script that is no longer used.
	const record = "addons/understudy/.understudy-exports/addon.json"
	earlier := strings.Replace(first[record], digest([]byte(first["addons/understudy/plugin.gd"])),
		digest([]byte("# old"))+`", "editor/gone.gd": "`+digest([]byte("# old")), 1)
	d.put("game/"+record, earlier)
	d.put("game/addons/understudy/editor/gone.gd", "# old")
	d.refusesAddon("game", "plugin.gd: this file has been edited")
	d.put("game/addons/understudy/plugin.gd", "# old")
	assert.Empty(t, d.install())
	assert.Equal(t, first, d.contents())

	// Some ways of unpacking leave out hidden folders.
	require.NoError(t, os.Remove(d.path("game/"+record)))
	d.put("game/addons/understudy/plugin.gd", "# unknown")
	assert.Contains(t, d.install(), "copies are in")
	assert.Equal(t, "# unknown", d.contents()["addons/understudy/"+copyName("plugin.gd", []byte("# unknown"))])
}

func TestTheAddonIsRefusedWhereItCannotWork(t *testing.T) {
	d := newGodotDesk(t, three)
	d.put("game/art/a.png", "")
	d.refusesAddon("game", "needs Godot 4")
	d.refusesAddon("game/art", "Did you mean "+d.game+"?")
	d.refusesAddon(".", "Did you mean "+d.game+"?")
	d.refusesAddon("nowhere", "nowhere")
	d.put("game/project.godot", four+"<<<<<<< HEAD\n")
	d.refusesAddon("game/project.godot", "project.godot:2")
	d.put("game/project.godot", four)
	require.NoError(t, os.Chmod(d.path("game/project.godot"), 0o400))
	d.refusesAddon("game", "read-only")
}

func TestTheNodesOfTheFirstReleaseAreReplacedOnlyByExportingAgain(t *testing.T) {
	d := newGodotDesk(t, four)
	for name, text := range map[string]string{
		"godot4/body.gd": "class_name UnderstudyBody", "godot4/internal/agent.gd": "", "godot3/body.gd": "",
		"godot4/car_agent.gd": `extends "internal/agent.gd"`, "godot4/bus_agent.gd": `extends "internal/agent.gd"`,
	} {
		d.put("game/ai/"+name, "# "+codeHeading+"\n"+text)
	}
	d.put("game/ai/godot3/.gdignore", hiderText)
	d.refusesAddon("game", "godot4/bus_agent.gd and godot4/car_agent.gd")
	_, err := d.tryInto("game/elsewhere", "cat.comb", "go")
	assert.ErrorContains(t, err, "only one copy")

	assert.Contains(t, d.exportInto("game/ai", "car.comb", "go"), "An earlier release wrote godot4/bus_agent.gd,")
	assert.NotContains(t, d.exportInto("game/ai", "bus.comb", "go"), "earlier release")
	assert.Empty(t, d.install())
	assert.NoDirExists(t, d.path("game/ai/godot3"))
	assert.NoFileExists(t, d.path("game/ai/godot4/internal/agent.gd"))
	assert.Len(t, d.named("ai/"+copiesFolder+"/godot3/body.gd.*"), 1)
	assert.NoDirExists(t, d.path("game/addons/understudy/godot4"))
}
