package learn_test

// As in a live course, the judge keeps every reading of the script that could still be the pupil's. In each step a reading branches into
// teachers whose limits are from a quarter smaller to a third larger. A pupil strays from a teacher if its wanted velocity differs by more
// than 30% plus a tenth of the top speed, which is 0.5 m/s for a runner, or if it does not face what the teacher faces.
// A reading is dropped when the pupil has strayed for a second on end or a tenth of the scene, or has long had the wrong buttons.

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"github.com/golang/geo/r3"
	"github.com/stretchr/testify/require"

	"understudy/condnet/combs"
	"understudy/scene"
)

const (
	movingScene  = 40 * scene.Second
	longestStray = scene.Second
	widestLook   = 25 // degrees by which a facing may be off
)

var eagernesses = []float64{1, 0.91, 1.1, 0.83, 1.21, 0.75, 1.33}

// A wish is what a pupil wants in one step, in the arena's axes.
type wish struct {
	velocity, facing r3.Vector
	words            string
}

// A standing is a reading, and for how long the pupil has differed from it.
type standing struct {
	verdict                  // of the buttons
	astray, inAll scene.Time // on end, and in the whole scene
}

// An umpire judges one scene.
type umpire struct {
	*pitch
	course           *movingCourse
	standings, spare []standing
	meant            intent // by the teacher that the pupil is most like
	last             wish
	jerks, changes   []scene.Time // of its velocity, and of its buttons
	stroll           stroll
	strolled         []r3.Vector // where it was in each step of strolling
	strollPace       float64     // the sum of its speeds in those
}

func (u *umpire) agrees(w wish, meant intent) bool {
	if meant.faces != nil && (w.facing.Norm() == 0 || w.facing.Angle(u.wayTo(meant.faces)).Degrees() > widestLook) {
		return false
	}
	s := meant.stroll
	if s.speed == 0 {
		return w.velocity.Distance(meant.velocity) <= u.pace/10+0.3*meant.velocity.Norm()
	}
	home := s.centre.Sub(u.me.Position)
	returns := w.velocity.Dot(home.Normalize()) >= 0.4*s.speed
	return w.velocity.Norm() <= u.pace/10+1.3*s.speed && (home.Norm() <= s.radius || returns)
}

// branch keeps the readings that outlast a wish.
func (u *umpire) branch(w wish) {
	kept, best := u.spare[:0], scene.Time(math.MaxInt64)
	var next standing
	for _, s := range u.standings {
		for _, eagerness := range eagernesses {
			next = s
			next.teacher.eagerness = eagerness
			meant := u.course.script(u.arena, &next.teacher)
			next.teacher.eagerness, next.action = 0, meant.buttons
			u.arena.course.countTaps(u.arena, &next.reading, s.action)
			next.wrong = s.wrong + step
			if next.action == u.me.Action && next.owed == [8]int8{} {
				next.wrong = max(0, s.wrong-step/2)
			}
			next.astray = 0
			if !u.agrees(w, meant) {
				next.astray, next.inAll = s.astray+step, s.inAll+step
			}
			if unlike := next.astray + next.inAll + next.wrong; unlike < best {
				u.meant, best = meant, unlike
			}
			kept = keepStanding(kept, next)
		}
	}
	u.standings, u.spare = kept, u.standings
}

func keepStanding(kept []standing, s standing) []standing {
	if s.wrong > tolerance || s.astray > longestStray || s.inAll > movingScene/10 {
		return kept
	}
	for i := range kept {
		if same := &kept[i]; same.reading == s.reading {
			same.wrong, same.astray, same.inAll = min(same.wrong, s.wrong), min(same.astray, s.astray), min(same.inAll, s.inAll)
			return kept
		}
	}
	return append(kept, s)
}

// watch returns what is wrong after one more step, or nothing.
func (u *umpire) watch(w wish) (fault string) {
	before := slices.MinFunc(u.standings, func(a, b standing) int { return int(a.inAll - b.inAll) })
	u.branch(w)
	if u.meant.stroll.speed > 0 {
		u.stroll, u.strolled = u.meant.stroll, append(u.strolled, u.me.Position)
		u.strollPace += w.velocity.Norm()
	}
	if w.velocity.Distance(u.last.velocity) > u.pace/4 {
		u.jerks = append(u.jerks, u.now)
	}
	if u.me.Action != u.earlier {
		u.changes = append(u.changes, u.now)
	}
	u.last = w
	switch {
	case u.flickers(u.jerks):
		return "it jitters"
	case u.flickers(u.changes):
		return "its buttons flicker"
	case len(u.standings) > 0:
		return ""
	case before.wrong+step > tolerance:
		return fmt.Sprintf("it presses %q and the teacher %q, or their taps differ", u.me.Action, u.meant.buttons)
	}
	return fmt.Sprintf("it has strayed for %s s on end and %s s in all: %s", before.astray, before.inAll, u.difference(w))
}

func (u *umpire) flickers(times []scene.Time) bool {
	return len(times) >= flicker && u.now-times[len(times)-flicker] < scene.Second
}

func (u *umpire) difference(w wish) string {
	told := fmt.Sprintf("it wants %.2f m/s, and the teacher %.2f m/s, %.0f degrees apart", w.velocity.Norm(), u.meant.velocity.Norm(),
		w.velocity.Angle(u.meant.velocity).Degrees())
	if s := u.meant.stroll; s.speed > 0 {
		told = fmt.Sprintf("it wants %.2f m/s, %.1f m from where the teacher wanders", w.velocity.Norm(), s.centre.Distance(u.me.Position))
	}
	if u.meant.faces != nil {
		told += ", facing the " + u.meant.faces.Kind
	}
	return told
}

// strollFault judges all its wandering by its pace, and by how much of the area it covers.
func (u *umpire) strollFault() string {
	steps := float64(len(u.strolled))
	if steps*step.Seconds()*u.stroll.speed <= 3*u.stroll.radius {
		return ""
	}
	var middle r3.Vector
	for _, place := range u.strolled {
		middle = middle.Add(place.Mul(1 / steps))
	}
	spread := 0.0
	for _, place := range u.strolled {
		spread += place.Distance(middle) / steps
	}
	if pace := u.strollPace / steps; pace < u.stroll.speed/2 || spread < u.stroll.radius/5 {
		return fmt.Sprintf("it wanders at %.2f m/s, and %.1f m from its middle on average", pace, spread)
	}
	return ""
}

// fault lets a pupil drive in a scene that no take has shown. It is empty if the pupil passes.
func (c *movingCourse) fault(t testing.TB, pupil *combs.Comb, number uint64) string {
	u := &umpire{pitch: c.pitch(firstScene + number), course: c, standings: []standing{{}}}
	automaton := automatonOf(t, pupil, number)
	var observer scene.Observer
	for u.now < movingScene {
		frame := u.next()
		decision, err := automaton.Step(observer.Observe(&frame))
		require.NoError(t, err)
		u.press(decision.Action())
		w := wish{words: "no movement"}
		if m := decision.Motion; m != nil {
			w = wish{velocity: u.fromFrame(m.Velocity), words: m.Movement.Words()}
			if m.Faces {
				w.facing = u.fromFrame(swung(r3.Vector{X: 1}, m.Facing))
			}
		}
		if fault := u.watch(w); fault != "" {
			return fmt.Sprintf("at %s s, in %q, %s", frame.Time, w.words, fault)
		}
		u.steer(w.velocity, w.facing)
	}
	return u.strollFault()
}

// faults lists those of so many new scenes, one for each that the pupil fails.
func (c *movingCourse) faults(t testing.TB, pupil *combs.Comb, scenes uint64) (faults []string) {
	for number := range scenes {
		if fault := c.fault(t, pupil, number); fault != "" {
			faults = append(faults, fmt.Sprintf("scene %d: %s", number, fault))
		}
	}
	return faults
}
