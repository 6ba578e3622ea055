package learn_test

import (
	"flag"
	"math"
	"testing"

	"github.com/golang/geo/r3"
	"github.com/stretchr/testify/require"

	"understudy/condnet"
	"understudy/recorder/learn"
	"understudy/scene"
	"understudy/scene/tracks"
)

var (
	taughtRun = flag.String("taught", "", "an imported take of cars in a row, whose trainee follows another")
	testedRun = flag.String("tested", "", "another such take, with the same ids")
	leaderID  = flag.String("leader", "veh1", "the id of the car that the trainee follows")
)

// A lane is a recorded leader and follower, by their distances along the leader's track.
type lane struct {
	times            []scene.Time
	leader, follower []float64
	size             r3.Vector
}

func laneOf(take *scene.Take) (l lane) {
	var last r3.Vector
	along := 0.0
	for i := range take.Frames {
		leader, follower := take.Frames[i].Body(*leaderID), take.Frames[i].Body(take.Notes["trainee"])
		if leader == nil || follower == nil {
			continue
		}
		if l.times != nil {
			along += new(leader.Box()).Along(leader.Position.Sub(last)).X
		}
		last, l.size = leader.Position, leader.Size
		l.times, l.leader = append(l.times, take.Frames[i].Time), append(l.leader, along)
		l.follower = append(l.follower, along-leader.Position.Distance(follower.Position))
	}
	return l
}

// follow drives behind the leader on a straight road. After a collision the follower is put back where the recorded one was.
func (l *lane) follow(accelerate func(view *scene.View, speed float64) float64) (collisions int, gapError float64) {
	var observer scene.Observer
	x, speed, squares := l.follower[0], 0.0, 0.0
	for i := 0; i+1 < len(l.times); i++ {
		seconds := (l.times[i+1] - l.times[i]).Seconds()
		if x > l.leader[i]-l.size.X {
			collisions, x, speed = collisions+1, l.follower[i], max(0, l.follower[i+1]-l.follower[i])/seconds
		}
		view := observer.Observe(&scene.Frame{Time: l.times[i], Bodies: []scene.Body{
			{ID: "me", Kind: "car", Position: r3.Vector{X: x}, Size: l.size},
			{ID: "leader", Kind: "car", Position: r3.Vector{X: l.leader[i]}, Size: l.size},
		}})
		squares += (x - l.follower[i]) * (x - l.follower[i])
		speed = max(0, speed+accelerate(view, speed)*seconds)
		x += speed * seconds
	}
	return collisions, math.Sqrt(squares / float64(len(l.times)))
}

// intelligentDriver is Treiber's model, with usual parameters that are fitted to neither run.
func intelligentDriver(view *scene.View, speed float64) float64 {
	const wanted, headway, leastGap, acceleration, braking = 33.3, 1.5, 2, 1, 1.5
	me, leader := view.Body("me"), view.Body("leader")
	gap := leastGap + max(0, speed*headway+speed*(speed-leader.Velocity.X)/(2*math.Sqrt(acceleration*braking)))
	return max(-8, acceleration*(1-math.Pow(speed/wanted, 4)-math.Pow(gap/me.Box.Gap(&leader.Box), 2)))
}

// BenchmarkFollower learns to follow from one recorded run, and follows the leader of another.
func BenchmarkFollower(b *testing.B) {
	const acceleration, braking, response = 2.5, 5, 0.2 // m/s², and seconds
	if *taughtRun == "" || *testedRun == "" {
		b.Skip("give two imported runs with -taught and -tested")
	}
	taught, err := tracks.Load(*taughtRun)
	require.NoError(b, err)
	tested, err := tracks.Load(*testedRun)
	require.NoError(b, err)
	taught.NoteMovedFreely()
	for _, frame := range taught.Frames {
		for i := range frame.Bodies {
			frame.Bodies[i].Action = "" // import infers some
		}
	}
	for b.Loop() {
		comb, err := learn.Comb(b.Context(), []*scene.Take{taught}, learn.Options{})
		require.NoError(b, err)
		b.Log("\n" + string(comb.Format()))
		net, err := condnet.Compile(comb)
		require.NoError(b, err)
		road, automaton := laneOf(tested), net.NewAutomaton("me", 0)
		for name, model := range map[string]func(*scene.View, float64) float64{"idm": intelligentDriver,
			"learned": func(view *scene.View, speed float64) float64 {
				decision, err := automaton.Step(view)
				require.NoError(b, err)
				wanted := 0.0
				if decision.Motion != nil {
					wanted = decision.Motion.Velocity.X
				}
				return max(-braking, min(acceleration, (wanted-speed)/response))
			}} {
			collisions, gapError := road.follow(model)
			b.ReportMetric(float64(collisions), name+"-collisions")
			b.ReportMetric(gapError, name+"-gap-error-m")
		}
	}
}
