package rename

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/internal/project"
	"understudy/internal/project/editing"
	"understudy/samples"
	"understudy/xstl"
)

func TestARenameReachesAProcedureAndItsSubnets(t *testing.T) {
	dir := t.TempDir()
	require.NoError(t, os.CopyFS(dir, samples.Files("mould-change")))
	renameAll(t, dir, project.Rename{Sort: xstl.ActionName, From: "loosen", To: "undo"},
		project.Rename{Sort: xstl.StateName, From: "loose", To: "slack"},
		project.Rename{Sort: xstl.KindName, From: "panel", To: "console"})
	p, err := project.Open(dir)
	require.NoError(t, err)
	renamed := p.Scenes[0].Procedure.Procedure()
	step := renamed.Subnet("unclamping").Steps[0]
	assert.Equal(t, []string{"loosen the left clamp", "undo", "slack"}, []string{step.Name, step.Action, step.Effects[0].State})
	assert.Equal(t, "panel", renamed.Steps[0].Target, "it is the id of a body")
}

func TestARenameReachesAScriptAndLeavesItsOtherWords(t *testing.T) {
	files := town()
	files["scenes/street.yaml"] += "script: plot\n"
	const plot = `script 1
# A car is lit.
scenario main
  waitfor a %[1]s is "%[2]s"
  create %[1]s #car at [0, 9] state "%[2]s"
  reserve 1 from all %[1]s as lit
  tell lit to %[3]s for 1 s
  on "%[4]s"
    report "beep"
  end
  join
end
`
	files["scripts/plot.script"] = fmt.Sprintf(plot, "car", "lit", "go", "beep")
	dir := files.save(t)
	renameAll(t, dir, project.Rename{Sort: xstl.KindName, From: "car", To: "police car"},
		project.Rename{Sort: xstl.StateName, From: "lit", To: "bright"},
		project.Rename{Sort: xstl.ActionName, From: "go", To: "drive"}, project.Rename{Sort: xstl.EventName, From: "beep", To: "toot"})
	text, err := os.ReadFile(filepath.Join(dir, "scripts", "plot.script"))
	require.NoError(t, err)
	assert.Equal(t, fmt.Sprintf(plot, `"police car"`, "bright", "drive", "toot"), string(text))
}

func renameAll(t *testing.T, dir string, renames ...project.Rename) {
	t.Helper()
	for _, r := range renames {
		p, err := project.Open(dir)
		require.NoError(t, err)
		plan, err := Prepare(p, r)
		require.NoError(t, err)
		require.NoError(t, editing.Change(p, applying(plan)))
	}
}

func TestAScriptQuotesANameOfSeveralWordsOnlyOnce(t *testing.T) {
	files := town()
	files["scripts/plot.script"] = "script 1\nscenario main\n  let car = 1 # a car\n  waitfor a car is near or a \"car\" is still\n" +
		"  remove all car\nend\n"
	assert.Equal(t, "script 1\nscenario main\n  let car = 1 # a car\n  waitfor a \"fire truck\" is near or a \"fire truck\" is still\n"+
		"  remove all \"fire truck\"\nend\n",
		apply(t, files.save(t), "kind car fire truck")["scripts/plot.script"])
}
