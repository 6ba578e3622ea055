package film

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/internal/project"
	"understudy/playback"
	"understudy/playback/chronicle"
	"understudy/samples"
	"understudy/scene"
)

func habitat(t *testing.T, seed int64) Shoot {
	t.Helper()
	p, err := project.OpenFS(samples.Files("eva-prep"), "eva-prep")
	require.NoError(t, err)
	return Shoot{Project: p, Scene: p.Scenes[0], Seed: seed}
}

type timeline struct {
	*chronicle.Chronicle
	t *testing.T
}

func timelineOf(t *testing.T, s Shoot) timeline {
	c, err := s.Chronicle(t.Context())
	require.NoError(t, err)
	return timeline{c, t}
}

func (l timeline) all(agent string, sort chronicle.Sort, label string) []*chronicle.Span {
	return slices.DeleteFunc(slices.Clone(l.Spans),
		func(s *chronicle.Span) bool { return s.Agent != agent || s.Sort != sort || s.Label != label })
}

func (l timeline) first(agent string, sort chronicle.Sort, label string) *chronicle.Span {
	l.t.Helper()
	spans := l.all(agent, sort, label)
	require.NotEmpty(l.t, spans, "%s of %s: %s", sort, agent, label)
	return spans[0]
}

func TestTheCrewPrepareForAnEVAInTheirOrder(t *testing.T) {
	overtaken := false
	for seed := range int64(6) {
		l := timelineOf(t, habitat(t, seed))
		activity := func(label string) []*chronicle.Span { return l.all("engineer", chronicle.Activity, label) }
		call, logging, assists := l.Messages[0], activity("log samples"), activity("assist")
		broken := l.first("engineer", chronicle.Interruption, "log the samples")
		require.Len(t, assists, 6)
		require.Len(t, logging, 2)
		assert.Contains(t, call.HeardBy, "engineer")
		assert.Equal(t, []scene.Time{call.Time, call.Time}, []scene.Time{broken.From, logging[0].To}, "she breaks off as she is called")
		assert.IsNonDecreasing(t, []scene.Time{l.first(call.From, chronicle.Activity, "put on the bottom").To, call.Time,
			l.first("engineer", chronicle.Location, "wardroom").From,
			activity("get")[0].From, activity("put")[0].From, assists[0].From, assists[5].To, broken.To})
		assert.Equal(t, broken.To, logging[1].From)
		assert.Equal(t, "workplace", logging[1].Origin)
		assert.Equal(t, 20*scene.Second, logging[0].To-logging[0].From+logging[1].To-logging[1].From, "she resumes where she stopped")
		assert.Equal(t, []int{0, 1, 2, 3},
			[]int{l.first("engineer", chronicle.Workframe, "offer help").Depth, l.first("engineer", chronicle.Composite, "helping").Depth,
				l.first("engineer", chronicle.Workframe, "bring a chair").Depth, activity("get")[0].Depth})

		var waiting []chronicle.Message
		for _, m := range l.Messages {
			switch m.Name {
			case "needs help":
				waiting = append(waiting, m)
			case "your turn":
				at := slices.IndexFunc(waiting, func(call chronicle.Message) bool { return call.From == m.To })
				for _, other := range waiting {
					assert.LessOrEqual(t, waiting[at].Value.Number, other.Value.Number, "the furthest behind comes first")
					overtaken = overtaken || other.Value != waiting[at].Value
				}
				waiting = slices.Delete(waiting, at, at+1)
			}
		}

		stepped := l.first("commander", chronicle.Location, "airlock").From
		for _, id := range []string{"pilot", "geologist"} {
			preparing, waits := l.first(id, chronicle.Workframe, "prepare for the EVA"), l.all(id, chronicle.Activity, "watch")
			assert.Equal(t, "complete", l.first(id, chronicle.Workframe, "have the boots put on").Ending)
			assert.Equal(t, "abort", preparing.Ending)
			assert.Equal(t, preparing.To, waits[len(waits)-1].To)
			assert.IsNonDecreasing(t, []scene.Time{waits[0].From, stepped, preparing.To, l.first(id, chronicle.Location, "airlock").From})
		}
	}
	assert.True(t, overtaken, "there was a choice to make")
}

func TestNoChairIsFetchedIfThereIsOne(t *testing.T) {
	s := habitat(t, 0)
	chair, spot := s.Scene.Role("chair"), s.Scene.Role("chair spot")
	chair.Position.X, chair.Position.Y = spot.Position.X, spot.Position.Y
	l := timelineOf(t, s)
	assert.Empty(t, l.all("engineer", chronicle.Activity, "get"))
	assert.Empty(t, l.all("engineer", chronicle.Location, "wardroom"))
	assert.Len(t, l.all("engineer", chronicle.Activity, "assist"), 6)
}

func TestOWorldEventsHaveThePapersFields(t *testing.T) {
	s := habitat(t, 0)
	s.Project.Name, s.Duration = "EVA|\n", 1500*playback.Tick
	data, err := s.oworld(t.Context())
	require.NoError(t, err)
	text := strings.ReplaceAll(string(data), "projects.EVA%7C%0A.", "~")
	assert.Regexp(t, `(?m)^setVisible\|0\|~chair\|true$`, text)
	assert.Regexp(t, `(?m)^activity\|primitive\|0\|[0-9.]+\|~pilot\|check the gear\|$`, text)
	assert.Regexp(t, `(?m)^activity\|get\|[0-9.]+\|[0-9.]+\|~engineer\|get\|\|~chair\|~wardroom$`, text)
	assert.Regexp(t, `(?m)^setVisible\|[0-9.]+\|~engineer.icon.get\|false$`, text)
	assert.Regexp(t, `(?m)^setLabel\|[0-9.]+\|[0-9.]+\|~pilot.balloon\|needs help 1\|sans-serif\|14\|0\|0\|0$`, text)
}
