package fragment

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/golang/geo/r1"
	"github.com/golang/geo/r3"

	"understudy/scene"
)

// A Walkthrough is a way from a point to a body: back (-1), not at all (0) or forward (+1) along each axis.
type Walkthrough [3]int

// Walkthroughs lists the shortest ways to body from the representative points of me, of which each side has so many.
// One of them is possible from every point, and each of them from some point. A way is shortest if no step of it can be left out.
func Walkthroughs(me, body *scene.Box, perSide int) (ways []Walkthrough) {
	there := me.Relative(body)
	for _, start := range lattice(me.Half, perSide) {
		var shortest []Walkthrough
		for _, way := range allWays {
			if !slices.ContainsFunc(shortest, way.includes) && there.Meets(way.region(start)) {
				shortest = append(shortest, way)
			}
		}
		ways = append(ways, shortest...)
	}
	slices.SortFunc(ways, func(a, b Walkthrough) int { return slices.Compare(b[:], a[:]) })
	return slices.Compact(ways)
}

// allWays has those with the fewest steps first.
var allWays = func() (ways []Walkthrough) {
	for i := range 27 {
		ways = append(ways, Walkthrough{i/9 - 1, i/3%3 - 1, i%3 - 1})
	}
	steps := func(w Walkthrough) int { return w[0]*w[0] + w[1]*w[1] + w[2]*w[2] }
	slices.SortStableFunc(ways, func(a, b Walkthrough) int { return steps(a) - steps(b) })
	return ways
}()

func lattice(half r3.Vector, perSide int) (points [][3]float64) {
	at := func(i int, half float64) float64 { return float64(2*i-perSide+1) / float64(max(1, perSide-1)) * half }
	for i := range perSide * perSide * perSide {
		points = append(points, [3]float64{at(i/perSide/perSide, half.X), at(i/perSide%perSide, half.Y), at(i%perSide, half.Z)})
	}
	return points
}

func (w Walkthrough) includes(shorter Walkthrough) bool {
	for axis, sign := range shorter {
		if sign != 0 && sign != w[axis] {
			return false
		}
	}
	return true
}

func (w Walkthrough) region(start [3]float64) (region [3]r1.Interval) {
	for axis, sign := range w {
		region[axis] = r1.IntervalFromPoint(start[axis]).Expanded(scene.Touch)
		if sign != 0 {
			region[axis] = region[axis].AddPoint(math.Inf(sign))
		}
	}
	return region
}

func (w Walkthrough) text() (text string) {
	for axis, sign := range w {
		if sign != 0 {
			text += fmt.Sprintf("eventually e%d%c ", axis+1, "- +"[sign+1])
		}
	}
	return text + "at it"
}

func (w Walkthrough) words() string {
	var steps []string
	for axis, sign := range w {
		if sign != 0 {
			steps = append(steps, [3][3]string{{"back", "", "forward"}, {"right", "", "left"}, {"down", "", "up"}}[axis][sign+1])
		}
	}
	switch len(steps) {
	case 0:
		return "no way at all"
	case 1:
		return "straight " + steps[0]
	}
	return strings.Join(steps, " then ")
}

// WalkText asserts in XSTL that these are the walkthroughs from me to the subject.
func WalkText(ways []Walkthrough, perSide int) string {
	context := map[int]string{1: "(me centre) |= ", 2: "(me) |= "}[perSide]
	if context == "" {
		context = fmt.Sprintf("(me lattice %d) |= ", perSide)
	}
	if len(ways) == 1 {
		return context + ways[0].text()
	}
	var texts []string
	eachSomewhere := ""
	for _, way := range ways {
		texts = append(texts, way.text())
		eachSomewhere += " and not " + context + "not " + way.text()
	}
	return context + "(" + strings.Join(texts, " or ") + ")" + eachSomewhere
}

// WalkWords is WalkText in plain words.
func WalkWords(ways []Walkthrough) string {
	var texts []string
	for _, way := range ways {
		texts = append(texts, way.words())
	}
	return "the way to it is " + strings.Join(texts, ", or ")
}
