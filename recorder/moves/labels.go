package moves

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"understudy/condnet/combs"
	"understudy/recorder/internal/stats"
	"understudy/runtime"
	"understudy/scene"
)

// Otherwise is the label of the moments that no movement explains.
const Otherwise = "move in some other way"

// Standing is that of standing still.
var Standing = LabelOf(&standing)

// LabelOf gives the action that stands for a movement.
func LabelOf(m *combs.Movement) string {
	plain := *m
	for _, whom := range plain.Whoms() { // so that it reads as it would for the body of a tooth
		whom.Several = whom.Several && whom.State == "" && !whom.Ahead
	}
	return strings.ReplaceAll(plain.Words(), "+", " plus ")
}

func (p *Parting) nameMovements() {
	p.byLabel, p.labels, p.tours = map[string]*combs.Movement{}, []string{Otherwise}, map[string]bool{}
	p.label(standing)
	for _, c := range p.movements[1:] {
		p.labels = append(p.labels, p.label(c.Movement))
	}
	for _, c := range p.kinds {
		p.nameTour(c)
	}
}

func (p *Parting) label(m combs.Movement) string {
	p.byLabel[LabelOf(&m)] = &m
	return LabelOf(&m)
}

// nameTour gives one label to the movements that go round the bodies of a kind, always in the same order.
func (p *Parting) nameTour(c *cast) {
	next, last := map[uint8]uint8{}, uint8(0)
	var speeds []float64
	for at, owner := range p.owners {
		if p.samples[at].first {
			last = 0
		}
		if m := p.movements[owner]; m.given || m.Verb != runtime.GoTo || m.Body.Kind != "" || p.castOf(m.Body) != c || owner == last {
			continue
		}
		if earlier, known := next[last]; last > 0 && known && earlier != owner {
			return
		} else if last > 0 {
			next[last] = owner
		}
		last, speeds = owner, append(speeds, p.movements[owner].Speed)
	}
	stops := slices.Sorted(maps.Keys(next))
	if len(stops) < 2 || !slices.Equal(stops, slices.Sorted(maps.Values(next))) {
		return
	}
	m := p.movements[stops[0]].Movement
	m.Body, m.Speed = combs.Whom{Kind: c.kind}, stats.Quantile(speeds, 0.5)
	for _, stop := range stops {
		p.labels[stop] = p.label(m)
	}
	p.tours[LabelOf(&m)] = true
}

// A Labelled is a take whose trainee has a movement's label among its actions.
type Labelled struct {
	*scene.Take
	goals    []string // by frame: the id of the body that the movement goes to, if it does
	parting  *Parting
	from, to int // its samples
	toLearn  bool
}

// Labelled gives each take so. If it is to be learned from, any movement will do for the moments that none explains.
func (p *Parting) Labelled(toLearn bool) []Labelled {
	all, from := make([]Labelled, len(p.performances)), 0
	for take, performance := range p.performances {
		to := from
		for to < len(p.samples) && p.samples[to].take == take {
			to++
		}
		copied := *performance.Take
		copied.Frames = slices.Clone(copied.Frames)
		all[take] = Labelled{&copied, make([]string, len(copied.Frames)), p, from, to, toLearn}
		all[take].fill(performance)
		from = to
	}
	return all
}

func (l *Labelled) fill(performance Performance) {
	p, at := l.parting, l.from
	answers, _ := Labels(performance.Take) // they have been read
	for i := range l.Frames {
		frame := &l.Frames[i]
		frame.Bodies = slices.Clone(frame.Bodies)
		me := frame.Body(performance.Trainee)
		if me == nil {
			continue
		}
		if l.from == l.to {
			if answer := labelAt(answers, frame.Time); answer != nil {
				me.Action = scene.Join(me.Action, p.likest(answer))
			}
			continue
		}
		for at+1 < l.to && p.samples[at+1].time-period/2+p.samples[at+1].lag() <= frame.Time {
			at++
		}
		owner := p.owners[at]
		label := p.labels[owner]
		if p.samples[at].idle {
			label = Standing
		} else if l.toLearn && owner == 0 {
			label = l.labelNear(at)
		}
		me.Action = scene.Join(append(slices.DeleteFunc(scene.Split(me.Action), p.IsPaired), p.pressed[at], label)...)
		if m := p.movements[owner]; m.Verb == runtime.GoTo {
			if goal := p.samples[at].find(m.Body, l.goals[max(0, i-1)]); goal != nil {
				l.goals[i] = goal.ID
			}
		}
	}
}

// labelNear gives that of the nearest sample that some movement explains.
func (l *Labelled) labelNear(at int) string {
	const reach = 30 * perSecond
	for off := range reach {
		if owner := max(l.parting.owners[max(l.from, at-off)], l.parting.owners[min(l.to-1, at+off)]); owner > 0 {
			return l.parting.labels[owner]
		}
	}
	return Standing
}

// likest gives the label of the movement that an answer meant. Its numbers may have changed since.
func (p *Parting) likest(answer *combs.Movement) string {
	best := LabelOf(answer)
	off := func(m *combs.Movement) float64 {
		return max(m.Speed-answer.Speed, answer.Speed-m.Speed) + max(m.Distance-answer.Distance, answer.Distance-m.Distance)
	}
	for _, label := range p.labels[1:] {
		if m := p.byLabel[label]; isLike(m, answer) && (p.byLabel[best] == nil || off(m) < off(p.byLabel[best])) {
			best = label
		}
	}
	if p.byLabel[best] == nil {
		return p.label(*answer)
	}
	return best
}

// GoalOf gives the kind of the body that some actions have a movement by, and whether they have one.
func (p *Parting) GoalOf(actions string) (kind string, moves bool) {
	m, _ := p.Split(actions)
	if m == nil {
		return "", false
	}
	if c := p.castOf(m.Body); c != nil {
		return c.kind, true
	}
	return m.Body.Kind, true
}

// Restate moves the labels in the answer to a question from its actions to its notes.
func (p *Parting) Restate(answer *scene.Take) {
	answer.Notes[scene.MovedNote] = scene.MovedFreely
	var answered *combs.Movement
	from := answer.Frames[0].Time
	for _, frame := range slices.Backward(answer.Frames) {
		me := frame.Body(answer.Notes["trainee"])
		if m, buttons := p.Split(me.Action); m != nil {
			answered, from, me.Action = m, frame.Time, buttons
		}
	}
	Relabel(answer, from, answer.Frames[len(answer.Frames)-1].Time+period, answered)
}

// IsPaired reports whether a button is one step with a movement.
func (p *Parting) IsPaired(button string) bool {
	return slices.ContainsFunc(p.pairs, func(pair pairing) bool { return pair.button == button })
}

// Split parts some actions into the movement that is among them, which may be nil, and the buttons.
func (p *Parting) Split(actions string) (m *combs.Movement, buttons string) {
	for _, action := range scene.Split(actions) {
		if p.byLabel[action] != nil {
			m = p.byLabel[action]
		} else if action != Otherwise {
			buttons = scene.Join(buttons, action)
		}
	}
	return m, buttons
}

// Aims parts the trainee's actions in a frame into its movement, with the id of the body that this goes to if it does, and its buttons.
func (l *Labelled) Aims(frame int, actions string) (movement, goal, buttons string) {
	m, buttons := l.parting.Split(actions)
	if m != nil {
		movement = LabelOf(m)
	}
	return movement, l.goals[frame], buttons
}

// Idles reports whether the designer had yet to begin at a time, or had finished.
func (l *Labelled) Idles(time scene.Time) bool {
	at := l.sampleAt(time - usualLag)
	return l.from < l.to && l.parting.samples[min(at, l.to-1)].idle
}

// sampleAt is past the take's last for a time after it.
func (l *Labelled) sampleAt(time scene.Time) int {
	at, _ := slices.BinarySearchFunc(l.parting.samples[l.from:l.to], time-period/2,
		func(s sample, t scene.Time) int { return cmp.Compare(s.time, t) })
	return l.from + at
}

// Fits reports whether some actions would have done as well at a time as those that the take is labelled with.
// So it is when two movements ask for the same velocity, and while the trainee changes from one to the other.
func (l *Labelled) Fits(actions string, time scene.Time) bool {
	const asWell, atMost = 0.2, 0.6
	p, at := l.parting, l.sampleAt(time)
	if at >= l.to || p.samples[at].ignored {
		return false
	}
	m, buttons := p.Split(actions)
	own := slices.IndexFunc(p.labels, func(label string) bool { return p.byLabel[label] == m })
	if m == nil || own < 0 {
		return false
	}
	if p.cruises && m.Verb == runtime.Stand {
		wanted, _ := p.subject(p.movements[max(1, p.owners[at])].Movement).wanted(at)
		return max(wanted.Norm(), p.samples[at].velocity.Norm()) > 0.8*p.top
	}
	if l.toLearn && p.owners[at] == 0 && buttons == "" {
		return true
	}
	blur := p.blurAt(at)
	for near := max(l.from, at-blur); near < min(l.to, at+blur+1); near++ {
		if p.labels[p.owners[near]] == p.labels[own] && p.pressed[near] == buttons {
			return true
		}
	}
	if (m.Verb == runtime.Wander || m.Verb == runtime.Roam) && buttons == "" && p.isPause(at) {
		return true
	}
	cost := p.movements[own].costs[at]
	return buttons == p.pressed[at] && cost < atMost && cost < p.movements[p.owners[at]].costs[at]+asWell
}

// blurAt is the samples by which a change of movement may be off. It is more about a tap, as a person waits for that to take effect.
func (p *Parting) blurAt(at int) int {
	const aboutATap = 6
	s := &p.samples[at]
	way := &p.trails[s.take]
	for i := max(1, way.after(s.time-2*usualLag)); i <= way.after(s.time+2*usualLag); i++ {
		if now := way.bodies[i].Action; now != way.bodies[i-1].Action && now != "" && !p.IsPaired(now) {
			return aboutATap
		}
	}
	return 2 + int(p.window/period)/3
}
