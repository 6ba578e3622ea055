package rehearse

// The agent drifts, so each press of the designer's accounts for one performance of that action by the agent, if it is near in time.
// The rest are suspect, and as with a goal the agent gets another try: it takes over from the designer just before.
// What it adds even then may come of a condition that the designer judged a little differently, so it counts only if it is
// frequent or long.

import (
	"cmp"
	"context"
	"maps"
	"slices"

	"understudy/condnet"
	"understudy/scene"
)

// A span is a stretch of time.
type span struct{ from, to scene.Time }

func (s span) length() scene.Time { return s.to - s.from }

// apart is negative for spans that overlap.
func (s span) apart(other span) scene.Time { return max(s.from-other.to, other.from-s.to) }

// An actionLog has the spans in which each action was performed, in order.
type actionLog map[string][]span

func (l actionLog) note(now scene.Time, actions string) {
	for _, action := range scene.Split(actions) {
		spans := l[action]
		if last := len(spans) - 1; last >= 0 && now-spans[last].to <= heldLength {
			spans[last].to = now
		} else {
			l[action] = append(spans, span{now, now})
		}
	}
}

// rewind forgets what was done from a time on, as only the agent's last try counts.
func (l actionLog) rewind(to scene.Time) {
	for action, spans := range l {
		spans = slices.DeleteFunc(spans, func(s span) bool { return s.from >= to })
		if last := len(spans) - 1; last >= 0 {
			spans[last].to = min(spans[last].to, to)
		}
		l[action] = spans
	}
}

// keyed is the time from the designer's first key or move to the last.
func (m *motion) keyed() (from, to scene.Time) {
	var spans []span
	for _, p := range m.presses {
		spans = append(spans, span{m.time(p.from), m.time(p.to)})
	}
	if m.steering != nil {
		spans = append(spans, m.steering.steered()...)
	}
	if len(spans) == 0 {
		return m.time(0), m.time(0)
	}
	from, to = spans[0].from, spans[0].to
	for _, s := range spans {
		from, to = min(from, s.from), max(to, s.to)
	}
	return from, to
}

func (f *footage) pressSpans(action string) (spans []span) {
	for _, p := range f.presses {
		if p.action == action {
			spans = append(spans, span{f.time(p.from), f.time(p.to)})
		}
	}
	return spans
}

// additions gives a miss for each action that the agent performs, repeatedly or for long, where the designer clearly did not.
func (l *Lesson) additions(ctx context.Context, s stage, done actionLog, chancy []string) (misses []Miss, err error) {
	r := l.replica
	shown, open := actionLog{}, r.openSpans(chancy)
	for i, me := range r.me {
		shown.note(r.time(i), me.Action)
	}
	meets := slices.ContainsFunc(l.goals, func(g *goal) bool { return g.meeting })
	for _, action := range slices.Sorted(maps.Keys(done)) {
		if slices.Contains(chancy, action) || meets && r.steers(action) {
			continue
		}
		pressed := r.pressSpans(action)
		added := suspects(done[action], pressed, shown[action], open)
		if !counts(added, pressed) {
			continue
		}
		if added, err = r.repeated(ctx, s, action, added); err != nil {
			return nil, err
		}
		if counts(added, pressed) {
			misses = append(misses, Miss{At: added[0].from, Action: action, Added: true})
		}
	}
	slices.SortStableFunc(misses, func(a, b Miss) int { return cmp.Compare(a.At, b.At) })
	return misses, nil
}

// counts reports whether some additions are long, or frequent beside the designer's own presses of that action.
func counts(added, pressed []span) bool {
	return len(added) >= 2 && 4*len(added) >= min(len(pressed), 2*mostMisses) ||
		slices.ContainsFunc(added, func(s span) bool { return s.length() >= longestSlack })
}

// repeated returns the parts of some spans in which the agent performs an action again, when it takes over just before each.
func (f *footage) repeated(ctx context.Context, s stage, action string, spans []span) (again []span, err error) {
	for _, suspect := range spans {
		log := actionLog{}
		err := s.play(ctx, max(f.time(0), suspect.from-lateness), func(frame *scene.Frame, _ *condnet.Motion) bool {
			if frame.Time >= suspect.from-heldLength {
				log.note(frame.Time, frame.Body(f.trainee).Action)
			}
			return frame.Time < suspect.to
		})
		if err != nil {
			return nil, err
		}
		if len(log[action]) > 0 {
			again = append(again, slices.MaxFunc(log[action], byLength))
		}
		if len(again) == mostMisses {
			break
		}
	}
	return again, nil
}

func byLength(a, b span) int { return cmp.Compare(a.length(), b.length()) }

// openSpans are those in which the take does not tell what should be done: before the first key, after the last,
// where it does not teach, and where the designer's action is one that the comb draws by lot.
func (m *motion) openSpans(chancy []string) []span {
	const forever = 3600 * scene.Second
	f := m.footage
	first, last := m.keyed()
	open := []span{{f.time(0) - forever, first}}
	for i, me := range f.me {
		if f.teaches(i) && !slices.ContainsFunc(chancy, func(action string) bool { return scene.Has(me.Action, action) }) {
			continue
		}
		if latest := &open[len(open)-1]; f.time(i) <= latest.to {
			latest.to = max(latest.to, f.time(i+1))
		} else {
			open = append(open, span{f.time(i), f.time(i + 1)})
		}
	}
	return append(open, span{last, last + forever})
}

// suspects returns the agent's spans of one action, or long parts of them, that the designer's do not account for.
// What is shown includes keys that were too brief to be presses. They excuse only what is close to them.
func suspects(done, pressed, shown, open []span) (added []span) {
	paired := pair(done, pressed)
	excuses := slices.SortedFunc(slices.Values(slices.Concat(shown, open)), func(a, b span) int { return cmp.Compare(a.from, b.from) })
	for i, s := range done {
		if part := longestApart(s, excuses); part.length() >= longestSlack {
			added = append(added, part)
		} else if !paired[i] && !isNear(s, shown, max(heldLength, lateness-s.length())) && !isNear(s, open, lateness) {
			added = append(added, s)
		}
	}
	return added
}

// pair gives each of the designer's spans the nearest of the agent's that is free, and reports which of those are taken.
func pair(done, pressed []span) []bool {
	paired := make([]bool, len(done))
	for _, s := range pressed {
		best, least := -1, longestSlack
		for i, other := range done {
			if apart := s.apart(other); !paired[i] && apart < least {
				best, least = i, apart
			}
		}
		if best >= 0 {
			paired[best] = true
		}
	}
	return paired
}

func isNear(s span, others []span, margin scene.Time) bool {
	return slices.ContainsFunc(others, func(other span) bool { return s.apart(other) <= margin })
}

// longestApart returns the longest part of a span that is further from all the others than a person is late. They are in order.
func longestApart(s span, others []span) (longest span) {
	for _, other := range others {
		if part := (span{s.from, min(s.to, other.from-lateness)}); part.length() > longest.length() {
			longest = part
		}
		s.from = max(s.from, other.to+lateness)
	}
	return longest
}
