package learn_test

import (
	"context"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/condnet"
	"understudy/recorder/learn"
	"understudy/scene"
)

func teethOf(comb *condnet.Comb) (teeth []string) {
	for _, tooth := range comb.Teeth {
		teeth = append(teeth, tooth.When.String()+" => "+tooth.Reaction())
	}
	return teeth
}

func TestThePupilActsAsTheTeacherInNewScenes(t *testing.T) {
	for name, c := range map[string]struct {
		course
		teeth []string // patterns
	}{
		"a body in the way": {aisle, []string{`^a forklift is in front and near => wait$`}},
		"a state":           {gates, []string{`^a gate is "closed" and .*near => wait$`}},
		"a variable":        {battery, []string{`^my charge <= (2[89]|3[0-2]) => crawl$`}},
		"an event":          {horn, []string{`^a foreman is emitting "whistle" => freeze(, and keep on)? for (2\.[89]|3|3\.[12]) s`}},
		"two channels":      {beacon, []string{`near => wait$`, `within medium => flash$`}},
	} {
		t.Run(name, func(t *testing.T) {
			comb := c.learn(t, 3)
			teeth := teethOf(comb)
			require.Len(t, teeth, len(c.teeth), "%s", comb.Format())
			for i, pattern := range c.teeth {
				assert.Regexp(t, pattern, teeth[i])
			}
			assert.Equal(t, "roll", comb.Default())
			assert.Greater(t, c.agreement(t, comb), 0.95)
		})
	}
}

func TestTheSameTakesGiveTheSameComb(t *testing.T) {
	assert.Equal(t, string(beacon.learn(t, 2).Format()), string(beacon.learn(t, 2).Format()))
}

func TestAStrayKeyEarnsNoTooth(t *testing.T) {
	takes := aisle.takes(t, 2, 1)
	for i := 30; i < 38; i++ {
		takes[0].Frames[i].Bodies[0].Action = "wait"
	}
	comb, err := learn.Comb(t.Context(), takes, learn.Options{})
	require.NoError(t, err)
	assert.Equal(t, teethOf(aisle.learn(t, 2)), teethOf(comb))
}

func TestTakesThatTeachNothingAreRefused(t *testing.T) {
	idle := &scene.Take{Name: "idle.csv", Frames: []scene.Frame{{Bodies: []scene.Body{{ID: "me"}}}}}
	_, err := learn.Comb(t.Context(), []*scene.Take{idle}, learn.Options{})
	assert.ErrorContains(t, err, "idle.csv: the trainee performs no action")
	_, err = learn.Comb(t.Context(), nil, learn.Options{})
	assert.ErrorContains(t, err, "no takes")
}

func TestLearningCanBeCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	_, err := learn.Comb(ctx, aisle.takes(t, 1, 1), learn.Options{})
	assert.ErrorIs(t, err, context.Canceled)
}
