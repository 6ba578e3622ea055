package rename

import (
	"fmt"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/internal/project"
	"understudy/internal/project/editing"
	"understudy/xstl"
)

func applying(plan *Plan) func(*project.Project, *editing.Draft) error {
	return func(_ *project.Project, d *editing.Draft) error { return plan.Apply(d) }
}

func TestRenamesAtOnceAreAllKept(t *testing.T) {
	dir := t.TempDir()
	p, err := project.CreateUntaught(dir, "driving-school")
	require.NoError(t, err)
	actions := []string{"go", "slow", "stop"}
	var running sync.WaitGroup
	for _, action := range actions {
		running.Go(func() {
			_, err := Save(p, project.Rename{Sort: xstl.ActionName, From: action, To: action + "-now"})
			assert.NoError(t, err)
		})
	}
	running.Wait()
	after := open(t, dir)
	assert.Len(t, after.Renames, len(actions))
	for _, action := range actions {
		_, err := after.Kind("car").Action(fmt.Sprint(action, "-now"))
		assert.NoError(t, err)
	}
}
