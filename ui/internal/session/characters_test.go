package session_test

import (
	"cmp"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/internal/project"
	"understudy/internal/project/character"
	"understudy/internal/project/setting"
	"understudy/scene"
	"understudy/ui/internal/uitest"
)

// steered adds a character to a starting point, and records one take of it by a scripted driver whose keys come 0.1 s late.
func steered(t *testing.T, s setting.Setting, c character.Character, drive uitest.Driver) *desk {
	p, err := project.CreateFor(filepath.Join(t.TempDir(), "game"), s)
	require.NoError(t, err)
	d := open(t, p)
	require.NoError(t, d.AddCharacter(c))
	require.NoError(t, d.Recorder.Record())
	turned := map[string]string{"D": "W", "W": "A", "A": "S", "S": "D"} // with no view, W goes along +X
	var held, next []string
	var heard []scene.Event
	for now := d.Snapshot(); now.Stage.Moving; now = d.Snapshot() {
		bodies := slices.Clone(d.Stage.Run().Frame().Bodies)
		uitest.BodyAmong(bodies, "player").Events, heard = heard, nil
		d.changeKeys(held, next)
		held, next = next, nil
		for _, key := range drive(now.Timeline.Now, &now.Stage.Focus, bodies) {
			next = append(next, cmp.Or(turned[key], key))
		}
		for range 5 {
			d.now = d.now.Add(20 * time.Millisecond)
			require.NoError(t, d.Advance())
			heard = append(heard, d.body("player").Events...)
		}
	}
	require.NoError(t, d.awaitLearner())
	return d
}

func (d *desk) changeKeys(held, wanted []string) {
	for _, key := range held {
		if !slices.Contains(wanted, key) {
			d.Input.KeyUp(key)
		}
	}
	for _, key := range wanted {
		if !slices.Contains(held, key) {
			d.Input.KeyDown(key)
		}
	}
}

func (d *desk) assertLearned(teeth int, patterns ...string) {
	text := string(d.Lessons.Draft().Format())
	assert.Len(d.t, d.Lessons.Draft().Teeth, teeth, text)
	for _, pattern := range patterns {
		assert.Regexp(d.t, pattern, text)
	}
	assert.Contains(d.t, d.Snapshot().Proposal.Rehearsal.Text, "can do this lesson")
}

func TestOneTakeTeachesAGuardToPatrolChaseAndGiveUp(t *testing.T) {
	t.Parallel()
	steered(t, setting.Stealth, character.Enemy, uitest.Watchman()).assertLearned(3,
		`when a (known )?player is \w+\n  do go to (it|the player) at 4 m/s`,
		`repeat \(go to #"west post" .* then go to #"east post" .*\)\n  resume`,
		`when a player is near\n  do attack`)
}

// The player is hurt as they cross a trap, and walks on. So the trap lies on the companion's way, and its patient moves off.
func TestOneTakeTeachesACompanionToFollowAndToKeepAfterItsPatient(t *testing.T) {
	t.Parallel()
	steered(t, setting.TopDown, character.Companion, uitest.Medic()).assertLearned(2,
		`when a player is near and its health <= \d+\n  do stand still \+ heal`,
		`when a player is its health <= \d+\n  do go to it`,
		`otherwise stay within [23][.\d]* m of the player`)
}
