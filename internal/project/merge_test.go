package project_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/condnet/combs"
	"understudy/internal/project"
	"understudy/internal/project/store"
)

func TestTwoBranchesThatEachAddALessonMerge(t *testing.T) {
	if _, err := exec.LookPath("git"); err != nil {
		t.Skip("git is not installed")
	}
	dir := t.TempDir()
	git := func(args ...string) (string, error) {
		settings := []string{"-C", dir, "-c", "user.name=test", "-c", "user.email=test@example.com", "-c", "commit.gpgsign=false",
			"-c", "merge.conflictStyle=merge"}
		out, err := exec.Command("git", append(settings, args...)...).CombinedOutput()
		return string(out), err
	}
	must := func(args ...string) {
		out, err := git(args...)
		require.NoError(t, err, out)
	}
	teach := func(lesson string) *combs.Comb {
		p, err := project.Open(dir)
		require.NoError(t, err)
		take := scriptedTake(t, p, lesson, 1)
		comb := taught(t, p, "car", take)
		keep(t, p, take, comb)
		must("add", "-A")
		must("commit", "-m", lesson)
		return comb
	}
	_, err := project.Create(dir, "driving-school")
	require.NoError(t, err)
	require.NoError(t, os.RemoveAll(filepath.Join(dir, store.TakesFolder)))
	require.NoError(t, os.RemoveAll(filepath.Join(dir, store.BehavioursFolder)))
	must("init", "-b", "one")
	base := teach("crossroad")
	must("branch", "other")
	one := teach("pedestrian")
	must("checkout", "other")
	other := teach("lights")
	require.Greater(t, min(len(one.Teeth), len(other.Teeth)), len(base.Teeth))

	_, _ = git("merge", "one") // it may conflict
	conflicted, err := git("diff", "--name-only", "--diff-filter=U")
	require.NoError(t, err)
	assert.Subset(t, []string{project.CombFile("car")}, strings.Fields(conflicted))
	merged := contentOf(t, dir, project.CombFile("car"))
	outside := regexp.MustCompile(`(?ms)^<<<<<<<.*?^>>>>>>>[^\n]*\n`).ReplaceAllString(merged, "")
	for block := range strings.SplitSeq(string(base.Format()), "\n\n") {
		assert.Contains(t, outside, block, "no conflict touches what was there before")
	}
	for _, tooth := range append(one.Teeth, other.Teeth...) {
		assert.Contains(t, merged, tooth.When.String())
	}
}
