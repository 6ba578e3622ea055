package rehearse

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"understudy/scene"
)

const (
	lateness     = 1500 * scene.Millisecond // the longest that a person takes to react
	longestSlack = 4 * scene.Second         // by which the agent may be early
)

// A goal is one thing that the designer brought about.
type goal struct {
	deed       string     // as in: began "heal"
	action     string     // that brought it about, if one did
	begin, end scene.Time // when the designer set about it, and had done it
	at         scene.Time // the moment to tell
	topic      string     // which it shares with its like
	tap        bool
	doubtful   bool // it may be a stray key's, so it counts only if most of its like are missed
	slight     bool // nor does it count if it is the only one

	steered  bool    // the designer did it by steering
	approach bool    // it is to get to a body
	touched  bool    // it is an effect of getting to one
	meeting  bool    // it is to meet a body that bounces
	casual   *casual // nil unless the designer may have done it on a whim

	// watcher returns a function that is shown each frame of a rehearsal, and reports whether the goal is met so far.
	watcher func() watcher
	lasting bool // it must hold until its end

	starts   []scene.Time // from which the agent may try it again
	from, to scene.Time   // between which it counts
}

type watcher func(frame *scene.Frame, me *scene.Body) bool

func (r *replica) goals() []*goal {
	meetings := r.meetings()
	goals := slices.Clone(meetings)
	if r.steering != nil {
		goals = slices.Concat(goals, r.steering.journeys(len(meetings) > 0, r.reaches), r.touchGoals())
	}
	for _, p := range r.presses {
		if !r.teaches(p.from) || r.time(r.last())-r.time(p.from) < heldLength || r.steersTo(p, meetings) {
			continue
		}
		own := slices.Concat([]*goal{r.pressGoal(p)}, r.arrival(p), r.clearance(p), r.pause(p))
		for _, e := range p.effects {
			own = append(own, r.effectGoal(p, e)...)
		}
		for _, g := range own {
			verb, _, _ := strings.Cut(g.deed, " ")
			g.action, g.topic, g.tap = p.action, verb+" "+p.action, p.tap
			g.doubtful = g.doubtful || p.tap || p.from == 0 || r.wavers(p)
			g.slight = g.slight || p.from == 0 || p.tap && len(p.effects) == 0
		}
		goals = append(goals, own...)
	}
	slices.SortStableFunc(goals, func(a, b *goal) int { return cmp.Compare(a.begin, b.begin) })
	for i := range goals {
		r.schedule(goals[i], goals[:i])
	}
	return goals
}

// wavers reports whether a press was unusually short, and over within the time that a person takes to react.
// Such a press is made at the edge of a condition, which nobody judges exactly.
func (f *footage) wavers(p *press) bool {
	return f.length(p) < min(lateness, f.usualLength(p.action)*2/3)
}

// schedule gives a goal its starts and its time. The longer the agent has been by itself, the further it may have drifted.
func (m *motion) schedule(g *goal, earlier []*goal) {
	start := m.startBefore(g.begin, earlier)
	if m.steering != nil {
		g.starts = m.steeredStarts(g, start, earlier)
	} else {
		g.starts = m.keyedStarts(g, start)
	}
	for _, p := range m.presses { // a task that was broken off is resumed only by an agent that began it
		if p.action == g.action && !p.tap && m.time(p.from) < start && m.time(p.to)+longestSlack > g.begin && len(p.effects) > 0 {
			g.starts = slices.Insert(g.starts, 0, m.startBefore(m.time(p.from), earlier))
			break
		}
	}
	for _, p := range m.presses { // the agent need not make every tap, so it may lack what one brought about
		if done := m.time(m.after(p.from, effectDelay)); p.tap && len(p.effects) > 0 && done > slices.Max(g.starts) && done < g.begin {
			g.starts = append(g.starts, done)
		}
	}
	slack := min(lateness+(g.begin-start)/4, longestSlack)
	g.from, g.to = g.begin-slack, g.end+slack+(g.end-g.begin)/4
	if g.steered && !g.meeting && !g.touched { // it gets another try from just before, and with more time it would get there by chance
		g.from, g.to = g.begin-lateness, g.end+2*heldLength+(g.end-g.begin)/4
	}
	if before := m.at(g.begin - 1); m.me[before].Unattended { // a designer takes over only once the mistake is plain
		g.from = g.begin - longestSlack
	}
	if g.lasting {
		g.from, g.to = g.begin, g.end
	}
}

func (f *footage) keyedStarts(g *goal, start scene.Time) []scene.Time {
	for i := f.at(start); i < f.at(g.begin); i++ {
		if f.me[i].Action == "" || !f.teaches(i) { // the designer may have idled, where the agent goes on
			return []scene.Time{start, max(f.time(0), g.begin-lateness)}
		}
	}
	return []scene.Time{start}
}

// steeredStarts lets the agent take over just before a goal, as the recorded others answered to where the designer was.
// But it must make the whole way to a meeting, and to what the designer did on arriving.
func (f *footage) steeredStarts(g *goal, start scene.Time, earlier []*goal) []scene.Time {
	if g.meeting {
		return []scene.Time{start}
	}
	begin := g.begin
	for _, way := range earlier {
		if way.approach && way.casual == nil && way.end+lateness >= g.begin && (g.action != "" || g.touched) {
			begin = way.begin
		}
	}
	return []scene.Time{max(f.time(0), begin-heldLength)}
}

// startBefore is the beginning of the last goal that lies clearly before a time, or else that of the take.
func (f *footage) startBefore(time scene.Time, goals []*goal) scene.Time {
	for _, g := range slices.Backward(goals) {
		if g.begin <= time-lateness {
			return g.begin
		}
	}
	return f.time(0)
}

func (m *motion) during(p *press, deed string, w func() watcher) *goal {
	return &goal{deed: deed, begin: m.time(p.from), end: m.time(p.to), at: m.time(p.from), watcher: w}
}

// pressGoal asks for a third of a press, up to a second, and not for the time taken to let go:
// a person holds a key for longer than there is need.
func (r *replica) pressGoal(p *press) *goal {
	enough := min((r.length(p)-heldLength)/3, scene.Second)
	if p.tap || slices.ContainsFunc(p.effects, func(e effect) bool { return e.sort != drives && !e.brief }) {
		enough = 0
	}
	deed, place := fmt.Sprintf("began %q", p.action), r.reaches[p.action]
	if place.kind != "" {
		deed += " at the " + place.kind
	}
	g := r.during(p, deed, func() watcher {
		var held, last scene.Time
		doing := false
		return func(frame *scene.Frame, me *scene.Body) bool {
			if doing {
				held += frame.Time - last
			}
			// A steered agent may move off while it holds a button.
			last, doing = frame.Time, scene.Has(me.Action, p.action) && (doing && r.steering != nil || place.holds(frame, me))
			return (doing || held > 0) && held >= enough
		}
	})
	g.end = min(g.end, g.begin+3*scene.Second)
	return g
}

// pause asks the agent to leave off an action that the designer came back to later.
func (m *motion) pause(p *press) []*goal {
	later := m.presses[slices.Index(m.presses, p)+1:]
	next := slices.IndexFunc(later, func(other *press) bool { return other.action == p.action })
	if next < 0 || !m.teaches(p.to) || m.time(later[next].from)-m.time(p.to) < 2*lateness {
		return nil
	}
	if slices.ContainsFunc(later[:next], func(other *press) bool { return other.from == p.to }) { // that press says as much
		return nil
	}
	return []*goal{{deed: fmt.Sprintf("stopped doing %q", p.action), begin: m.time(p.to), end: m.time(p.to), at: m.time(p.to),
		doubtful: true, slight: true, watcher: func() watcher {
			return func(_ *scene.Frame, me *scene.Body) bool { return !scene.Has(me.Action, p.action) }
		}}}
}

func (m *motion) effectGoal(p *press, e effect) []*goal {
	whose := map[owner]string{ofTrainee: "your", ofOther: e.body + "'s", ofWorld: "the world's"}[e.owner]
	state := func(deed string) []*goal {
		return []*goal{m.during(p, fmt.Sprintf(deed, whose, e.name), func() watcher {
			return func(frame *scene.Frame, _ *scene.Body) bool {
				body := frame.Body(e.body)
				return body != nil && scene.Has(body.State, e.name) == (e.sort == gains)
			}
		})}
	}
	switch {
	case e.sort == gains:
		return state("changed %s state to %q")
	case e.sort == loses:
		return state("ended %s state %q")
	case e.sort == emits || e.sort == removes || e.owner == ofTrainee && e.amount < 0: // the last is what an action costs
		return nil
	}
	end := m.frames[max(min(p.to, m.last()), m.after(p.from, effectDelay))]
	first, last := numberOf(m.frames[p.from], e.body, e.name), numberOf(end, e.body, e.name)
	sign, verb := 1.0, "raised"
	if e.amount < 0 {
		sign, verb = -1, "lowered"
	}
	if variablesOf(end, e.body) == nil || sign*(last-first) <= 0 {
		return nil
	}
	return []*goal{m.during(p, fmt.Sprintf("%s %s %s from %.4g to %.4g", verb, whose, e.name, first, last), func() watcher {
		worst := math.Inf(1)
		return func(frame *scene.Frame, _ *scene.Body) bool {
			value := sign * numberOf(frame, e.body, e.name)
			worst = min(worst, value)
			return value-worst >= sign*(last-first)/2 || value >= sign*last
		}
	})}
}

// leeway is how far off the agent may be for the designer's lateness alone.
func (m *motion) leeway() float64 { return m.size/2 + m.topSpeed*heldLength.Seconds() }

// arrival asks the agent to get to the kind of body that a press brought the designer to.
func (m *motion) arrival(p *press) []*goal {
	end := min(p.to, m.last())
	g := m.gaitOf(m.me[(p.from+end)/2].Action)
	if p.tap || g.way != aimed || g.velocity.X <= 0 {
		return nil
	}
	target := m.targetAt(g, p.to-1)
	if target == nil || gap(m.me[end], target) > m.leeway()/2 || gap(m.me[p.from], target) < 2*m.leeway() {
		return nil
	}
	within := reach{target.Kind, gap(m.me[end], target) + m.leeway()}
	arrived := m.during(p, "reached "+target.ID, func() watcher { return within.holds })
	arrived.at = arrived.end
	return []*goal{arrived}
}

// clearance asks the agent not to run into the body that lay in the designer's way as a press slowed the trainee.
func (m *motion) clearance(p *press) []*goal {
	end, velocity := min(p.to, m.last()), m.velocityAt(p.from)
	if m.steering != nil || p.tap || p.from == 0 || velocity.Norm() <= m.topSpeed/3 || m.velocityAt(end).Norm() > velocity.Norm()/2 {
		return nil
	}
	var goals []*goal
	for _, body := range m.frames[p.from].Bodies {
		if body.ID == m.trainee || body.Size.Z == 0 || gap(m.me[p.from], &body) > velocity.Norm()*2*lateness.Seconds()+m.size {
			continue
		}
		if least := m.leastGap(body.ID, p.from, m.after(end, 2*lateness)); least > m.size/10 {
			g := m.during(p, "kept clear of "+body.ID, func() watcher { return keepsClear(body.ID) })
			g.lasting = true
			goals = append(goals, g)
		}
	}
	return goals
}

func (f *footage) leastGap(id string, from, to int) float64 {
	least := math.Inf(1)
	for i := from; i <= to; i++ {
		if body := f.frames[i].Body(id); body != nil {
			least = min(least, gap(f.me[i], body))
		}
	}
	return least
}

// keepsClear does not blame the agent for a body that comes up to it.
func keepsClear(id string) watcher {
	var before *scene.Body
	hit := false
	return func(frame *scene.Frame, me *scene.Body) bool {
		if body := frame.Body(id); body != nil && before != nil && gap(me, body) <= 0 && gap(before, body) > 0 {
			hit = true
		}
		before = new(*me)
		return !hit
	}
}

// meetings finds the bodies that bounced off the trainee, as a ball does off a bat.
func (m *motion) meetings() (goals []*goal) {
	latest, counts := map[string]scene.Time{}, map[string]int{}
	for i := 1; i < m.last(); i++ {
		for j := range m.frames[i].Bodies {
			body, me := &m.frames[i].Bodies[j], m.me[i]
			if body.ID == m.trainee || body.Position.Distance(me.Position) > me.Size.Norm()+body.Size.Norm() || !m.teaches(i) {
				continue
			}
			touch := max(body.Size.X, body.Size.Y, m.size/4)
			if last, has := latest[body.ID]; has && m.time(i)-last < lateness || gap(me, body) > touch/2 || !m.bounces(body.ID, i) {
				continue
			}
			within := reach{body.Kind, touch}
			if m.steering != nil {
				if !m.passesBy(body.ID, i) {
					continue
				}
				// A movement can be exact, unlike steering by teeth, and a near miss is what tells one from another.
				within.gap = gap(me, body) + max(body.Size.X, body.Size.Y, m.size/20)/2 + m.jitter*strideLength.Seconds()
			}
			latest[body.ID] = m.time(i)
			goals = append(goals, &goal{deed: "met " + body.ID, begin: m.time(i), end: m.time(i), at: m.time(i),
				topic: body.Kind, meeting: true, steered: m.steering != nil, watcher: func() watcher { return within.holds }})
			counts[body.Kind]++
		}
	}
	return slices.DeleteFunc(goals, func(g *goal) bool { return counts[g.topic] < 2 }) // once may be chance
}

// bounces reports whether a body turns sharply in a frame, and keeps much of its speed.
func (f *footage) bounces(id string, frame int) bool {
	before := f.velocity(id, min(frame-1, f.at(f.time(frame)-strideLength)), frame)
	after := f.velocity(id, frame, f.after(frame, strideLength))
	return min(before.Norm(), after.Norm()) > max(f.size, before.Norm()/2, 5*f.jitter) && before.Normalize().Dot(after.Normalize()) < 0.5
}

// passesBy reports whether a body is well away from the trainee both before a frame and after, unlike one that is carried.
func (f *footage) passesBy(id string, frame int) bool {
	for _, other := range []int{f.at(f.time(frame) - heldLength), f.after(frame, heldLength)} {
		if body := f.frames[other].Body(id); body == nil || gap(f.me[other], body) <= f.size/4 {
			return false
		}
	}
	return true
}

// steersTo reports whether a press only moves the trainee, in a take that is about meeting bodies. Any way there will do.
func (m *motion) steersTo(p *press, meetings []*goal) bool {
	return len(meetings) > 0 && len(p.effects) == 0 && m.steers(p.action)
}

func (m *motion) steers(action string) bool {
	g := m.gaitOf(action)
	return g.way != aimed && (g.velocity.Norm() > 0 || g.turn != 0)
}
