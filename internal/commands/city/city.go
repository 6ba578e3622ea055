package city

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"math"
	"runtime"
	"slices"
	"strings"
	"time"

	"understudy/condnet"
	"understudy/condnet/combs"
	"understudy/internal/project"
	"understudy/playback"
	"understudy/scene"
)

// Options say what to measure.
type Options struct {
	Agents   int // at least so many
	Duration scene.Time
	Workers  int     // 0 for one on each core
	Rate     float64 // decisions a second; 0 for one in every step
	Seed     int64
	Progress func(done float64) // may be nil
}

// A Result tells how fast the city ran, and that it was neither jammed nor empty.
type Result struct {
	Agents         int     `json:"agents"`
	Bodies         int     `json:"bodies"`
	Workers        int     `json:"workers"`
	Simulated      float64 `json:"simulated_seconds"`
	Elapsed        float64 `json:"elapsed_seconds"`
	TicksPerSecond float64 `json:"agent_ticks_per_second"`
	BytesPerAgent  float64 `json:"bytes_per_agent"`

	Moving      float64  `json:"share_moving"`       // on average
	LeastMoving float64  `json:"least_share_moving"` // at any whole second
	Touched     float64  `json:"share_touched"`
	Teeth       int      `json:"teeth"`
	TeethFired  int      `json:"teeth_fired"`
	Idle        []string `json:"idle_teeth"`
}

// A City is the sample's scene and the comb of its cars.
type City struct {
	Scene playback.Scene
	Comb  *combs.Comb
}

// Sized lays out the smallest square city, or nearly square, that has so many cars.
func Sized(agents int) (*City, error) {
	p, err := project.OpenSample("city")
	if err != nil {
		return nil, err
	}
	s := p.Scenes[0]
	c := &City{Scene: s.Scene, Comb: p.Combs[p.TraineeKind(s).Name]}
	// Scenery takes no part, and would only lengthen the laying out.
	c.Scene.Cast = slices.DeleteFunc(slices.Clone(s.Cast), func(role playback.Role) bool { return role.Kind.Scenery && !role.Kind.Solid })
	const smallest = 3 // tiles a side, below which the middle one loses its streets
	perTile := 0
	for _, role := range c.Scene.Cast {
		if role.Kind.Name == c.Comb.Kind {
			perTile++
		}
	}
	// The streets that lead off the edge are left out, which costs about one row of tiles and one column.
	side := math.Sqrt(float64(agents)/float64(perTile)) + 1
	c.Scene.Tiles.Columns = max(smallest, int(math.Round(side)))
	c.Scene.Tiles.Rows = max(smallest, int(math.Ceil(float64(agents)/float64(perTile*(c.Scene.Tiles.Columns-1))))+1)
	return c, nil
}

// World sets the city at time 0.
func (c *City) World(seed int64) (*playback.World, error) {
	net, err := condnet.Compile(c.Comb)
	if err != nil {
		return nil, err
	}
	return playback.New(&c.Scene, map[string]*condnet.Net{c.Comb.Kind: net}, seed)
}

// LiveBytes measures the heap, after collecting its garbage.
func LiveBytes() float64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.GC() // the second empties the pools
	runtime.ReadMemStats(&stats)
	return float64(stats.HeapAlloc)
}

// Measure plays the city. Only the steps are timed. The memory is all that the world holds at the end, with its streets and other bodies.
func Measure(ctx context.Context, options Options) (*Result, error) {
	c, err := Sized(options.Agents)
	if err != nil {
		return nil, err
	}
	c.Comb.Rate = options.Rate
	before := LiveBytes()
	world, err := c.World(options.Seed)
	if err != nil {
		return nil, err
	}
	world.Workers = cmp.Or(options.Workers, runtime.GOMAXPROCS(0))
	cars, acted := world.View().OfKind(c.Comb.Kind), map[string]bool{}
	r := &Result{Agents: len(cars), Bodies: len(world.View().Bodies), Workers: world.Workers, LeastMoving: 1, Teeth: len(c.Comb.Teeth)}
	runtime.GC() // of what laying out the city left, so that it is not timed
	seconds := 0.0
	for world.Frame().Time < options.Duration {
		for until := min(options.Duration, world.Frame().Time+scene.Second); world.Frame().Time < until; {
			began := time.Now()
			if err := cmp.Or(world.Step(), ctx.Err()); err != nil {
				return nil, err
			}
			r.Elapsed += time.Since(began).Seconds()
			if len(acted) < len(c.Comb.Teeth) {
				noteTeeth(world, c.Comb.Kind, acted)
			}
		}
		moving := shareMoving(world, c.Comb.Kind)
		r.Moving, r.LeastMoving, seconds = r.Moving+moving, min(r.LeastMoving, moving), seconds+1
		if options.Progress != nil {
			options.Progress(float64(world.Frame().Time) / float64(options.Duration))
		}
	}
	r.Simulated, r.BytesPerAgent = world.Frame().Time.Seconds(), (LiveBytes()-before)/float64(r.Agents)
	r.TicksPerSecond = float64(r.Agents) * float64(world.Frame().Time/playback.Tick) / r.Elapsed
	r.Moving, r.Touched = r.Moving/seconds, touched(world, c.Comb.Kind)/float64(r.Agents)
	r.Idle = []string{}
	for _, tooth := range c.Comb.Teeth {
		if !acted[tooth.ID] {
			r.Idle = append(r.Idle, tooth.Name)
		}
	}
	r.TeethFired = r.Teeth - len(r.Idle)
	return r, nil
}

func noteTeeth(world *playback.World, kind string, acted map[string]bool) {
	for _, car := range world.View().OfKind(kind) {
		decision := world.Decision(car.ID)
		if decision.Motion != nil && decision.Motion.Tooth != "" {
			acted[decision.Motion.Tooth] = true
		}
		for _, act := range decision.Acts {
			if act.Tooth != "" {
				acted[act.Tooth] = true
			}
		}
	}
}

func shareMoving(world *playback.World, kind string) (moving float64) {
	const leastSpeed = 0.5 // m/s, the default of "still"
	cars := world.View().OfKind(kind)
	for _, car := range cars {
		if car.Velocity.Norm() > leastSpeed {
			moving++
		}
	}
	return moving / float64(len(cars))
}

// touched counts the bodies of a kind that have collided.
func touched(world *playback.World, kind string) float64 {
	ids := map[string]bool{}
	for _, collision := range world.Collisions() {
		for _, id := range []string{collision.A, collision.B} {
			if body := world.View().Body(id); body != nil && body.Kind == kind {
				ids[id] = true
			}
		}
	}
	return float64(len(ids))
}

// Tell prints the result for a person.
func (r *Result) Tell(out io.Writer) error {
	idle := ""
	if len(r.Idle) > 0 {
		idle = "; not " + strings.Join(r.Idle, ", ")
	}
	_, err := fmt.Fprintf(out, `%d cars among %d bodies played %g s in %.1f s, with %d workers.
speed    %.0f agent ticks a second, %.2f times real time
memory   %.0f bytes an agent
moving   %.1f%% of the cars on average, and never under %.1f%%
teeth    %d of %d fired%s
touched  %.2f%% of the cars
`, r.Agents, r.Bodies, r.Simulated, r.Elapsed, r.Workers, r.TicksPerSecond, r.Simulated/r.Elapsed, r.BytesPerAgent,
		100*r.Moving, 100*r.LeastMoving, r.TeethFired, r.Teeth, idle, 100*r.Touched)
	return err
}
