package learn

import (
	"slices"
	"sort"

	"understudy/scene"
)

const (
	usualReaction = 300 * scene.Millisecond
	onsetReach    = 6 // samples within which a comb's change of action counts as the designer's
	blurReach     = 2 // samples around a change in which the designer's timing is not to be trusted
)

// A repertoire is the actions of one channel.
type repertoire struct {
	actions       []string  // "" stands for doing nothing
	gestures      []int     // the actions that are such; then the first action is doing nothing
	gestureLength int       // samples
	changesState  []bool    // by action: it changed the trainee's state
	tapLengths    []float64 // by action
}

// newRepertoire counts gestures among the taps. An external action is none, as the game says how long it lasts.
func (t *timeline) newRepertoire(actions, gestures, taps, external []string, takes [][]press) repertoire {
	r, lengths, made := repertoire{actions: actions, tapLengths: make([]float64, len(actions))}, pressLengths(takes), 0
	r.changesState = make([]bool, len(actions))
	for action, name := range actions {
		for effect, bringers := range t.bringers {
			r.changesState[action] = r.changesState[action] || effect.State != "" && slices.Contains(bringers, name)
		}
		if actions[0] == "" && slices.Contains(gestures, name) {
			r.gestures, made = append(r.gestures, action), made+len(lengths[name])
		}
		if slices.Contains(slices.Concat(taps, gestures), name) && !slices.Contains(external, name) {
			r.tapLengths[action] = onLadder(median(lengths[name]))
		}
	}
	r.gestureLength = max(leastGesture, min(mostGesture, 2*mostGesture/max(1, made)))
	return r
}

// shown is what the designer meant to do on one channel, at each sample.
type shown struct {
	repertoire
	reaction int // samples

	doing  []bits  // by action: where it would be right
	starts [][]int // by action: the samples at which it begins
	hints  [][]int // by action: those, and where the designer took the controls to do it
	nearby []bits  // by action: the samples near those

	counted bits // the samples that teach
	sharp   bits // those of them away from any change of action
	inner   bits // those of them at which an action can be seen to begin
	firm    bits // those of them that answer a question, or overrule other takes
	denied  bits // those of them at which an action is marked as wrong
	faint   bits // the samples of earlier lessons, which only keep a new tooth from disturbing them
	tacit   bits // the samples in which a behaviour had the controls, which only break ties
	waiting bits // the samples before the first key and after the last, which are not worth a tooth
}

// newShown moves the presses earlier by the designer's reaction time, to the moments that called for them.
func newShown(t *timeline, known repertoire, takes [][]press, reaction scene.Time) *shown {
	s := &shown{repertoire: known, reaction: int(reaction / samplePeriod)}
	for range s.actions {
		s.doing = append(s.doing, t.blank())
	}
	var standings [answered + 1]bits
	for i := range standings {
		standings[i] = t.blank()
	}
	insisted := t.blank()
	for i, sample := range t.samples {
		if sample.take < 0 || takes == nil {
			continue
		}
		p, moment := t.performances[sample.take], sample.time
		if !p.isAnswer() {
			moment += min(reaction, p.Duration()/4)
		}
		presses := takes[sample.take]
		now := presses[sort.Search(len(presses)-1, func(j int) bool { return presses[j].to > moment })]
		// What happens in the last moments goes unanswered, which is no sign that it calls for nothing.
		if !p.isAnswer() && p.Duration() > scene.Second && moment+samplePeriod > presses[len(presses)-1].to {
			now.standing = unknown
		}
		standings[now.standing].set(i)
		if p.overrules() {
			insisted.set(i)
		}
		for action, name := range s.actions {
			if now.standing != unknown && name == now.action {
				s.doing[action].set(i)
			}
		}
	}
	s.levelGestures(s.doing)
	for action, doing := range s.doing { // where an action is denied, any other is right
		s.doing[action] = doing.without(standings[denied]).or(standings[denied].without(doing))
	}
	s.firm, s.faint, s.counted = standings[answered], standings[former], standings[taught].or(standings[denied]).or(standings[answered])
	s.denied, s.tacit, s.waiting = standings[denied], standings[tolerated], standings[waiting]
	// A designer who takes the controls is later than usual, by any time. So that hints at a trigger, and binds no comb.
	hinted := standings[taught].without(t.valid.onsets(t.valid, t.blank()))
	s.inner = standings[taught].late(1)
	changes := t.blank()
	for _, doing := range s.doing {
		onsets := doing.onsets(hinted, t.blank())
		var starts, hints []int
		for from := range onsets.runs {
			hints = append(hints, from)
			if s.inner.has(from) {
				starts = append(starts, from)
			}
			changes.fill(from-blurReach, from+blurReach)
		}
		s.starts, s.hints, s.nearby = append(s.starts, starts), append(s.hints, hints), append(s.nearby, onsets.widened(onsetReach))
	}
	const lingering = 15 // samples for which a designer who has arrived may leave the key down
	soon := slices.Clone(changes)
	for _, at := range t.arrived {
		if soon.next(at, true) <= at+lingering {
			changes.set(at)
		}
	}
	s.sharp = s.counted.without(changes)
	s.firm = s.firm.or(s.sharp.and(insisted))
	return s
}

// overlook makes samples teach nothing.
func (s *shown) overlook(samples bits) {
	s.counted, s.sharp, s.inner = s.counted.without(samples), s.sharp.without(samples), s.inner.without(samples.widened(onsetReach))
	for action := range s.starts {
		s.starts[action] = slices.DeleteFunc(s.starts[action], func(start int) bool { return !s.inner.has(start) })
	}
}

// actionAt returns the first action that would be right at a sample, or -1.
func (s *shown) actionAt(sample int) int {
	return slices.IndexFunc(s.doing, func(doing bits) bool { return doing.has(sample) })
}

// usualLength is the median time for which the designer kept up an action.
func (s *shown) usualLength(action int) float64 {
	return float64(max(1, median(s.doing[action].and(s.counted).lengths()))) / samplesPerSecond
}

// matched counts the starts of an action that have one of the onsets nearby. Each onset serves once.
func matched(onsets bits, starts []int) (count int) {
	unused := 0
	for _, start := range starts {
		if at := onsets[:min(len(onsets), (start+onsetReach)/64+1)].next(max(unused, start-onsetReach), true); at <= start+onsetReach {
			count, unused = count+1, at+1
		}
	}
	return count
}
