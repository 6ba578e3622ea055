package rehearse

import (
	"math"
	"slices"
	"sort"

	"understudy/recorder/internal/stats"
	"understudy/scene"
)

const (
	heldLength  = 500 * scene.Millisecond // a shorter press is a tap, or else a slip
	strayLength = 300 * scene.Millisecond // a held key that is up for no longer than this was never meant to be
)

// footage is the frames of a take that have its trainee.
type footage struct {
	take    *scene.Take
	trainee string
	frames  []*scene.Frame
	me      []*scene.Body // in each
	size    float64       // the trainee's length or width, which sets the scale of distances
	jitter  float64       // the speed that a tracker's noise seems to give it
	presses []*press      // in the order in which they begin
	touches []*touch      // that had effects, in a steered take
	ends    []int         // by frame: where the press that began last ends, or the frame itself if no key is held
}

// A press is a run of frames with one action. It leaves out its last frame, as a slice does.
type press struct {
	action   string
	from, to int
	tap      bool // its key is only ever pressed briefly
	effects  []effect
}

func newFootage(take *scene.Take, trainee string) *footage {
	f := &footage{take: take, trainee: trainee}
	for i := range take.Frames {
		if me := take.Frames[i].Body(trainee); me != nil {
			f.frames = append(f.frames, &take.Frames[i])
			f.me = append(f.me, me)
			f.size = max(f.size, me.Size.X, me.Size.Y)
		}
	}
	f.findPresses()
	f.findEnds()
	f.measureJitter()
	return f
}

// time gives that of a frame, or of the nearest one that there is.
func (f *footage) time(frame int) scene.Time { return f.frames[max(0, min(frame, f.last()))].Time }

func (f *footage) last() int { return len(f.frames) - 1 }

// at returns the last frame that is not after a time, or the first.
func (f *footage) at(time scene.Time) int {
	return max(0, sort.Search(len(f.frames), func(i int) bool { return f.frames[i].Time > time })-1)
}

// after returns the last frame within a time of another, but at least the next.
func (f *footage) after(frame int, time scene.Time) int {
	return min(f.last(), max(frame+1, f.at(f.time(frame)+time)))
}

func (f *footage) length(p *press) scene.Time { return f.time(p.to) - f.time(p.from) }

// teaches reports whether the designer had the controls in a frame, and stands by it.
func (f *footage) teaches(frame int) bool { return !f.me[frame].Unattended && f.me[frame].Mark == "" }

func (f *footage) findPresses() {
	latest := map[string]*press{}
	for i, me := range f.me {
		for _, action := range scene.Split(me.Action) {
			p := latest[action]
			if p == nil || !f.goesOn(p, i) {
				p = &press{action: action, from: i}
				latest[action] = p
				f.presses = append(f.presses, p)
			}
			p.to = i + 1
		}
	}
	held := map[string]int{}
	count := map[string]int{}
	for _, p := range f.presses {
		count[p.action]++
		if f.length(p) >= heldLength {
			held[p.action]++
		}
	}
	for _, p := range f.presses {
		p.tap = 4*held[p.action] < count[p.action] && f.length(p) < heldLength
	}
	f.presses = slices.DeleteFunc(f.presses, func(p *press) bool { return !p.tap && f.length(p) < heldLength })
}

func (f *footage) findEnds() {
	for i := range f.frames {
		f.ends = append(f.ends, i)
	}
	for _, p := range f.presses {
		for i := p.from; i < p.to; i++ {
			f.ends[i] = min(p.to, f.last())
		}
	}
}

// usualLength is that of an action's presses.
func (f *footage) usualLength(action string) scene.Time {
	var lengths []float64
	for _, s := range f.pressSpans(action) {
		lengths = append(lengths, s.length().Seconds())
	}
	return scene.Seconds(stats.Median(lengths))
}

func (f *footage) goesOn(p *press, frame int) bool {
	if f.teaches(p.from) != f.teaches(frame) {
		return false
	}
	return p.to == frame || f.length(p) >= heldLength && f.time(frame)-f.time(p.to) <= strayLength
}

// actionsShown lists what the designer performed before a time. A lone tap to no effect is a stray key.
func (f *footage) actionsShown(before scene.Time) (actions []string) {
	tapped := map[string]bool{}
	for _, p := range f.presses {
		if !f.teaches(p.from) || f.time(p.from) >= before {
			continue
		}
		if (!p.tap || len(p.effects) > 0 || tapped[p.action]) && !slices.Contains(actions, p.action) {
			actions = append(actions, p.action)
		}
		tapped[p.action] = true
	}
	return actions
}

func gap(a, b *scene.Body) float64 {
	one, other := a.Box(), b.Box()
	return one.Gap(&other)
}

// nearest returns the body of a kind, or with "" of any, that is nearest to another. It is nil if there is none.
func nearest(frame *scene.Frame, me *scene.Body, kind string) (found *scene.Body) {
	least := math.Inf(1)
	for i := range frame.Bodies {
		body := &frame.Bodies[i]
		if body.ID == me.ID || kind != "" && body.Kind != kind {
			continue
		}
		if distance := gap(me, body); distance < least {
			found, least = body, distance
		}
	}
	return found
}
