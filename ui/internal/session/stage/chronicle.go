package stage

import (
	"slices"

	"understudy/playback/chronicle"
	"understudy/scene"
)

// A chronicle holds so much, and no more, however long its scene plays.
const (
	chronicled           = 600 * scene.Second
	mostChronicled       = 8000 // spans, messages and thoughts
	mostChronicledAgents = 24   // agents
)

// A workLog is a chronicle, with the moment from which it is whole.
type workLog struct {
	chronicle.Chronicle
	since scene.Time
}

type workLogs struct {
	log      *workLog // nil unless it is wanted
	foretold *workLog // as far as the run had played before it was wound back
}

// A Chronicle is the work of the scene's agents over time. It is valid until the session next changes.
type Chronicle struct {
	*chronicle.Chronicle // nil while a take is shown; it reaches past Present after winding back
	Agents               []string
	Watched              string
	Since, Present, End  scene.Time
}

// startChronicle keeps to the agents that are nearest to the watched one, if there are many.
func (r *Run) startChronicle() {
	if r.World == nil {
		return
	}
	r.log = &workLog{since: r.Frame().Time}
	agents := slices.DeleteFunc(r.Nearest(r.Frame()), func(id string) bool {
		role := r.World.Scene().Role(id)
		return role == nil || len(role.Kind.Actions) == 0
	})
	if len(agents) >= mostChronicledAgents {
		only := map[string]bool{r.Agent: true}
		for _, id := range agents[:mostChronicledAgents-1] {
			only[id] = true
		}
		r.log.Only = func(id string) bool { return only[id] }
	}
}

func (r *Run) noteChronicle() {
	a, now := r.log, r.Frame().Time
	if a == nil {
		return
	}
	a.Note(r.World)
	if now%scene.Second != 0 {
		return
	}
	a.since = max(a.since, now-chronicled)
	if len(a.Spans)+len(a.Messages)+len(a.Thoughts) > mostChronicled {
		a.since += (now - a.since) / 4
	}
	a.Forget(a.since)
}

// knownLog is the one that reaches farthest, and has the present.
func (r *Run) knownLog() *workLog {
	if now := r.Frame().Time; r.foretold != nil && r.foretold.Now() > now && r.foretold.since <= now {
		return r.foretold
	}
	return r.log
}

// Chronicle tells of the run on the stage.
func (in *Inspector) Chronicle() Chronicle {
	r := in.stage.run
	c := Chronicle{Watched: r.Agent, Present: r.Frame().Time, End: max(r.Set.Duration, r.Frame().Time)}
	a := r.knownLog()
	if a == nil {
		return c
	}
	c.Chronicle, c.Since, c.End = &a.Chronicle, a.since, max(c.End, a.Now())
	for _, span := range a.Spans {
		if span.Sort != chronicle.Presence || slices.Contains(c.Agents, span.Agent) {
			continue
		} else if kind := in.stage.hooks.Project().Kind(span.Label); kind != nil && len(kind.Actions) > 0 {
			c.Agents = append(c.Agents, span.Agent)
		}
	}
	return c
}

// KeepChronicle has one kept of every scene, and not only of those with minds. A scene that has begun is played again for it, if it can be.
func (s *Stage) KeepChronicle(keep bool) error {
	r := s.run
	s.status.Touch()
	s.chronicles = keep
	if !keep || r.log != nil || r.World == nil {
		return nil
	} else if r.crowded() || r.Driven() {
		r.startChronicle()
		r.noteChronicle()
		return nil
	}
	return s.Replay(r.Production, r.Frame().Time)
}
