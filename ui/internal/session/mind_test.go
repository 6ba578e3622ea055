package session_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/condnet"
	"understudy/condnet/combs"
	"understudy/internal/drawing/render"
	"understudy/internal/project"
	"understudy/internal/project/editing"
	"understudy/playback/chronicle"
	"understudy/recorder"
	"understudy/scene"
	"understudy/ui/internal/menus"
	"understudy/ui/internal/session/stage"
	"understudy/ui/internal/session/teaching"
	"understudy/ui/internal/uitest"
)

func TestTheStageShowsWhatTheGuardSensesAndBelieves(t *testing.T) {
	d := open(t, uitest.Yard(t))
	require.NoError(t, d.Stage.Seek(scene.Second))
	overlay := d.Snapshot().Stage.Picture.Overlay
	assert.Equal(t, map[string]bool{"me": false, "thief": false, "cat": true}, overlay.Mind.Unsensed)
	assert.Equal(t, render.Balloon{Icon: render.Speaking, Activity: "shout", Said: "“alarm”"}, overlay.Balloons["me"])
	assert.Len(t, overlay.Mind.Screens, 2) // the crate and the thief, but not the cat
	assert.Empty(t, overlay.Mind.Remembered)

	require.NoError(t, d.Stage.Seek(5*scene.Second))
	now := d.Snapshot()
	overlay = now.Stage.Picture.Overlay
	require.Len(t, overlay.Mind.Remembered, 1)
	assert.InDelta(t, 0, overlay.Mind.Remembered[0].Position.Y, 0.2)
	assert.Contains(t, overlay.Causes, render.Cause{Agent: "me", Body: "thief", Unseen: true, Place: overlay.Mind.Remembered[0].Position})
	assert.Empty(t, overlay.Balloons["me"].Said)
	assert.False(t, slices.ContainsFunc(now.Noticed.Assertions, func(a recorder.Assertion) bool { return a.Body != "me" }))
	assert.Equal(t, []stage.Unsensed{{Body: "cat", Words: "not noticed, as it is out of the field of vision"},
		{Body: "thief", Words: "only remembered, as it is hidden behind something"}}, now.Noticed.Unsensed)

	known := d.Inspector.Mind().Known
	require.Len(t, known, 2)
	assert.Equal(t, []stage.Belief{{Name: "alarmed", Value: "1"}}, known[0].Beliefs)
	assert.Regexp(t, `^Last seen [34] s ago, [78] m away. It is hidden behind something.$`, known[1].Standing)
}

func TestASceneWithNoMindsKeepsNothingUntilItsTimelineIsOpened(t *testing.T) {
	d := open(t, uitest.School(t))
	require.NoError(t, d.Stage.Seek(3*scene.Second))
	assert.Nil(t, d.Inspector.Chronicle().Chronicle)
	assert.Nil(t, d.Snapshot().Stage.Picture.Overlay.Balloons)
	require.NoError(t, d.Stage.KeepChronicle(true))
	c := d.Inspector.Chronicle()
	assert.Equal(t, 3*scene.Second, c.Present)
	assert.True(t, slices.ContainsFunc(c.Spans, func(s *chronicle.Span) bool { return s.Sort == chronicle.Activity && s.From < scene.Second }))
}

func TestTheChronicleOutlastsWindingBackButNotAnEdit(t *testing.T) {
	d := open(t, uitest.Habitat(t))
	require.NoError(t, d.Stage.Seek(20*scene.Second))
	require.NoError(t, d.Stage.Seek(5*scene.Second))
	c := d.Inspector.Chronicle()
	assert.Equal(t, []string{"engineer", "commander", "pilot", "geologist"}, c.Agents)
	assert.Equal(t, []scene.Time{5 * scene.Second, 20 * scene.Second}, []scene.Time{c.Present, c.Now()})

	require.NoError(t, d.CombEditor.Change("behaviours/habitant.comb", menus.Change{Name: "Deafen", Apply: func(comb *combs.Comb) error {
		comb.Senses.Hearing = 0
		return nil
	}}))
	assert.Equal(t, 5*scene.Second, d.Inspector.Chronicle().Now())
	assert.Zero(t, d.Inspector.Moment().Comb.Senses.Hearing)
}

func TestACrowdAndADirectedSceneHaveChroniclesToo(t *testing.T) {
	for sample, moment := range map[string]scene.Time{"city": scene.Second / 5, "museum": 60 * scene.Second,
		"mould-change": 20 * scene.Second} {
		p, err := project.Create(t.TempDir(), sample)
		require.NoError(t, err)
		d := open(t, p)
		require.NoError(t, d.Stage.KeepChronicle(true))
		require.NoError(t, d.Stage.Seek(moment))
		c := d.Inspector.Chronicle()
		assert.Contains(t, c.Agents, c.Watched, sample)
		assert.LessOrEqual(t, len(c.Agents), 24, sample)
	}
}

func TestALongRunForgetsItsBeginning(t *testing.T) {
	d := open(t, uitest.Yard(t))
	require.NoError(t, d.Stage.Seek(700*scene.Second))
	c := d.Inspector.Chronicle()
	assert.Equal(t, 100*scene.Second, c.Since)
	assert.Empty(t, c.Messages)
	assert.Len(t, d.Inspector.Perceived().Frames, 301)

	require.NoError(t, d.Stage.Seek(scene.Second))
	assert.Len(t, d.Inspector.Chronicle().Messages, 1)
}

func TestCardsStandByUrgencyAndTellHowTheirWorkStands(t *testing.T) {
	d := open(t, uitest.Habitat(t))
	require.NoError(t, d.Stage.Seek(18*scene.Second))
	comb, cards := d.Snapshot().Comb, map[string]teaching.Tooth{}
	for i, tooth := range comb.Source.Ranked().Teeth {
		assert.Equal(t, tooth.ID, comb.Teeth[i].ID)
		cards[tooth.Name] = comb.Teeth[i]
	}
	assert.Equal(t, condnet.Working, cards["offer help"].Work)
	assert.Equal(t, condnet.Interrupted, cards["do my own work"].Work)
	assert.Equal(t, "helper", cards["offer help"].Group)
	assert.Equal(t, []bool{false, true}, []bool{cards["offer help"].Foreign, cards["don the top"].Foreign})

	require.NoError(t, d.Stage.Watch("commander"))
	assert.True(t, d.Inspector.Moment().InGroup("crew"), "by inheritance")
}

func TestAPatrolThatIsPreEmptedIsNoFault(t *testing.T) {
	d := open(t, uitest.Arena(t))
	for _, priority := range []string{"", "priority 1\n"} {
		comb, err := condnet.Parse("enemy.comb", []byte("agent enemy\ntooth guard\nwhen a hero is within 7.3 m\ndo stand still\n"+priority+
			"tooth patrol\nwhen true\ndo go to the hero at 0.2 m/s for 9 s then stand still for 1 s\nresume\notherwise stand still\n"))
		require.NoError(t, err)
		require.NoError(t, d.Document.Edit("Patrol", func(draft *editing.Draft) error { return draft.PutComb(comb) }))
		require.NoError(t, d.Play())
		d.pass(3)
		cards := d.CombEditor.Cards().Teeth
		require.True(t, cards[0].Acting)
		assert.NotEqual(t, condnet.Interrupted, cards[1].Work)
		assert.Equal(t, priority != "", cards[1].Works)
	}
}
