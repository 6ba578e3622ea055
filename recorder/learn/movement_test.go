package learn_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/condnet"
	"understudy/playback"
	"understudy/recorder/learn"
	"understudy/recorder/moves"
	"understudy/scene"
)

func movingCourseNamed(name string) *movingCourse {
	return &movingCourses[slices.IndexFunc(movingCourses, func(c movingCourse) bool { return c.name == name })]
}

func (c *movingCourse) twoTakes(with device) []*scene.Take {
	return []*scene.Take{c.take(0, with), c.take(1, with)}
}

func TestMovementIsLearnedFromAStickFromKeysAndFromATracker(t *testing.T) {
	for name, with := range map[string]device{"mouse": stick, "mage": eightKeys, "medic": trackedStick, "gull": stick, "terrier": stick} {
		t.Run(name, func(t *testing.T) {
			c := movingCourseNamed(name)
			comb, err := learn.Comb(t.Context(), c.twoTakes(with), learn.Options{})
			require.NoError(t, err)
			assert.Empty(t, c.faults(t, combOf(t, string(comb.Format())), 3), "%s", comb.Format())
		})
	}
}

func TestWanderingIsLearnedFromKeys(t *testing.T) {
	t.Parallel()
	comb := learned(t, movingCourseNamed("villager").twoTakes(eightKeys), learn.Options{})
	assert.Contains(t, string(comb.Format()), "otherwise wander within")
}

func TestAPatrolAFightAndANeedAreEachLearnedAsOneErrand(t *testing.T) {
	t.Parallel()
	text := string(learned(t, movingCourseNamed("duellist").twoTakes(stick), learn.Options{}).Format())
	for _, errand := range []string{
		`when my health <= 3\d\n  do go to the shrine .* until I am there then stand still \+ heal`, `my health [<>]= 9[89]`,
		`stand still \+ strike for [.\d]+ s then stand still for [.\d]+ s then circle it anticlockwise .* for [.\d]+ s`,
		`otherwise repeat \(go to the gate .* until I am there then go to the tower .* until I am there\)`,
	} {
		assert.Regexp(t, errand, text)
	}
}

func TestEvidenceSupportsTheMovementsThatWereMeantAndNoOthers(t *testing.T) {
	c := movingCourseNamed("mouse")
	takes := c.twoTakes(stick)
	meant, err := learn.Weigh(t.Context(), combOf(t, c.reference), takes, learn.Options{})
	require.NoError(t, err)
	assert.Greater(t, slices.Min(meant.Explained), 0.8)
	for _, tooth := range meant.Teeth {
		assert.NotEmpty(t, tooth.Supports)
	}

	fleeing := combOf(t, "agent robot\ntooth flee\n when a cat is within 3 m\n do move away from it at 1.2 m/s\notherwise stand still")
	other, err := learn.Weigh(t.Context(), fleeing, takes, learn.Options{})
	require.NoError(t, err)
	assert.Less(t, slices.Max(other.Explained), 0.3)
	require.NotEmpty(t, other.Teeth[0].Contradicts)
	assert.Contains(t, other.Teeth[0].Contradicts[0].Done, "move away from the cat")
}

func TestAMovementIsAddedToACombWhoseOwnStayAsTheyAre(t *testing.T) {
	c := movingCourseNamed("mouse")
	lacking := c.withoutEachTooth(t)[0]
	comb, err := learn.Comb(t.Context(), c.twoTakes(stick), learn.Options{Into: lacking})
	require.NoError(t, err)
	assert.Equal(t, lacking.Otherwise, comb.Otherwise)
	assert.Equal(t, lacking.Teeth[0].Do, comb.Tooth(lacking.Teeth[0].ID).Do)
	assert.Empty(t, c.faults(t, comb, 3), "%s", comb.Format())
}

func TestASecondTakeTeachesTheMovementsThatBothWouldTogether(t *testing.T) {
	t.Parallel()
	c := movingCourseNamed("terrier")
	takes := c.twoTakes(eightKeys)
	first := learned(t, takes[:1], learn.Options{})
	again := learned(t, takes, learn.Options{Into: first, Change: learn.Relearn})
	together := learned(t, takes, learn.Options{})
	assert.ElementsMatch(t, together.Movements(), again.Movements())
	assert.LessOrEqual(t, len(c.faults(t, again, 3)), len(c.faults(t, together, 3)), "%s\n%s", again.Format(), together.Format())
}

func TestAnAnswerAboutAMovementIsKeptAsALabelAndIsHeeded(t *testing.T) {
	takes := []*scene.Take{movingCourseNamed("corsair").take(0, stick)}
	result, err := learn.Learn(t.Context(), takes, learn.Options{})
	require.NoError(t, err)
	q, err := result.Question(t.Context())
	require.NoError(t, err)
	require.NotNil(t, q)
	answer := q.Answer(q.Actions[1])
	labels, err := moves.Labels(answer)
	require.NoError(t, err)
	require.Len(t, labels, 1)
	assert.Equal(t, q.Actions[1], moves.LabelOf(labels[0].Movement))

	comb, err := learn.Comb(t.Context(), append(takes, answer), learn.Options{})
	require.NoError(t, err)
	net, err := condnet.Compile(learn.InActions(comb))
	require.NoError(t, err)
	done, err := playback.Replay(net, q.Scene, "me", 0)
	require.NoError(t, err)
	assert.NotEqual(t, q.Actions[0], done[len(done)-1], "%s\n%s", q.Text, comb.Format())
}
