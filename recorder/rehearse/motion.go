package rehearse

import (
	"cmp"
	"maps"
	"math"
	"slices"

	"github.com/golang/geo/r3"

	"understudy/recorder/internal/stats"
	"understudy/scene"
)

// strideLength is long enough for a tracker's noise not to pass for motion.
const strideLength = 200 * scene.Millisecond

const slightTurn = 5 // degrees a second

// A stride is the trainee's motion over a short time in which its actions stayed the same.
type stride struct {
	frame    int
	seconds  float64
	velocity r3.Vector
	turn     float64 // degrees a second
	settled  bool    // it lies in the later half of its press
}

// A way is how some actions move the trainee.
type way uint8

const (
	inOwnAxes   way = iota // ahead, sideways or up, while it turns
	inWorldAxes            // the same way whichever way it faces
	onTrack                // along the way that the designer went, as on a road or a route
	aimed                  // towards a body, or away from it
)

// An aim is how an aimed gait picks among the bodies of its kind.
type aim uint8

const (
	atNearest     aim = iota // whatever a comb aims at
	atNamed                  // the take names the target, so the game heeds that of a comb
	atDestination            // so it does here, but the target shows only by where each press ends
)

// A gait is the motion that goes with some actions.
type gait struct {
	way      way
	velocity r3.Vector // when it is aimed or on a track, X is the speed
	turn     float64
	uneven   bool   // something else sets its speed, such as a slope or a speed limit
	kind     string // that it is aimed at
	aim      aim
	stop     float64 // the gap at which an approach ends
	facing   float64 // 1 if it faces its target, -1 if it faces away, and 0 if it keeps its heading
}

// motion is the dynamics that a take shows.
type motion struct {
	*footage
	gaits                 map[string]*gait // by the joined actions
	acceleration, braking float64
	topSpeed              float64
	momentum              *momentum // nil unless the actions set its acceleration, and not its velocity
	steering              *steering // nil unless it is moved freely, and then it has no gaits
	misfit                float64   // the share of the trainee's motion that the gaits do not account for
}

// fitSteered is fitMotion for a take whose actions are only buttons.
func fitSteered(f *footage) *motion {
	t := newTrack(f)
	f.touches = t.findTouches()
	return &motion{footage: f, gaits: map[string]*gait{}, topSpeed: t.topSpeed, steering: fitSteering(t)}
}

func fitMotion(f *footage) *motion {
	m := &motion{footage: f, gaits: map[string]*gait{}}
	strides := f.strides()
	byAction := map[string][]stride{}
	var speeds []float64
	for _, s := range strides {
		speeds = append(speeds, s.velocity.Norm())
		byAction[f.me[s.frame].Action] = append(byAction[f.me[s.frame].Action], s)
	}
	m.topSpeed = stats.Quantile(speeds, 0.95)
	m.fitRates()
	wrong, all := 0.0, 0.0
	for _, action := range slices.Sorted(maps.Keys(byAction)) {
		own := byAction[action]
		if settled := slices.DeleteFunc(slices.Clone(own), func(s stride) bool { return !s.settled }); len(settled) > 0 {
			own = settled
		}
		m.gaits[action] = m.bestAim(m.bestGait(own), byAction[action])
		wrong += max(0, m.errorOf(m.gaits[action], own)-1.5*f.jitter*float64(len(own)))
		all += float64(len(own)) * m.topSpeed
	}
	m.momentum = m.fitMomentum(strides)
	if m.topSpeed > f.size/2 && m.momentum == nil { // slower than that, it hardly moves
		m.misfit = wrong / all
	}
	return m
}

// measureJitter goes by how far the trainee strays from the middle of its neighbouring frames, over a stride.
func (f *footage) measureJitter() {
	var strays []float64
	for i := 1; i < f.last(); i++ {
		if before, after := f.time(i)-f.time(i-1), f.time(i+1)-f.time(i); after <= strideLength && max(before-after, after-before) <= after/10 {
			strays = append(strays, f.me[i].Position.Distance(f.me[i-1].Position.Add(f.me[i+1].Position).Mul(0.5)))
		}
	}
	f.jitter = stats.Median(strays) / strideLength.Seconds()
}

func (f *footage) strides() (strides []stride) {
	for start, end := 0, 0; start < f.last(); start = end {
		for end < f.last() && f.me[end].Action == f.me[start].Action {
			end++
		}
		for from := start; from < end; from = f.after(from, strideLength) {
			to := min(end, f.after(from, strideLength))
			seconds := (f.time(to) - f.time(from)).Seconds()
			if seconds > 0 && f.me[from].Mark != scene.Ignore && (from == start || seconds >= strideLength.Seconds()/2) {
				strides = append(strides, stride{from, seconds, f.me[to].Position.Sub(f.me[from].Position).Mul(1 / seconds),
					math.Remainder(f.me[to].Heading-f.me[from].Heading, 360) / seconds, f.time(to)-f.time(start) > f.time(end)-f.time(from)})
			}
		}
	}
	return strides
}

func (f *footage) velocity(id string, from, to int) r3.Vector {
	before, after := f.frames[from].Body(id), f.frames[to].Body(id)
	if before == nil || after == nil || f.time(to) == f.time(from) {
		return r3.Vector{}
	}
	return after.Position.Sub(before.Position).Mul(1 / (f.time(to) - f.time(from)).Seconds())
}

// velocityAt is the trainee's as it comes to a frame.
func (f *footage) velocityAt(frame int) r3.Vector {
	if frame == 0 {
		return f.velocity(f.trainee, 0, f.after(0, strideLength))
	}
	return f.velocity(f.trainee, min(frame-1, f.at(f.time(frame)-strideLength)), frame)
}

// fitRates finds how fast the speed rises and falls as the actions change. A change that is over within a stride is instant.
func (m *motion) fitRates() {
	var rises, falls []float64
	for i := 1; i < m.last(); i++ {
		if m.me[i].Action == m.me[i-1].Action {
			continue
		}
		middle := m.after(i, strideLength)
		end := m.after(middle, strideLength)
		if end == middle || m.me[end-1].Action != m.me[i].Action {
			continue
		}
		before, first, second := m.velocityAt(i).Norm(), m.velocity(m.trainee, i, middle).Norm(), m.velocity(m.trainee, middle, end).Norm()
		if math.Abs(second-before) < m.topSpeed/20 {
			continue
		}
		rate := 2 * math.Abs(second-first) / (m.time(end) - m.time(i)).Seconds()
		if math.Abs(second-first) < math.Abs(first-before)/2 {
			rate = math.Inf(1)
		}
		if second > before {
			rises = append(rises, rate)
		} else {
			falls = append(falls, rate)
		}
	}
	m.acceleration, m.braking = cmp.Or(stats.Median(rises), math.Inf(1)), cmp.Or(stats.Median(falls), math.Inf(1))
}

// bestGait prefers the plainer of two that fit alike.
func (m *motion) bestGait(strides []stride) *gait {
	middle := strides[len(strides)/2].frame
	if target := m.frames[middle].Body(m.me[middle].Target); target != nil {
		if g := m.aimedGait(strides, target.Kind, atNamed); g.velocity.X != 0 && m.errorOf(g, strides) < m.errorOf(&gait{}, strides)/2 {
			return g
		}
	}
	own := m.steadyGait(strides, inOwnAxes)
	candidates := []*gait{own, m.steadyGait(strides, inWorldAxes)}
	if m.keepsToTrack(strides, own) {
		candidates = []*gait{m.steadyGait(strides, onTrack)}
	}
	kinds := map[string]bool{}
	for _, body := range m.frames[middle].Bodies {
		if body.ID != m.trainee && !kinds[body.Kind] && len(m.me[middle].Path) == 0 {
			kinds[body.Kind] = true
			candidates = append(candidates, m.aimedGait(strides, body.Kind, atNearest))
		}
	}
	best, least := candidates[0], m.errorOf(candidates[0], strides)
	for _, g := range candidates[1:] {
		if e := m.errorOf(g, strides); e < least/2-m.topSpeed/100*float64(len(strides)) || g.way == aimed && m.turnsTo(g, strides) {
			best, least = g, e
		}
	}
	return best
}

// bestAim goes by whole presses, as towards their end the destination is the nearest anyway.
func (m *motion) bestAim(g *gait, strides []stride) *gait {
	if g.way != aimed || g.aim != atNearest {
		return g
	}
	other := *g
	other.aim = atDestination
	if m.errorOf(&other, strides) < m.errorOf(g, strides)/2 {
		return &other
	}
	return g
}

// turnsTo reports whether the trainee changed its direction as these actions began, and then went straight for such a body or from it.
func (m *motion) turnsTo(g *gait, strides []stride) bool {
	const aligned, turned = 0.99, 0.9
	turns, straight, moving := false, 0, 0
	for _, s := range strides {
		target := m.targetAt(g, s.frame)
		if target == nil || s.velocity.Norm() < m.topSpeed/10 {
			continue
		}
		moving++
		if math.Copysign(1, g.velocity.X)*s.velocity.Normalize().Dot(towards(m.me[s.frame], target.Position)) > aligned {
			straight++
		}
		turns = turns || s.velocity.Normalize().Dot(strides[0].velocity.Normalize()) < turned
	}
	return turns && 5*straight > 4*moving
}

// keepsToTrack reports whether something other than its actions steers the trainee while it goes ahead.
func (m *motion) keepsToTrack(strides []stride, own *gait) bool {
	if math.Abs(own.velocity.Z) > m.topSpeed/10 || math.Abs(own.turn) > slightTurn && len(m.me[strides[0].frame].Path) == 0 {
		return false
	}
	if m.me[0].NoHeading {
		return m.errorOf(m.steadyGait(strides, inWorldAxes), strides) > m.errorOf(m.steadyGait(strides, onTrack), strides)*2
	}
	return own.velocity.X >= math.Abs(own.velocity.Y) &&
		slices.ContainsFunc(strides, func(s stride) bool { return len(m.me[s.frame].Path) > 0 || math.Abs(s.turn) > slightTurn })
}

func (m *motion) steadyGait(strides []stride, w way) *gait {
	var x, y, z, turns, speeds []float64
	for _, s := range strides {
		v := s.velocity
		switch w {
		case inOwnAxes:
			v = turned(v, -m.me[s.frame].Heading-s.turn*s.seconds/2)
		case onTrack:
			v = r3.Vector{X: v.Norm()}
		}
		x, y, z, turns = append(x, v.X), append(y, v.Y), append(z, v.Z), append(turns, s.turn)
		speeds = append(speeds, v.Norm())
	}
	g := &gait{way: w, velocity: r3.Vector{X: stats.Median(x), Y: stats.Median(y), Z: stats.Median(z)}, turn: stats.Median(turns)}
	if g.velocity.Norm() < max(m.topSpeed/10, m.jitter) {
		g.velocity = r3.Vector{}
	}
	g.uneven = stats.Quantile(speeds, 0.9)-stats.Quantile(speeds, 0.1) > g.velocity.Norm()/5+3*m.jitter && g.velocity.X > 0
	return g
}

func (m *motion) aimedGait(strides []stride, kind string, a aim) *gait {
	g := &gait{way: aimed, kind: kind, aim: a, stop: math.Inf(1)}
	var speeds, facings []float64
	for _, s := range strides {
		me, target := m.me[s.frame], m.targetAt(g, s.frame)
		if target == nil {
			continue
		}
		speeds = append(speeds, s.velocity.Dot(towards(me, target.Position)))
		facings = append(facings, turned(r3.Vector{X: 1}, me.Heading).Dot(towards(me, target.Position)))
		if s.velocity.Norm() < m.topSpeed/20 {
			g.stop = min(g.stop, gap(me, target))
		}
	}
	// An approach ends at rest, so its usual speed is not its median.
	g.velocity.X = stats.Quantile(speeds, 0.85)
	if away := stats.Quantile(speeds, 0.15); -away > g.velocity.X {
		g.velocity.X = away
	}
	if g.stop > m.size {
		g.stop = 0
	}
	if facing := stats.Median(facings); math.Abs(facing) > 0.9 && !m.me[0].NoHeading {
		g.facing = math.Copysign(1, facing)
	}
	return g
}

// targetAt returns the body that a gait was aimed at in a frame, or nil.
func (m *motion) targetAt(g *gait, frame int) *scene.Body {
	switch g.aim {
	case atNamed:
		return m.frames[frame].Body(m.me[frame].Target)
	case atDestination:
		end := m.ends[frame]
		if body := nearest(m.frames[end], m.me[end], g.kind); body != nil && gap(m.me[end], body) <= m.leeway() {
			return m.frames[frame].Body(body.ID)
		}
	}
	return nearest(m.frames[frame], m.me[frame], g.kind)
}

// errorOf adds up how far the velocities that a gait gives are from those of the strides.
func (m *motion) errorOf(g *gait, strides []stride) (total float64) {
	for _, s := range strides {
		me, wanted := m.me[s.frame], g.velocity
		switch g.way {
		case inOwnAxes:
			wanted = turned(wanted, me.Heading+s.turn*s.seconds/2)
		case onTrack:
			wanted = s.velocity.Normalize().Mul(wanted.X)
		case aimed:
			wanted = r3.Vector{}
			if target := m.targetAt(g, s.frame); target != nil {
				wanted = g.approach(me, target, s.seconds)
			}
		}
		total += wanted.Distance(s.velocity)
	}
	return total
}

// approach is the velocity of an aimed gait. It never goes past its target.
func (g *gait) approach(me, target *scene.Body, seconds float64) r3.Vector {
	left := gap(me, target) - g.stop
	if target.Size.Z == 0 && g.stop == 0 { // a flat place is gone into
		way := target.Position.Sub(me.Position)
		left = math.Hypot(way.X, way.Y)
	}
	return towards(me, target.Position).Mul(min(g.velocity.X, max(0, left)/seconds))
}

// gaitOf gives actions that the take never shows together the gait of those that are most like them.
func (m *motion) gaitOf(actions string) *gait {
	if g := m.gaits[actions]; g != nil {
		return g
	}
	best, most := &gait{}, 0
	for _, shown := range slices.Sorted(maps.Keys(m.gaits)) {
		likeness := 0
		for _, action := range scene.Split(shown) {
			if likeness--; scene.Has(actions, action) {
				likeness += 4
			}
		}
		if likeness > most {
			best, most = m.gaits[shown], likeness
		}
	}
	m.gaits[actions] = best
	return best
}

// towards is the direction from a body to a place. It is level unless the place is well above or below the body.
func towards(me *scene.Body, place r3.Vector) r3.Vector {
	way := place.Sub(me.Position)
	if math.Abs(way.Z) <= me.Size.Z {
		way.Z = 0
	}
	return way.Normalize()
}

func turned(v r3.Vector, degrees float64) r3.Vector {
	sin, cos := math.Sincos(degrees * math.Pi / 180)
	return r3.Vector{X: v.X*cos - v.Y*sin, Y: v.X*sin + v.Y*cos, Z: v.Z}
}

func headingOf(v r3.Vector) float64 { return math.Atan2(v.Y, v.X) * 180 / math.Pi }
