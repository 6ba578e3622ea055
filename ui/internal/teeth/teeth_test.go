package teeth

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"understudy/ui/internal/session"
	"understudy/ui/internal/uitest"
)

func TestCardsReadAsWordsAndLightUp(t *testing.T) {
	uitest.App(t)
	p := New(nil, nil)
	screen := uitest.Window(t, p.Content)
	comb := func(acting bool) session.Comb {
		return session.Comb{Kind: "car", Teeth: []session.Tooth{
			{Name: "**give** way", When: "a car is near", XSTL: "the formula", Then: "stop", Acting: acting},
			{Name: "otherwise", Then: "go", Acting: !acting},
		}}
	}
	p.Show(comb(false))
	assert.Contains(t, uitest.Text(screen), "**give** way\nWhen a car is near, stop.\notherwise go\nacting")
	p.Show(comb(true))
	assert.Contains(t, uitest.Text(screen), "**give** way\nacting\nWhen a car is near, stop.\notherwise go\nThe")
	assert.NotContains(t, uitest.Text(screen), "the formula")
	uitest.Tap(t, screen, "XSTL")
	assert.Contains(t, uitest.Text(screen), "the formula")
}

func TestKeepIsOfferedOnceTheLessonIsLearned(t *testing.T) {
	uitest.App(t)
	kept := 0
	p := New(func() { kept++ }, nil)
	screen := uitest.Window(t, p.Content)
	p.Show(session.Comb{Kind: "car"})
	assert.NotContains(t, uitest.Text(screen), "Keep")
	for _, verdict := range []session.Verdict{session.Learning, session.Learned} {
		p.Show(session.Comb{Kind: "car", Verdict: verdict})
		uitest.Tap(t, screen, "Keep")
	}
	assert.Equal(t, 1, kept)
}
