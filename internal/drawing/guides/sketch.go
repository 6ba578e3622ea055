package guides

import (
	"cmp"
	"slices"

	"github.com/golang/geo/r3"

	"understudy/condnet"
	"understudy/condnet/combs"
	"understudy/runtime"
	"understudy/scene"
)

const mostBerths = 8

// A Sketch is a movement among its bodies at one moment. It keeps nothing of the view that it was made from.
type Sketch struct {
	Movement combs.Movement

	me, body, other *landmark // nil for one that the agent does not know of
	obstacles       []*landmark
	velocity        r3.Vector
	goal            *r3.Vector // that a wanderer makes for
}

type landmark struct {
	runtime.Pose
	isPlace bool // gaps are measured to its centre
}

func landmarkOf(body *scene.Seen) *landmark {
	if body == nil {
		return nil
	}
	mark := &landmark{body.Pose, body.Kind == scene.AreaKind || body.Remembered()}
	mark.Waypoints = slices.Clone(mark.Waypoints)
	return mark
}

// Acting sketches the movement that has an agent, in the scene as that knows it.
func Acting(view *scene.View, agent string, motion *condnet.Motion) *Sketch {
	s := newSketch(view, view.Body(agent), motion.Movement, view.Body(motion.Body), view.Body(motion.Other))
	s.velocity, s.goal = motion.Velocity, new(motion.Place)
	return s
}

// Supposed sketches a movement as if it began now. The id of its tooth's body may be empty.
func Supposed(view *scene.View, agent string, m *combs.Movement, it string) *Sketch {
	me := view.Body(agent)
	var body, other *scene.Seen
	if m.Body.IsSet() {
		body = find(view, me, m.Body, view.Body(it), nil)
	}
	if m.Other.IsSet() {
		other = find(view, me, m.Other, view.Body(it), body)
	}
	s := newSketch(view, me, m, body, other)
	if s.isReady() && m.Verb != runtime.Wander { // whose way is random
		s.velocity = s.steer(m).Velocity
	}
	return s
}

func newSketch(view *scene.View, me *scene.Seen, m *combs.Movement, body, other *scene.Seen) *Sketch {
	s := &Sketch{Movement: *m, me: landmarkOf(me), body: landmarkOf(body), other: landmarkOf(other)}
	if m.Avoids == "" || me == nil {
		return s
	}
	for _, obstacle := range byGap(me, view.OfKind(m.Avoids)) {
		if obstacle != body && len(s.obstacles) < mostBerths {
			s.obstacles = append(s.obstacles, &landmark{Pose: runtime.Pose{Box: obstacle.Box}})
		}
	}
	return s
}

func (s *Sketch) isReady() bool {
	bodies := s.Movement.Bodies()
	return s.me != nil && (bodies < 1 || s.body != nil) && (bodies < 2 || s.other != nil)
}

// steer asks the runtime, so that a slot is drawn where the agent would go.
func (s *Sketch) steer(m *combs.Movement) *runtime.Steering {
	var steering runtime.Steering
	var bearings [2]runtime.Bearing
	for i, mark := range [2]*landmark{s.body, s.other} {
		if mark != nil {
			steering.Sight(&bearings[i], &s.me.Pose, &mark.Pose, mark.isPlace)
		}
	}
	steering.Steer(&m.Law, &s.me.Pose, &bearings[0], &bearings[1])
	return &steering
}

// Nearest gives the id of the other body of a kind that is nearest to an agent, or "". With no kind, any counts.
func Nearest(view *scene.View, agent, kind string) string {
	if body := find(view, view.Body(agent), combs.Whom{Kind: kind}, nil, nil); body != nil {
		return body.ID
	}
	return ""
}

// find returns nil if the view has no such body.
func find(view *scene.View, me *scene.Seen, whom combs.Whom, it, taken *scene.Seen) *scene.Seen {
	switch named := whom.Named; {
	case me == nil:
		return nil
	case named.Source == combs.Subject, named.Source == combs.There:
		return it
	case named.Source == combs.Literal:
		return view.Body(named.Value.Word)
	case named.Source == combs.ItsVariable && it == nil:
		return nil
	case named.Source == combs.ItsVariable:
		return view.Body(it.Vars[named.Name].String())
	case named.Source != combs.NoSource:
		return view.Body(me.Vars[named.Name].String())
	}
	for _, body := range slices.Concat(byGap(me, view.OfKind(whom.Kind)), byGap(me, view.OfKind(scene.LastSeen+whom.Kind))) {
		if body != taken && (whom.State == "" || scene.Has(body.State, whom.State)) && (!whom.Ahead || me.Box.Local(body.Position).X > 0) {
			return body
		}
	}
	return nil
}

// byGap lists the others among some bodies, the nearest first.
func byGap(me *scene.Seen, bodies []*scene.Seen) []*scene.Seen {
	others, gaps := make([]*scene.Seen, 0, len(bodies)), make(map[*scene.Seen]float64, len(bodies))
	for _, body := range bodies {
		if body != me {
			others, gaps[body] = append(others, body), me.Box.Gap(&body.Box)
		}
	}
	slices.SortStableFunc(others, func(a, b *scene.Seen) int { return cmp.Compare(gaps[a], gaps[b]) })
	return others
}
