package lesson

import (
	"testing"

	"fyne.io/fyne/v2/container"
	"github.com/stretchr/testify/assert"

	"understudy/recorder/learn"
	"understudy/ui/internal/session/teaching"
	"understudy/ui/internal/uitest"
)

func TestItTellsTheDifferenceAndPassesOnEachAnswer(t *testing.T) {
	uitest.App(t)
	var log []any
	say := func(word string) func() { return func() { log = append(log, word) } }
	p := New(Commands{Keep: say("keep"), Cancel: say("cancel"), Separate: say("separate"), StageQuestion: say("stage"),
		NextReading: say("reading"),
		Choose:      func(change learn.Change) { log = append(log, change) },
		Kinds:       func() (all, ruledOut []string) { return []string{"tree"}, nil },
		RuleOut:     func(kind string, out bool) { log = append(log, kind, out) },
		Answer:      func(action string) { log = append(log, "answer "+action) }})
	screen := uitest.Window(t, container.NewBorder(nil, p.Verdict, nil, nil, p.Content))
	tap := func(proposal teaching.Proposal, labels ...string) {
		p.Show(proposal)
		screen.Content().Refresh()
		for _, label := range labels {
			uitest.Tap(t, screen, label)
		}
	}
	assert.NotContains(t, uitest.Text(screen), "Keep")

	tap(teaching.Proposal{Verdict: teaching.Learning, Name: "zebra", Percent: 40}, "Keep", "Cancel")
	assert.Contains(t, uitest.Text(screen), "40%")

	learned := teaching.Proposal{Verdict: teaching.Learned, Name: "zebra", Choices: true, SetAside: true, Reading: 1, Readings: 2,
		Rehearsal: teaching.Line{Sort: teaching.Unable, Text: "It cannot."},
		Lines:     []teaching.Line{{Sort: teaching.Removed, Text: "It is gone."}},
		Question:  teaching.Question{Text: "And here?", Answers: []string{"go", ""}}}
	tap(learned, "Another reading (1 of 2)")
	tap(learned, "Change with deletions", "Make it a separate lesson", "More", "It is not about any tree", "The learner has a question")
	assert.Regexp(t, `(?s)It cannot\..*It is gone\.`, uitest.Text(screen))

	learned.Question.Staged = true
	tap(learned, "do nothing", "Keep")
	assert.Equal(t, []any{"cancel", "reading", learn.Deletions, "separate", "tree", true, "stage", "answer ", "keep"}, log)
}

func TestAnAnswerThatIsAMovementWrapsAndCanBeGiven(t *testing.T) {
	uitest.App(t)
	const long = "stay between the client and the heckler, 2.5 m from the client, at up to 5 m/s"
	given := ""
	p := New(Commands{Answer: func(answer string) { given = answer }})
	screen := uitest.Window(t, p.Content)
	p.Show(teaching.Proposal{Verdict: teaching.Learned, Question: teaching.Question{Text: "Which?", Answers: []string{long}, Staged: true}})
	assert.Less(t, p.Content.MinSize().Width, float32(280))
	uitest.Tap(t, screen, long)
	assert.Equal(t, long, given)
}
