package stretches

import (
	"slices"
	"sort"

	"understudy/condnet/combs"
	"understudy/recorder/internal/stats"
	"understudy/recorder/learn/internal/bitset"
	"understudy/recorder/learn/internal/measure"
	"understudy/scene"
)

// UsualReaction is a person's, until the takes tell the designer's own.
const UsualReaction = 300 * scene.Millisecond

// Shown is what the designer meant to do on one channel, at each sample.
type Shown struct {
	Repertoire
	Reaction int // samples

	Doing   []bitset.Bits // by action: where it would be right
	Right   []bitset.Bits // by action: there, and where it is a movement that would have done as well
	Starts  [][]int       // by action: the samples at which it begins
	Hints   [][]int       // by action: those, and where the designer took the controls to do it
	Lacking []bitset.Bits // by action: the takes in which it is never done
	Nearby  []bitset.Bits // by action: the samples near those

	Counted bitset.Bits // the samples that teach
	Sharp   bitset.Bits // those of them away from any change of action
	Inner   bitset.Bits // those of them at which an action can be seen to begin
	Firm    bitset.Bits // those of them that answer a question, or overrule other takes
	Denied  bitset.Bits // those of them at which an action is marked as wrong
	Faint   bitset.Bits // the samples of earlier lessons, which only keep a new tooth from disturbing them
	Tacit   bitset.Bits // the samples in which a behaviour had the controls, which only break ties
	Waiting bitset.Bits // the samples before the first key and after the last, which also only break ties

	Unbegun bitset.Bits // those of them that end with a take's first key
}

// NewShown moves the presses earlier by the designer's reaction time, to the moments that called for them.
func NewShown(t *measure.Timeline, known Repertoire, takes [][]Press, reaction scene.Time) *Shown {
	s := &Shown{Repertoire: known, Reaction: int(reaction / measure.SamplePeriod)}
	for range s.Actions {
		s.Doing = append(s.Doing, t.Blank())
	}
	var standings [answered + 1]bitset.Bits
	for i := range standings {
		standings[i] = t.Blank()
	}
	insisted := t.Blank()
	for i, sample := range t.Samples {
		if sample.Take < 0 || takes == nil {
			continue
		}
		p, moment := t.Performances[sample.Take], sample.Time
		if !p.IsAnswer() {
			moment += min(reaction, p.Duration()/4)
		}
		presses := takes[sample.Take]
		now := presses[sort.Search(len(presses)-1, func(j int) bool { return presses[j].to > moment })]
		// What happens in the last moments goes unanswered, which is no sign that it calls for nothing.
		if !p.IsAnswer() && p.Duration() > scene.Second && moment+measure.SamplePeriod > presses[len(presses)-1].to {
			now.standing = unknown
		}
		standings[now.standing].Set(i)
		if p.Overrules() {
			insisted.Set(i)
		}
		for action, name := range s.Actions {
			if now.standing != unknown && name == now.Action {
				s.Doing[action].Set(i)
			}
		}
	}
	s.LevelGestures(s.Doing)
	for action, doing := range s.Doing { // where an action is denied, any other is right
		s.Doing[action] = doing.Without(standings[denied]).Or(standings[denied].Without(doing))
	}
	s.Firm, s.Faint, s.Counted = standings[answered], standings[former], standings[taught].Or(standings[denied]).Or(standings[answered])
	s.Denied, s.Tacit, s.Waiting = standings[denied], standings[tolerated], standings[waiting]
	s.findRight(t)
	s.findUnbegun(t)
	s.findLacking(t)
	s.allowForArrivals(t, s.findChanges(t, standings[taught]))
	s.Firm = s.Firm.Or(s.Sharp.And(insisted))
	return s
}

// Overlook makes samples teach nothing.
func (s *Shown) Overlook(samples bitset.Bits) {
	s.Counted, s.Sharp, s.Inner = s.Counted.Without(samples), s.Sharp.Without(samples), s.Inner.Without(samples.Widened(measure.OnsetReach))
	for action := range s.Starts {
		s.Starts[action] = slices.DeleteFunc(s.Starts[action], func(start int) bool { return !s.Inner.Has(start) })
	}
}

// ForgetAnswers makes the answers to questions teach nothing. It reports whether there were any, and something else as well.
func (s *Shown) ForgetAnswers(t *measure.Timeline) bool {
	all := s.Counted.Count()
	for take, samples := range t.SamplesByTake() {
		if t.Performances[take].IsAnswer() {
			s.Overlook(samples)
			s.Firm = s.Firm.Without(samples)
		}
	}
	return s.Counted.Count() > 0 && s.Counted.Count() < all
}

// ActionAt returns the first action that would be right at a sample, or -1.
func (s *Shown) ActionAt(sample int) int {
	return slices.IndexFunc(s.Doing, func(doing bitset.Bits) bool { return doing.Has(sample) })
}

// UsualLength is the median time for which the designer kept up an action.
func (s *Shown) UsualLength(action int) float64 {
	return float64(max(1, stats.Median(s.Doing[action].And(s.Counted).Lengths()))) / measure.SamplesPerSecond
}

// Matched counts the starts of an action that have one of the onsets nearby. Each onset serves once.
func Matched(onsets bitset.Bits, starts []int) (count int) {
	unused := 0
	for _, start := range starts {
		latest := start + measure.OnsetReach
		if at := onsets[:min(len(onsets), latest/64+1)].Next(max(unused, start-measure.OnsetReach), true); at <= latest {
			count, unused = count+1, at+1
		}
	}
	return count
}

// A Deed is one press, in samples.
type Deed struct {
	Action, From, To int
	First, Last      bool // of an unbroken showing, so it may have begun earlier, or gone on
}

// Deeds lists the presses that teach.
func (s *Shown) Deeds() (deeds []Deed) {
	for from, to := range s.Counted.Without(s.Denied).Runs {
		for at := from; at < to; {
			action := s.ActionAt(at)
			end := min(to, s.Doing[action].Next(at, false))
			deeds = append(deeds, Deed{action, at, end, at == from, end == to})
			at = end
		}
	}
	return deeds
}

// ShownOn returns a function that gives what was shown on a channel, for any reaction time.
// It takes the actions that a comb already has there, and those that last until the game reports on them.
func ShownOn(t *measure.Timeline, channel combs.Channel, known, external []string) func(scene.Time) *Shown {
	presses, actions := make([][]Press, len(t.Performances)), slices.Clone(known)
	for i, p := range t.Performances {
		presses[i] = PressesOf(p, channel.Actions)
	}
	markWaiting(t.Performances, presses)
	gestures, taps := gesturesIn(t.Performances, presses), tapsIn(presses)
	presses = withoutSlips(presses, slices.Concat(gestures, taps))
	for _, p := range slices.Concat(presses...) {
		actions = append(actions, p.Action)
		if p.standing == denied {
			actions = append(actions, "")
		}
	}
	slices.Sort(actions)
	all := newRepertoire(t, slices.Compact(actions), gestures, taps, external, presses)
	return func(reaction scene.Time) *Shown { return NewShown(t, all, presses, reaction) }
}

func (s *Shown) findRight(t *measure.Timeline) {
	for action, name := range s.Actions {
		right := slices.Clone(s.Doing[action])
		for i, sample := range t.Samples {
			if sample.Take < 0 || s.Denied.Has(i) {
				continue
			}
			if steering := t.Performances[sample.Take].Steering; steering != nil && steering.Fits(name, sample.Time) {
				right.Set(i)
			}
		}
		s.Right = append(s.Right, right)
	}
}

func (s *Shown) findUnbegun(t *measure.Timeline) {
	s.Unbegun = t.Blank()
	for from, to := range s.Waiting.Runs {
		if action := s.ActionAt(to); !t.Valid.Has(from-1) && action >= 0 && s.Actions[action] != "" {
			s.Unbegun.Fill(from, to)
		}
	}
}

func (s *Shown) findLacking(t *measure.Timeline) {
	byTake := t.SamplesByTake()
	for _, doing := range s.Doing {
		lacking := t.Blank()
		for take, samples := range byTake {
			if doing.Common(samples) == 0 && !t.Performances[take].IsAnswer() {
				lacking.Include(samples)
			}
		}
		s.Lacking = append(s.Lacking, lacking)
	}
}

// findChanges notes where each action begins, and returns the samples around those.
func (s *Shown) findChanges(t *measure.Timeline, taught bitset.Bits) bitset.Bits {
	// A designer who takes the controls is later than usual, by any time. So that hints at a trigger, and binds no comb.
	hinted := taught.Without(t.Valid.Onsets(t.Valid, t.Blank()))
	s.Inner = taught.Late(1)
	changes := t.Blank()
	for _, doing := range s.Doing {
		onsets := doing.Onsets(hinted, t.Blank())
		var starts, hints []int
		for from := range onsets.Runs {
			hints = append(hints, from)
			if s.Inner.Has(from) {
				starts = append(starts, from)
			}
			changes.Fill(from-measure.BlurReach, from+measure.BlurReach)
		}
		s.Starts, s.Hints, s.Nearby = append(s.Starts, starts), append(s.Hints, hints), append(s.Nearby, onsets.Widened(measure.OnsetReach))
	}
	return changes
}

// allowForArrivals blurs the changes of action back to the arrivals that came shortly before them.
func (s *Shown) allowForArrivals(t *measure.Timeline, changes bitset.Bits) {
	const lingering = 15 // samples for which a designer who has arrived may leave the key down
	soon, arrived := slices.Clone(changes), t.Blank()
	for _, at := range t.Arrived {
		arrived.Set(at)
		if soon.Next(at, true) <= at+lingering {
			changes.Set(at)
		}
	}
	s.Sharp = s.Counted.Without(changes)
	for _, starts := range s.Starts { // so an action that follows may begin from the arrival on
		for i, start := range starts {
			for starts[i] > start-measure.OnsetReach && s.Inner.Has(starts[i]-1) && arrived.Has(starts[i]-measure.OnsetReach) {
				starts[i]--
			}
		}
	}
}
