package moves

import (
	"cmp"
	"maps"
	"math"
	"slices"

	"understudy/condnet/combs"
	"understudy/internal/base/lists"
	"understudy/runtime"
	"understudy/scene"
)

const mostKinds, mostStates, mostNamed = 10, 4, 12

// A cast is what the bodies of one kind were seen to be.
type cast struct {
	kind      string
	several   bool // at once
	moves     bool
	isCarried bool // at times, by the trainee
	states    []string
	ids       []string // nil if there are too many
	nearness  float64  // the sum of how near one was, over all the samples
}

// findKinds keeps those that the trainee had most to do with.
func (f *footage) findKinds() {
	byKind, moving, carried := map[string]*cast{}, map[string]int{}, map[string]int{}
	looks := 0
	for at := 0; at < len(f.samples); at += 1 + len(f.samples)/600 {
		s, nearest := &f.samples[at], map[string]float64{}
		looks++
		for _, body := range s.view.OfKind("") {
			if body.ID == s.me.ID || body.Kind == "" {
				continue
			}
			c := byKind[body.Kind]
			if c == nil {
				c = &cast{kind: body.Kind}
				byKind[body.Kind] = c
			}
			c.see(body, nearest[body.Kind] > 0)
			nearest[body.Kind] = max(nearest[body.Kind], 1/(f.pace+body.Position.Distance(s.me.Position)))
			if s.carries(body) && s.me.Velocity.Norm() > f.pace/2 {
				carried[body.Kind]++
			}
			if body.Velocity.Norm() > f.pace/8 {
				moving[body.Kind]++
			}
		}
		for kind, nearness := range nearest {
			byKind[kind].nearness += nearness
		}
	}
	for kind, c := range byKind {
		c.moves, c.isCarried = moving[kind] > looks/20, carried[kind] > looks/20
		if len(c.ids) > mostNamed {
			c.ids = nil
		}
	}
	f.kinds = slices.SortedFunc(maps.Values(byKind), func(a, b *cast) int {
		return cmp.Or(cmp.Compare(b.nearness, a.nearness), cmp.Compare(a.kind, b.kind))
	})
	f.kinds = f.kinds[:min(mostKinds, len(f.kinds))]
}

func (c *cast) see(body *scene.Seen, hasCompany bool) {
	c.several = c.several || hasCompany
	if len(c.ids) <= mostNamed {
		c.ids = lists.AppendOnce(c.ids, body.ID)
	}
	for _, state := range scene.Split(body.State) {
		if len(c.states) < mostStates {
			c.states = lists.AppendOnce(c.states, state)
		}
	}
}

func (c *cast) nearest() combs.Whom { return combs.Whom{Kind: c.kind, Several: c.several} }

// castOf gives that of a body, or nil.
func (f *footage) castOf(whom combs.Whom) *cast {
	for _, c := range f.kinds {
		if c.kind == whom.Kind || whom.Named.Source == combs.Literal && slices.Contains(c.ids, whom.Named.Value.Word) {
			return c
		}
	}
	return nil
}

// find gives the body that a movement would have at a sample, or nil. It prefers the one that it had, as the runtime does.
func (s *sample) find(whom combs.Whom, kept string) *scene.Seen {
	switch whom.Named.Source {
	case combs.NoSource:
		if whom.Kind == anyBody && s.view.OfKind(anyBody) == nil {
			return s.nearest(whom, "", kept)
		}
		return cmp.Or(s.nearest(whom, whom.Kind, kept), s.nearest(whom, scene.LastSeen+whom.Kind, kept))
	case combs.Literal:
		return s.view.Body(whom.Named.Value.Word)
	}
	return s.view.Body(s.me.Vars[whom.Named.Name].String())
}

func (s *sample) nearest(whom combs.Whom, kind, kept string) (best *scene.Seen) {
	least := math.Inf(1)
	for _, body := range s.view.OfKind(kind) {
		if body.ID == s.me.ID || s.me.ClearOf(&body.Pose, least*runtime.Loyalty) || whom.State != "" && !scene.Has(body.State, whom.State) ||
			whom.Ahead && !runtime.IsInLane(&body.Pose, &s.me.Pose) {
			continue
		}
		gap := s.me.Box.Gap(&body.Box)
		if body.ID == kept {
			gap /= runtime.Loyalty
		}
		if gap < least {
			best, least = body, gap
		}
	}
	return best
}

// carries reports whether a body goes along with the trainee. It would then give the trainee's velocity away.
func (s *sample) carries(body *scene.Seen) bool {
	const rigidly = 0.1
	return body.Velocity.Distance(s.me.Velocity) < rigidly*s.me.Velocity.Norm() && s.me.Box.Gap(&body.Box) <= s.me.Box.Half.Norm()
}

// bearingsOf gives a body's bearing at each sample. One with no pose stands for none.
func (f *footage) bearingsOf(whom combs.Whom) []runtime.Bearing {
	whom.Several = false
	if !whom.IsSet() || f.bearings[whom] != nil {
		return f.bearings[whom]
	}
	bearings, kept := make([]runtime.Bearing, len(f.samples)), ""
	for at := range f.samples {
		s := &f.samples[at]
		if body := s.find(whom, kept); body != nil && !s.carries(body) {
			f.steering.Sight(&bearings[at], &s.me.Pose, &body.Pose, body.Kind == scene.AreaKind || body.Remembered())
			kept = body.ID
		}
	}
	f.bearings[whom] = bearings
	return bearings
}

// widestBerth is the greatest gap within which a body is learned to be avoided.
func (f *footage) widestBerth() float64 { return 3 * f.pace }

// obstaclesOf gives the nearest few bodies of a kind at each sample.
func (f *footage) obstaclesOf(kind string) [][]runtime.Bearing {
	const few = 3
	if kind == "" || f.obstacles[kind] != nil {
		return f.obstacles[kind]
	}
	all, about := make([][]runtime.Bearing, len(f.samples)), []runtime.Bearing(nil)
	for at := range f.samples {
		s := &f.samples[at]
		about = about[:0]
		for _, body := range s.view.OfKind(kind) {
			if body.ID != s.me.ID && !s.me.ClearOf(&body.Pose, f.widestBerth()) {
				about = append(about, runtime.Bearing{})
				f.steering.Sight(&about[len(about)-1], &s.me.Pose, &body.Pose, false)
			}
		}
		slices.SortFunc(about, func(a, b runtime.Bearing) int { return cmp.Compare(a.Gap, b.Gap) })
		all[at] = slices.Clone(about[:min(few, len(about))])
	}
	f.obstacles[kind] = all
	return all
}
