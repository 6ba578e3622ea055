package moves

import (
	"math"
	"slices"

	"github.com/golang/geo/r3"

	"understudy/condnet/combs"
	"understudy/recorder/internal/stats"
	"understudy/runtime"
	"understudy/scene"
)

const (
	period    = 100 * scene.Millisecond
	perSecond = 10
	usualLag  = 300 * scene.Millisecond // by which a person's velocity follows what they see
)

// A Performance is a take with its trainee.
type Performance struct {
	*scene.Take
	Perceived *scene.Take // by the trainee, frame for frame
	Trainee   string
	Answer    bool // its scene is staged, so only its labels teach
}

// Footage is all the takes end to end, ten times a second.
type footage struct {
	performances []Performance
	samples      []sample
	trails       []trail // by take

	window scene.Time // over which a velocity is measured
	pace   float64    // m/s: what counts as brisk in these takes
	top    float64
	flies  bool
	turns  bool // its heading is known, and changes
	paces  bool // it turns round again and again on one line
	rolls  bool // the trainee is a vehicle, which is slow to turn and to gather speed

	kinds     []*cast
	bearings  map[combs.Whom][]runtime.Bearing
	obstacles map[string][][]runtime.Bearing
	steering  runtime.Steering
}

type sample struct {
	take, frame int
	time        scene.Time
	view        *scene.View
	me          *scene.Seen
	first       bool // of an unbroken run
	ignored     bool
	idle        bool            // as a take begins or ends, and so ignored
	halted      bool            // for a button
	label       *combs.Movement // the designer's own
	paces       bool            // the label is not that, but findPacing's
	weight      float64         // more than 1 where the designer has taken over, which is brief and always meant

	velocity  r3.Vector // a lag later
	tolerance float64   // the square of the miss that counts half
	straight  bool      // the trainee has kept its way for a while

	facing      r3.Vector // a lag later too
	turnedAside float64   // from its way, from 0 to 1
}

func newFootage(performances []Performance) (*footage, error) {
	f := &footage{performances: performances, bearings: map[combs.Whom][]runtime.Bearing{}, obstacles: map[string][][]runtime.Bearing{}}
	for take, p := range performances {
		labels, err := Labels(p.Take)
		if err != nil {
			return nil, err
		}
		f.trails = append(f.trails, trailOf(p))
		if !p.Answer {
			f.add(take, labels)
		}
	}
	f.findWindow()
	f.observe()
	f.observeFacing()
	f.findIdling()
	f.findHalts()
	f.findKinds()
	return f, nil
}

func (f *footage) add(take int, labels []Stretch) {
	const longestDropout, takenOver = scene.Second, 2.5
	p, due, first, weight := f.performances[take], scene.Time(0), true, 1.0
	for i, view := range p.Perceived.Views() {
		me := view.Body(p.Trainee)
		if me == nil {
			first = true
			continue
		}
		if first = first || view.Time-due > longestDropout || me.Arrival != ""; first {
			due = view.Time
		}
		own := weight
		if me.Unattended {
			own, weight = 1, takenOver
		}
		until := view.Time
		if i+1 < len(p.Frames) {
			until += min(longestDropout, p.Frames[i+1].Time-view.Time) / 2
		}
		for ; due <= until; due += period {
			f.samples = append(f.samples, sample{take: take, frame: i, time: due, view: view, me: me, first: first,
				ignored: me.Mark == scene.Ignore, label: labelAt(labels, due+usualLag), weight: own})
			first = false
		}
	}
}

// findWindow smooths only as much as keys that are tapped, or a tracker's jitter, call for. A change of movement
// adds as much to the velocity's variation through any window, and a to and fro adds less through a wider one.
func (f *footage) findWindow() {
	const smooth = 1.7 // times as much variation as through a window that is wider by most of a second
	variation := func(window scene.Time) (sum float64) {
		for i := 0; i < len(f.samples); i += 1 + len(f.samples)/2000 {
			s := &f.samples[i]
			sum += f.trails[s.take].velocity(s.time, window).Distance(f.trails[s.take].velocity(s.time+period, window))
		}
		return sum
	}
	for _, f.window = range []scene.Time{2 * period, 5 * period, 10 * period, 14 * period} {
		if variation(f.window) <= smooth*variation(f.window+8*period) {
			return
		}
	}
}

// briskOf goes by the time in which the trainee moves, however little that is.
func briskOf(speeds []float64) float64 {
	fastest := stats.Quantile(speeds, 0.99)
	return stats.Quantile(slices.DeleteFunc(slices.Clone(speeds), func(speed float64) bool { return speed < fastest/5 }), 0.75)
}

// observe sets each sample's velocity to that of a lag later.
func (f *footage) observe() {
	const least, share = 0.14, 0.22 // of the pace and of its own speed: the miss that counts half
	var speeds, rises, ripples []float64
	for i := range f.samples {
		s := &f.samples[i]
		way := &f.trails[s.take]
		s.velocity = way.velocity(s.time+s.lag(), f.window)
		s.straight = way.velocity(s.time-2*scene.Second, scene.Second).Angle(s.velocity).Degrees() < 15
		speeds, rises = append(speeds, s.velocity.Norm()), append(rises, math.Abs(s.velocity.Z))
		if s.velocity.Norm() > 0 {
			ripples = append(ripples, s.velocity.Distance(way.velocity(s.time+s.lag(), 2*f.window)))
		}
	}
	f.pace, f.top = max(1e-9, briskOf(speeds)), max(1e-9, stats.Quantile(speeds, 0.98))
	f.pace = max(f.pace, f.top*min(0.9, f.window.Seconds())) // a slow pace that is made by tapping is a rough one
	f.flies = stats.Quantile(rises, 0.9) > f.pace/8
	ripple := stats.Quantile(ripples, 0.5) // that the window has left
	f.rolls = f.isSluggish()
	for i := range f.samples {
		s := &f.samples[i]
		if !f.flies {
			s.velocity.Z = 0
		}
		miss := least*f.pace + share*s.velocity.Norm()
		s.tolerance = miss*miss + 4*ripple*ripple
		if f.window > 2*period { // its place wobbles with its keys, which no law answers
			s.me = new(*s.me)
			s.me.Box.Centre = s.me.Box.Centre.Add(f.trails[s.take].wobble(s.time, f.window))
		}
	}
}

func (f *footage) isSluggish() bool {
	const gently = 25 // degrees in a second
	var turns, gains []float64
	for _, s := range f.samples {
		earlier := f.trails[s.take].velocity(s.time+s.lag()-scene.Second, f.window)
		gains = append(gains, s.velocity.Norm()-earlier.Norm())
		if min(earlier.Norm(), s.velocity.Norm()) > f.pace/5 {
			turns = append(turns, earlier.Angle(s.velocity).Degrees())
		}
	}
	return len(turns) > 10*perSecond && stats.Quantile(turns, 0.95) < gently && stats.Quantile(gains, 0.995) < f.pace/2
}

// lag is short where a behaviour has the controls.
func (s *sample) lag() scene.Time {
	if s.me.Unattended {
		return period
	}
	return usualLag
}

// runs yields the unbroken stretches of samples that satisfy a test.
func (f *footage) runs(test func(at int) bool) func(yield func(from, to int) bool) {
	return func(yield func(from, to int) bool) {
		for from := 0; from < len(f.samples); from++ {
			if !test(from) {
				continue
			}
			to := from + 1
			for to < len(f.samples) && !f.samples[to].first && test(to) {
				to++
			}
			if !yield(from, to) {
				return
			}
			from = to - 1
		}
	}
}

// quantileOf measures some samples.
func quantileOf(samples []int, share float64, measure func(at int) float64) float64 {
	values := make([]float64, len(samples))
	for i, at := range samples {
		values[i] = measure(at)
	}
	return stats.Quantile(values, share)
}

// thinned keeps at most about so many samples, evenly spread.
func thinned(samples []int, most int) []int {
	stride := (len(samples) + most - 1) / most
	if stride <= 1 {
		return samples
	}
	var few []int
	for i := stride / 2; i < len(samples); i += stride {
		few = append(few, samples[i])
	}
	return few
}
