package session_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/internal/project"
	"understudy/internal/project/character"
	"understudy/internal/project/learning"
	"understudy/internal/project/setting"
	"understudy/internal/report"
	"understudy/recorder/learn"
	"understudy/scene"
	"understudy/ui/internal/uitest"
)

// steer holds the keys that a driver asks for, until a time or the scene's end.
func (d *desk) steer(driver uitest.Driver, until scene.Time) {
	for now := d.Snapshot(); now.Stage.Moving && now.Timeline.Now < until; now = d.Snapshot() {
		d.hold(0.1, driver(now.Timeline.Now, &now.Stage.Focus, now.Stage.Picture.Bodies)...)
	}
}

func TestAPlatformEnemyIsLearnedAsAPersonWouldWriteIt(t *testing.T) {
	p, err := project.CreateFor(t.TempDir(), setting.SideOn)
	require.NoError(t, err)
	d := open(t, p)
	require.NoError(t, d.AddCharacter(character.Enemy))
	require.NoError(t, d.Recorder.Record())
	d.pass(3)
	d.steer(uitest.Prowler(), d.Stage.Scene().Duration)
	take := d.Stage.Run().Take
	require.NoError(t, d.awaitLearner())
	assert.Equal(t, "The agent can do this lesson by itself.", d.Snapshot().Proposal.Rehearsal.Text)
	require.NoError(t, d.Lessons.Keep())

	comb := d.Document.Project().Combs["enemy"]
	stimuli := map[string]string{}
	for _, tooth := range comb.Teeth {
		stimuli[tooth.Name] = tooth.When.String()
	}
	assert.Len(t, stimuli, 5, "%s", comb.Format())
	for name, want := range map[string]string{
		"ledge: turn round": `^a ledge is in front and within 0\.\d m$`, "wall: turn round": `^a wall is in front and within 0\.\d m$`,
		"player: stay near": `^a player is in line and (slow and )?within far$`, "player: attack": `^a player is in line and near$`,
		"player: jump": `^a player is above and within medium$`,
	} {
		assert.Regexp(t, want, stimuli[name], name)
	}
	assert.Equal(t, "follow my route at 1.6 m/s", comb.Otherwise[0].Move.Words())

	// One that runs at the player is put back each time that it falls into the gap, and so meets it in the end.
	p = d.Document.Project()
	reckless, err := p.ParseComb("enemy", []byte("comb 1\nagent enemy\notherwise go to the player at 4 m/s\n"))
	require.NoError(t, err)
	rehearsal, err := learn.Rehearse(t.Context(), reckless, []*scene.Take{take}, learn.Options{World: learning.WorldOf(p)})
	require.NoError(t, err)
	assert.Contains(t, report.Failure(rehearsal[0]), "the agent fell out of the level")

	// In a fight it is corrected to jump as it comes up to the wall.
	require.NoError(t, d.Fight())
	d.pass(3 + 20)
	d.Stage.Stop()
	require.NoError(t, d.Stage.Seek(scene.Second))
	d.Input.TakeOver()
	d.Stage.Resume()
	prowler, leapt := uitest.Prowler(), -10*scene.Second
	d.steer(func(now scene.Time, me *scene.Body, bodies []scene.Body) []string {
		keys := prowler(now, me, bodies)
		if uitest.GapBetween(me, uitest.BodyAmong(bodies, "tower-left-wall")) < 1.5 && now-leapt > 5*scene.Second {
			leapt, keys = now, append(keys, "Space")
		}
		return keys
	}, 18*scene.Second)
	d.Stage.Stop()
	require.NoError(t, d.awaitLearner())
	require.NoError(t, d.Lessons.Keep())
	corrected := d.Document.Project().Combs["enemy"]
	require.Len(t, corrected.Teeth, 6, "%s", corrected.Format())
	assert.Contains(t, string(corrected.Format()), "when a wall is within medium\n  do jump")
}
