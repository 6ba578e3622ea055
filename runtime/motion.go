package runtime

const (
	// Loyalty is how many times nearer another body must be to take the place of the nearest one that a movement has.
	Loyalty     = 1.1
	firstSearch = 16.0  // metres
	longestLane = 250.0 // metres
	roamingLeg  = 4.0   // seconds
)

// What an agent's movement keeps from one decision to the next.
type motion struct {
	body  word
	other word
	faced word
	place Point

	goalKind word  // of the last body that it went to as the nearest
	goal     Point // where that was
}

func (m *motion) begin(a *Agent) {
	m.goalKind = ""
	m.end(a)
}

func (m *motion) end(a *Agent) {
	m.body = ""
	m.other = ""
	m.faced = ""
	m.halt(a)
}

func (m *motion) halt(a *Agent) {
	a.Moves = false
	a.Faces = false
	a.VelocityX = 0
	a.VelocityY = 0
	a.VelocityZ = 0
	a.Facing = 0
}

func (m *motion) transfer(t *tape, a *Agent) {
	m.body = t.text(m.body)
	m.other = t.text(m.other)
	m.faced = t.text(m.faced)
	t.place(&m.place)
	m.goalKind = t.text(m.goalKind)
	t.place(&m.goal)
	a.Moves = t.truth(a.Moves)
	a.Faces = t.truth(a.Faces)
	a.VelocityX = t.number(a.VelocityX)
	a.VelocityY = t.number(a.VelocityY)
	a.VelocityZ = t.number(a.VelocityZ)
	a.Facing = t.number(a.Facing)
}

// The active mode whose step has a movement, or none. Movements share a channel, so there is at most one.
func (m *modes) moving(p *Program) int {
	for _, row := range m.active {
		c := &m.cursors[row]
		if c.begun && c.at != finished && len(p.Steps[c.at].Moves) > 0 {
			return row
		}
	}
	return none
}

// One of the bodies that a movement speaks of.
type landmark struct {
	id      word
	found   bool
	body    *Body // nil if only its place is known
	bearing Bearing
	ghost   Pose
}

// Finds the bodies of a movement, and steers by them. An evaluator has one.
type pilot struct {
	steering Steering
	first    landmark
	second   landmark
	faced    landmark
	obstacle Bearing
	facing   Direction
	random   Random
	sought   search
	nearby   bodyList
}

func (p *pilot) steer(e *evaluator) {
	a := e.agent
	row := a.modes.moving(e.program)
	if row == none {
		a.motion.end(a)
		return
	}
	tooth := e.program.Modes[row].Tooth
	movement := &e.program.Steps[a.modes.cursors[row].at].Moves[0]
	law := &movement.Law
	me := &e.me.pose
	ready := p.locateFirst(e, movement, tooth)
	ready = p.locate(e, &p.second, &movement.Other, tooth, a.motion.other, p.first.id) && ready
	p.locate(e, &p.faced, &movement.Faces, tooth, a.motion.faced, "")
	p.steering.Velocity = Point{X: 0, Y: 0, Z: 0}
	p.steering.Place = Point{X: 0, Y: 0, Z: 0}
	if ready {
		p.draw(e, law)
		p.steering.Steer(law, me, &p.first.bearing, &p.second.bearing)
		p.avoid(e, movement)
	}
	var faced *Bearing
	if p.faced.found {
		faced = &p.faced.bearing
	}
	a.Faces = p.steering.Face(&p.facing, law, me, faced)
	p.tell(a, &me.Box.Centre)
}

func (p *pilot) tell(a *Agent, here *Point) {
	a.motion.body = p.first.id
	a.motion.other = p.second.id
	a.motion.faced = p.faced.id
	a.motion.place = Point{X: here.X + p.steering.Place.X, Y: here.Y + p.steering.Place.Y, Z: here.Z + p.steering.Place.Z}
	a.Moves = true
	a.VelocityX = p.steering.Velocity.X + 0 // and not -0
	a.VelocityY = p.steering.Velocity.Y + 0
	a.VelocityZ = p.steering.Velocity.Z + 0
	a.Facing = 0
	if a.Faces {
		a.Facing = Degrees(p.facing.X, p.facing.Y)
	}
}

// An agent that goes to the nearest of a kind, and no longer knows of any, goes to where the last one was.
func (p *pilot) locateFirst(e *evaluator, movement *Movement, tooth int) bool {
	m := &e.agent.motion
	ready := p.locate(e, &p.first, &movement.Body, tooth, m.body, "")
	switch {
	case movement.Law.Verb != GoTo || movement.Body.Kind == "":
	case ready:
		m.goalKind = movement.Body.Kind
		m.goal = p.first.body.pose.Box.Centre
	case m.goalKind == movement.Body.Kind:
		p.recall(&p.first, &e.me.pose, &m.goal)
		return true
	}
	return ready
}

// Has a place stand for a body.
func (p *pilot) recall(mark *landmark, me *Pose, place *Point) {
	mark.ghost.Box.Centre = Point{X: place.X, Y: place.Y, Z: place.Z}
	mark.ghost.Box.Forward = me.Box.Forward
	mark.found = true
	p.steering.Sight(&mark.bearing, me, &mark.ghost, true)
}

// It is false if a body is wanted and the agent knows of none. Another than the one with the id "taken" is preferred.
func (p *pilot) locate(e *evaluator, mark *landmark, whom *Whom, tooth int, kept string, taken string) bool {
	mark.id = ""
	mark.body = nil
	mark.found = false
	switch {
	case whom.Named.From != "":
		e.aim.find(e, &whom.Named, tooth)
		mark.id = e.aim.identity()
		mark.body = e.aimedBody(tooth)
		if mark.body == nil && e.aim.place != nil {
			p.recall(mark, &e.me.pose, e.aim.place)
		}
	case whom.Kind != "":
		mark.body = p.nearest(e, whom, e.cast.ofKind(whom.Kind), kept, taken)
		if mark.body == nil && e.program.hasMind {
			mark.body = p.nearest(e, whom, e.cast.ofKind(whom.remembered), kept, taken)
		}
	default:
		return true
	}
	if mark.body != nil {
		mark.id = mark.body.id
		mark.found = true
		p.steering.Sight(&mark.bearing, &e.me.pose, &mark.body.pose, mark.body.kind == AreaKind || mark.body.remembered)
	}
	return mark.found
}

// The body of the evaluator's aim, or nil. A tooth mostly has that at hand, which spares looking it up.
func (e *evaluator) aimedBody(tooth int) *Body {
	if tooth != none {
		bound := e.agent.teeth[tooth].body
		if bound != nil && bound.id == e.aim.target {
			return bound
		}
	}
	return e.cast.byID[e.aim.target]
}

// Searches ever further, until the nearest that it has found lies within the search.
func (p *pilot) nearest(e *evaluator, whom *Whom, kind *group, kept string, taken string) *Body {
	var best *Body
	least := infinity()
	reach := firstSearch
	searched := false
	for !searched {
		p.sought.around(e.me, reach)
		found := kind.find(&p.sought, &p.nearby)
		for _, body := range found.bodies {
			if body != e.me && body.id != taken && whom.fits(body, e) {
				gap := e.gapTo(body)
				if body.id == kept {
					gap /= Loyalty
				}
				if best == nil || comesFirst(gap, body, least, best) {
					best = body
					least = gap
				}
			}
		}
		searched = float64(least*Loyalty) <= reach || len(found.bodies) == len(kind.all.bodies) || whom.Ahead && reach > longestLane
		reach *= 4
	}
	return best
}

func (w *Whom) fits(body *Body, e *evaluator) bool {
	return (w.State == "" || body.states.has(w.State)) && (!w.Ahead || e.ruler.isInLane(&body.pose, &e.me.pose))
}

// Tells whether an agent would run into a body if it went on. With no path to go by, its lane widens with the distance.
func (r *ruler) isInLane(body *Pose, me *Pose) bool {
	aside := r.aside(body, me, notANumber())
	lane := me.Box.Half.Y
	if len(me.Waypoints) == 0 {
		lane += r.path.along / 20
	}
	return r.path.along > 0 && aside <= lane && !me.ClearOf(body, longestLane)
}

// A wanderer makes for one random point after another. Each follows from the time alone, so there is nothing to save.
func (p *pilot) draw(e *evaluator, law *Law) {
	if law.Verb != Wander && law.Verb != Roam {
		return
	}
	seconds := roamingLeg
	if law.Verb == Wander {
		seconds = 1 + divide(law.Distance, law.Speed)
	}
	p.random.Begin(e.agent.seed, "wander", e.agent.id)
	leg := remainder(floor(e.now/1000000/seconds+e.agent.clock.stagger), 65536)
	// The square keeps successive legs from lying on a lattice, as they would with this generator.
	p.random.Begin(p.random.State+float64(leg*leg), "", e.agent.id)
	Turn(&p.facing, float64(360*p.random.Draw()))
	radius := sqrt(p.random.Draw())
	p.steering.Drawn = Direction{X: float64(p.facing.X * radius), Y: float64(p.facing.Y * radius)}
}

// Only the most pressing obstacle counts.
func (p *pilot) avoid(e *evaluator, movement *Movement) {
	if movement.Avoids == "" {
		return
	}
	law := &movement.Law
	var own *Bearing
	if p.first.found {
		own = &p.first.bearing
	}
	var worst *Body
	most := 0.0
	p.sought.around(e.me, law.Berth)
	for _, body := range e.cast.ofKind(movement.Avoids).find(&p.sought, &p.nearby).bodies {
		if body != e.me && !e.me.pose.ClearOf(&body.pose, law.Berth) {
			p.steering.Sight(&p.obstacle, &e.me.pose, &body.pose, false)
			pressure := p.steering.Pressure(law, &p.obstacle, own)
			if pressure > 0 && (worst == nil || comesFirst(-pressure, body, -most, worst)) {
				worst = body
				most = pressure
			}
		}
	}
	if worst != nil {
		p.steering.Sight(&p.obstacle, &e.me.pose, &worst.pose, false)
		p.steering.Avoid(&p.obstacle, most)
	}
}

// Sets the evaluator's aim to the first body of a movement.
func (p *pilot) aimAt(e *evaluator, movement *Movement, tooth int) {
	p.locateFirst(e, movement, tooth)
	e.aim.target = ""
	e.aim.place = nil
	if p.first.found {
		e.aim.place = &p.first.bearing.Pose.Box.Centre
	}
	if p.first.body != nil && !p.first.body.remembered {
		e.aim.target = p.first.id
	}
}

func (p *Program) prepareMovement(movement *Movement) {
	p.hasMovements = true
	law := &movement.Law
	p.usesPaths = p.usesPaths || law.Verb == FollowRoute
	sum := law.Speed + law.Distance + law.Headway + law.Closing + law.Lead + law.Berth
	p.demand(isFinite(sum+law.Ahead+law.Left+law.Up) && law.Speed >= 0 && law.Distance >= 0 && law.Berth >= 0)
	p.demand(law.Speed > 0 || law.Verb == Stand)
	p.demand(law.Bodies() < 1 || movement.Body.isSet())
	p.demand(law.Bodies() < 2 || movement.Other.isSet())
	p.prepareWhom(&movement.Body)
	p.prepareWhom(&movement.Other)
	p.prepareWhom(&movement.Faces)
}

func (w *Whom) isSet() bool { return w.Kind != "" || w.Named.From != "" }

func (p *Program) prepareWhom(whom *Whom) {
	p.prepareReference(&whom.Named)
	whom.remembered = LastSeen
	whom.remembered += whom.Kind
}

// Bodies tells how many the verb speaks of.
func (law *Law) Bodies() int {
	switch law.Verb {
	case Stand, Roam, FollowRoute:
		return 0
	case StayBetween, StayHalfway, StayBehind, LevelAlong:
		return 2
	}
	return 1
}
