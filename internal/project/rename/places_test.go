package rename

import (
	"maps"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/internal/project"
	"understudy/internal/project/store"
)

// Each name is in capitals where it must change. In small letters it is something else.
func camp() folder {
	return folder{
		"project.yaml": `format: 1
renamed:
variables: {ALARM: 0}
kinds:
  GUARD:
    variables: {HEALTH: {start: 9, max: 9}, mood: health, FRIEND: {holds: body}}
    actions:
      rest: {rate: {HEALTH: 1}, state: [SLEEPY, low]}
      heal: {approach: 1, target: GUARD, set: {its HEALTH: my HEALTH, mood: health}}
      call: {emit: help, addressee: my FRIEND, value: world's ALARM, add: {world's ALARM: 1}}
`,
		"scenes/yard.yaml": `format: 1
trainee: guard
variables: {ALARM: 1}
cast:
  - {id: guard, kind: GUARD, at: [0, 0], state: [SLEEPY], variables: {HEALTH: 2}}
  - id: health
    kind: GUARD
    at: [5, 0]
    pattern:
      - until: {when: a GUARD is "SLEEPY" and my HEALTH > 1}
        set: {health's HEALTH: 1}
      - until: {when: "#guard is \"SLEEPY\" or world's ALARM > 1"}
      - until: {when: '#health''s HEALTH > 1 and no GUARD is near'}
      - until:
          when: |
            every GUARD is far
`,
	}
}

func TestNamesInVariablesChangesAndCues(t *testing.T) {
	for _, rename := range []string{"kind guard", "state sleepy", "variable health", "variable friend", "variable alarm"} {
		_, name, _ := strings.Cut(rename, " ")
		before, want := camp(), camp()
		for file := range before {
			before.replace(file, strings.ToUpper(name), name)
			want.replace(file, strings.ToUpper(name), "new")
		}
		want.replace("project.yaml", "renamed:\n", "renamed:\n  - {"+strings.Replace(rename, " ", ": ", 1)+", to: new}\n")
		assert.Equal(t, want, apply(t, before.save(t), rename+" new"), rename)
	}
	scene := apply(t, camp().save(t), "kind GUARD old man", "variable ALARM red alert")["scenes/yard.yaml"]
	assert.Contains(t, scene, `{when: an "old man" is "SLEEPY"`)
	assert.Contains(t, scene, `or world's \"red alert\" > 1"}`)
}

// A key that lacks its tag names in the schema leaves a sample that does not open.
func TestEveryNameInEverySampleCanBeRenamed(t *testing.T) {
	samples, err := os.ReadDir("../../../samples")
	require.NoError(t, err)
	renamed := 0
	for _, sample := range samples {
		if !sample.IsDir() {
			continue
		}
		files := contents(t, "../../../samples/"+sample.Name())
		maps.DeleteFunc(files, func(name, _ string) bool { return strings.HasPrefix(name, "takes/") })
		p := open(t, files.save(t))
		plan := &Plan{project: p, draft: &draft{folder: p.Folder}, uses: map[[2]string][]mention{}}
		_, err := plan.readDocuments()
		require.NoError(t, err)
		var found names
		for _, m := range plan.mentions {
			if m.file == p.Folder.Cite(store.ProjectFile) {
				found = append(found, m.Name)
			}
		}
		for _, sort := range project.Renamable {
			for _, name := range found.of(plan.widened(sort)...) {
				_, err := Prepare(p, project.Rename{Sort: sort, From: name, To: "another"})
				assert.NoError(t, err, "%s: %s %s", sample.Name(), sort, name)
				renamed++
			}
		}
	}
	assert.Positive(t, renamed)
}

func TestRequirementsFollowARename(t *testing.T) {
	files := camp()
	files[project.RequirementsFile] = "format: 1\nrequirements:\n  - {name: a, kind: GUARD, never: a GUARD is near}\n"
	assert.Contains(t, apply(t, files.save(t), "kind GUARD sentry")[project.RequirementsFile], "kind: sentry, never: a sentry is near}")
}
