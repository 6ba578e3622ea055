package runtime

const (
	finished  = -1        // the place after a mode's last step
	mostOwed  = 1000000.0 // microseconds that a mode makes up after long frames
	arrival   = 0.5       // metres from its target at which an agent is there
	mostParts = 32        // actions in one step
)

// An agent's place in one mode.
type cursor struct {
	begun   bool // otherwise it starts afresh when it is next active
	active  bool // at the end of the last step
	arrived bool // it has come to its place in this step
	failed  bool
	idle    bool // its composite activity had no work in the last step
	at      int
	elapsed float64 // within the step
	extra   float64 // by which a step with a random time outlasts its least
	run     int     // that of the step's first action, and the others count on from it; 0 until they begin
	target  word    // that they began with
	done    []int   // the parts of the step that have been reported done; part 0 for a composite activity
}

func (c *cursor) restart() {
	c.begun = false
	c.active = false
}

func (c *cursor) isDone(part int) bool {
	for _, other := range c.done {
		if other == part {
			return true
		}
	}
	return false
}

func (c *cursor) finish(part int) {
	if !c.isDone(part) {
		c.done = append(c.done, part)
	}
}

// Goes to a step, and on through loops and random choices to one that acts.
func (c *cursor) moveTo(a *Agent, at int) {
	p := a.program
	forks := 0
	for at != finished && p.Steps[at].Fork && forks < len(p.Steps) {
		at = pickWay(&p.Steps[at], &a.random)
		forks++
	}
	c.at = at
	c.arrived = true
	c.run = 0
	c.failed = false
	c.idle = false
	c.done = c.done[:0]
	c.extra = 0
	if at != finished && p.Steps[at].Random > 0 {
		c.extra = floor(p.Steps[at].Random * a.random.Draw())
	}
}

func pickWay(fork *Step, random *Random) int {
	way := 0
	if len(fork.Ways) > 1 {
		drawn := random.Draw()
		for way < len(fork.Ways)-1 && drawn >= fork.Ways[way].Below {
			way++
		}
	}
	return fork.Ways[way].To
}

// Lets time pass. A mode takes one step at most, so that each begins however long the frame is.
// What is left over from one step counts toward the next, so that it keeps its pace at any frame rate.
func (c *cursor) advance(a *Agent, mode *Mode, passed float64) {
	c.arrived = false
	if c.at == finished {
		return
	}
	step := &a.program.Steps[c.at]
	c.elapsed += passed
	if c.failed {
		c.moveTo(a, step.Failure)
		c.elapsed = 0
		// "Otherwise" has nothing to hand over to, so it starts again.
		c.begun = c.at != finished || mode.Tooth != none
	} else if c.leaves(a, step) {
		c.moveTo(a, step.Ways[0].To)
	}
}

// Tells whether the step is over, and takes its time from what has elapsed.
func (c *cursor) leaves(a *Agent, step *Step) bool {
	lasts := step.Lasts + c.extra
	if step.LastsFor != none {
		lasts = larger(0, microseconds(a.tuning.values[step.LastsFor]))
	}
	switch {
	case c.idle && c.isDone(0):
		// For one step the agent is outside the activity, so that its teeth begin afresh the next time.
		c.idle = false
		return false
	case len(step.Ways) > 0 && step.waits && c.hasHeard(step):
		c.elapsed = 0
	case len(step.Ways) == 0 || lasts == 0 && (step.waits || step.Until != none):
		c.elapsed = 0
		return false
	case c.elapsed < lasts:
		return false
	case lasts == 0:
		c.elapsed = 0
	default:
		c.elapsed = smaller(mostOwed, c.elapsed-lasts)
	}
	return true
}

// A step that has only now been come to is performed once first.
func (c *cursor) endIfReached(e *evaluator, mode *Mode) {
	if !c.begun || c.arrived || c.at == finished {
		return
	}
	step := &e.program.Steps[c.at]
	if step.Until == none || len(step.Ways) == 0 {
		return
	}
	reached := e.list(step.Until)
	if step.UntilIts && mode.Tooth != none {
		bound := &e.agent.teeth[mode.Tooth]
		reached = reached && e.subjects.has(bound.id, 0) && !bound.replaced
	}
	if reached || step.Arrives && e.hasArrived(step, mode.Tooth) {
		c.moveTo(e.agent, step.Ways[0].To)
		c.elapsed = 0
	}
}

// An agent is at an area when it stands in that, and at any other body when it is beside it.
// A place, such as that of a body which has gone, is judged as seen from above.
func (e *evaluator) hasArrived(step *Step, tooth int) bool {
	if len(step.Moves) > 0 && step.Moves[0].Body.isSet() {
		e.pilot.aimAt(e, &step.Moves[0], tooth)
	} else {
		e.aim.find(e, &step.At, tooth)
	}
	if e.aim.place == nil {
		return false
	}
	own := &e.me.pose.Box
	limit := step.Within
	if limit == 0 {
		limit = arrival
	}
	body := e.cast.byID[e.aim.target]
	if body == nil {
		return own.flatGapTo(e.aim.place) <= limit
	}
	gap := e.ruler.room.gap(own, &body.pose.Box)
	return gap <= limit && (body.kind != AreaKind || step.Within > 0 || body.pose.Box.flatGapTo(&own.Centre) <= 0)
}

// How far a point lies outside the box, as seen from above.
func (b *Box) flatGapTo(point *Point) float64 {
	x := point.X - b.Centre.X
	y := point.Y - b.Centre.Y
	along := larger(0, abs(b.ahead(x, y))-b.Half.X)
	across := larger(0, abs(b.leftward(x, y))-b.Half.Y)
	return sqrt(float64(along*along) + float64(across*across))
}

// Tells whether all that the step waits for is done.
func (c *cursor) hasHeard(step *Step) bool {
	for part := range len(step.Actions) {
		if step.Actions[part].External && !c.isDone(part) {
			return false
		}
	}
	return step.Activity == none || c.isDone(0)
}

// Ends a composite activity in the second step in which it has no work. A tooth that repeats rests for one.
func (c *cursor) awaitWork(n *net, activity *Activity) {
	idle := n.marked[activity.Inside]
	for _, engaged := range activity.Engaged {
		idle = idle && !n.marked[engaged]
	}
	if idle && c.idle {
		c.finish(0)
	}
	c.idle = idle
}

// Draws the conclusions that its mode has not come to.
func (c *cursor) complete(e *evaluator, mode *Mode) {
	at := mode.First
	if c.begun {
		at = c.at
	}
	if at != finished && mode.Tooth != none {
		for _, conclusion := range e.program.Steps[at].Remaining {
			e.agent.teeth[mode.Tooth].conclude(e, &e.program.Teeth[mode.Tooth], conclusion)
		}
	}
}
