package project_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/golang/geo/r3"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/internal/base/exact"
	"understudy/internal/project"
	"understudy/internal/project/store"
	"understudy/recorder/learn"
	"understudy/scene"
	"understudy/scene/tracks"
)

const cityDir = "../../samples/city"

// keepingDistance is the scripted driver of the lesson on following. It leaves 4 m and a second, and leaves "go" latched.
func keepingDistance(view *scene.View, me *scene.Seen) wish {
	speed := 9.0
	for _, car := range view.OfKind("car") {
		if aside, along := car.OnPathOf(me); car != me && along > 0 && aside < 1 {
			spare := me.Box.Gap(&car.Box) - 4 - me.Velocity.Norm()
			speed = max(0, min(speed, car.Velocity.Norm()+exact.Mul(spare, 0.5)))
		}
	}
	return wish{velocity: r3.Vector{X: speed}, buttons: "go"}
}

// The city's comb is that of the driving school, with the teeth that one more lesson adds.
func TestTheSampleHoldsTheLessonOnFollowingAndWhatItAdds(t *testing.T) {
	const remedy = "run: go test ./internal/project -run TestTheSampleHolds -update"
	school, err := project.Open(schoolDir)
	require.NoError(t, err)
	if *update {
		require.NoError(t, os.RemoveAll(filepath.Join(cityDir, store.TakesFolder)))
		require.NoError(t, os.RemoveAll(filepath.Join(cityDir, store.BehavioursFolder)))
	}
	p, err := project.Open(cityDir)
	require.NoError(t, err)
	var takes []*scene.Take
	for seed := range int64(2) {
		take := steeredTake(t, p, "following", seed+1, keepingDistance)
		data := tracks.Format(take)
		takes = append(takes, take)
		if *update {
			require.NoError(t, p.Folder.Write(project.TakeFile(take, data), data))
		}
		require.True(t, string(data) == contentOf(t, p.Folder.Cite(project.TakeFile(take, data))), remedy)
	}
	// The city has no takes of the school's lessons, so learning again must leave their teeth alone.
	schooled := school.Combs["car"].Clone()
	for i := range schooled.Teeth {
		schooled.Teeth[i].Pinned = true
	}
	learned, err := learn.Learn(t.Context(), takes, learn.Options{Into: schooled, Channels: p.Kind("car").Channels()})
	require.NoError(t, err)
	if *update {
		require.NoError(t, p.Folder.Write(project.CombFile("car"), learned.Comb.Format()))
	}
	assert.Equal(t, string(learned.Comb.Format()), contentOf(t, cityDir, project.CombFile("car")), remedy)
	for _, tooth := range school.Combs["car"].Teeth {
		if kept := learned.Comb.Tooth(tooth.ID); assert.NotNil(t, kept, tooth.Name) {
			assert.Equal(t, tooth.When.String(), kept.When.String())
		}
	}
}
