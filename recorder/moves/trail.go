package moves

import (
	"slices"

	"github.com/golang/geo/r3"

	"understudy/recorder/internal/freefall"
	"understudy/scene"
)

// A trail is the way that a trainee has come, without its teleports, and without the height that it jumps and falls.
type trail struct {
	times     []scene.Time
	travelled []r3.Vector
	bodies    []*scene.Body
}

func trailOf(p Performance) (t trail) {
	for i := range p.Frames {
		me := p.Frames[i].Body(p.Trainee)
		if me == nil {
			continue
		}
		var sum r3.Vector
		if last := len(t.times) - 1; last >= 0 {
			sum = t.travelled[last]
			if me.Arrival == "" {
				sum = sum.Add(me.Position.Sub(t.bodies[last].Position))
			}
		}
		t.times, t.travelled, t.bodies = append(t.times, p.Frames[i].Time), append(t.travelled, sum), append(t.bodies, me)
	}
	if freefall.Leaps(t.times, t.bodies) {
		for i := range t.travelled {
			t.travelled[i].Z = 0
		}
	}
	return t
}

// after gives the index of the first frame that is not before a time, or else of the last.
func (t *trail) after(time scene.Time) int {
	at, _ := slices.BinarySearch(t.times, time)
	return min(at, len(t.times)-1)
}

func (t *trail) place(time scene.Time) r3.Vector {
	at := t.after(time)
	if at == 0 || time >= t.times[at] {
		return t.travelled[at]
	}
	share := float64(t.times[at]-time) / float64(t.times[at]-t.times[at-1])
	return t.travelled[at].Add(t.travelled[at-1].Sub(t.travelled[at]).Mul(share))
}

// velocity is the slope of a line through the places within a window. At either end of the take the window is moved inside it.
func (t *trail) velocity(time, window scene.Time) r3.Vector {
	const points = 4 // on each side
	window = min(window, t.times[len(t.times)-1]-t.times[0])
	time = max(t.times[0]+window/2, min(t.times[len(t.times)-1]-window/2, time))
	var sum r3.Vector
	squares := 0.0
	for i := 1; i <= points && window > 0; i++ {
		offset := window * scene.Time(i) / (2 * points)
		sum = sum.Add(t.place(time + offset).Sub(t.place(time - offset)).Mul(offset.Seconds()))
		squares += 2 * offset.Seconds() * offset.Seconds()
	}
	if squares == 0 {
		return sum
	}
	return sum.Mul(1 / squares)
}

// wobble is the way from the trainee's place to the mean of its places within a window.
func (t *trail) wobble(time, window scene.Time) (way r3.Vector) {
	const points = 4 // on each side
	window = min(window, 2*(time-t.times[0]), 2*(t.times[len(t.times)-1]-time))
	for i := -points; i <= points; i++ {
		way = way.Add(t.place(time + window*scene.Time(i)/(2*points)).Sub(t.place(time)))
	}
	return way.Mul(1.0 / (2*points + 1))
}
