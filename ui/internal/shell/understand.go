package shell

import (
	"context"
	"time"

	"fyne.io/fyne/v2"

	"understudy/ui/internal/menus"
	"understudy/ui/internal/pages/teach/teeth"
	"understudy/ui/internal/pages/teach/why"
	"understudy/ui/internal/session"
	"understudy/ui/internal/session/teaching"
	"understudy/ui/internal/widgets/netview"
	"understudy/ui/internal/widgets/texteditor"
)

const (
	explainEvery  = 250 * time.Millisecond // while the scene moves, as no one reads faster
	explainBudget = 200 * time.Millisecond
)

// understandParts show the behaviour, and why it acts.
type understandParts struct {
	teeth    *teeth.Panel
	net      *netview.Panel
	combText *texteditor.Panel
	why      *why.Panel
	side     *behaviourTabs
	mindParts

	explainAt   time.Time // the earliest that the account is made again
	unexplained bool      // the moment has changed since it was made
}

func (s *Studio) makeUnderstand() {
	s.teeth = teeth.New(teeth.Commands{
		Lexicon: s.session.CombEditor.Lexicon, PauseWhen: s.session.Stage.PauseWhenToothFires, Typing: s.pauseToType, Open: s.openText,
		Change: func(change menus.Change) error {
			return s.changeBehaviour(func() error { return s.session.CombEditor.Change("", change) })
		},
		ChangeIncluded: s.changeIncluded,
		Visit:          func(e teaching.Exhibit) { s.do(func() error { return s.session.Scale.ShowExhibit(e) }) },
	})
	s.combText = texteditor.New(texteditor.Commands{
		Keeper: s.session.Document, Lexicon: s.session.CombEditor.Lexicon, Typing: s.pauseToType, Back: func() { s.openText("") },
		Write: func(text string) error {
			return s.changeBehaviour(func() error { return s.session.CombEditor.WriteText(text) })
		},
	})
	s.net, s.why = netview.New(), why.New()
	s.makeMind()
	s.side = s.newBehaviourTabs()
}

func (s *Studio) behaviourSide() fyne.CanvasObject { return s.side.content }

// openText shows the text of an included comb, by the name that its teeth give it, or with "" the agent's own.
func (s *Studio) openText(included string) {
	s.chooseBehaviourTab(textTab)
	s.session.CombEditor.OpenText(included)
}

// pauseToType keeps a moving scene from taking the keys back.
func (s *Studio) pauseToType() { s.session.Stage.Pause() }

// changeBehaviour leaves a refusal to the panel, which shows it in place.
func (s *Studio) changeBehaviour(change func() error) (refusal error) {
	s.do(func() error {
		refusal = change()
		s.showUnderstand(s.session.Snapshot())
		return nil
	})
	return refusal
}

func (s *Studio) showUnderstand(snapshot session.Snapshot) {
	if s.page != teachPage {
		if s.side.chosen == whyTab {
			s.viewport.Highlight(nil)
		}
		return
	}
	comb, moment := snapshot.Comb, s.session.Inspector.Moment()
	s.side.agent.Set(agentWords(moment.Agent, comb.Kind), "")
	s.fitBehaviourSide() // before keys that need more room can widen the window
	s.teeth.Show(comb)
	s.showMind(snapshot)
	s.combText.Show(s.session.CombEditor.Text())
	var marking []bool
	if moment.Automaton != nil {
		marking = moment.Automaton.Marking()
	}
	s.net.Show(comb.Source, marking)
	if s.unexplained = true; !snapshot.Stage.Moving {
		s.explainAt = time.Time{}
	}
}

// tickUnderstand runs in every frame, as evidence arrives, tokens travel and typing stops while the session stands still.
func (s *Studio) tickUnderstand(now time.Time) {
	if s.page != teachPage {
		return
	}
	s.guard(func() error {
		if evidence, changed := s.session.Scale.News(); changed {
			s.teeth.ShowEvidence(evidence)
		}
		s.combText.Tick(now)
		s.tickMind(now)
		switch s.fitBehaviourSide(); s.side.chosen {
		case netTab:
			s.net.Draw(now)
		case whyTab:
			s.explain(now)
		}
		return nil
	})
}

func (s *Studio) explain(now time.Time) {
	if s.unexplained && !now.Before(s.explainAt) {
		s.unexplained, s.explainAt = false, now.Add(explainEvery)
		ctx, cancel := context.WithTimeout(context.Background(), explainBudget)
		defer cancel()
		s.why.Show(why.Explain(ctx, s.session.Inspector.Moment(), s.session.Inspector.Performed(), s.session.Inspector.Perceived))
	}
	s.viewport.Highlight(s.why.Bodies())
}
