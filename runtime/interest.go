package runtime

// An engine whose bodies are costly to read may list only those that matter, and step only the agents that have work.
// Agents decide just as if it had listed and stepped all in every frame, so long as it keeps to these rules:
//
//   - It steps an agent once that is due, when the game has told it something, and when a body spawns. It also steps one that hears an
//     event of the frame, or else has it overhear that. One whose program claims bodies is stepped in every frame.
//   - In such a frame it lists the agent's own body, the senders of the events, the bodies within the agent's reach, those that the agent
//     has named, and those that a variable or an event of any of these names.
//   - It lists all the bodies for an agent that has just been restored, or has missed a step that it should have had.
//   - In every frame it lists the bodies that a program paces, and those that it can reach and that have no heading.

const everyKind = ""

// What a program can tell apart.
type interest struct {
	ranges     []kindRange
	ids        words // that it names itself
	names      bool  // it finds a body by its id
	inspects   bool  // it asks more of another body than where and how large it is
	hasDoings  bool
	hasStates  bool
	hasLanes   bool
	listens    bool
	steers     bool // by some body
	pacesSelf  bool
	pacesOther bool
}

// The bodies of a kind within a gap of the agent.
type kindRange struct {
	kind    word
	gap     *Term // a fixed number; nil for any gap
	senders bool  // only those that emit an event count
}

func (in *interest) begin(p *Program) {
	for i := range len(p.Terms) {
		in.noteTerm(p, &p.Terms[i])
	}
	for i := range len(p.Trackers) {
		in.addRange(p.Trackers[i], nil)
	}
	for i := range len(p.Teeth) {
		in.inspects = in.inspects || p.Teeth[i].Ranking != "" || len(p.Teeth[i].Notes) > 0
	}
	for i := range len(p.Steps) {
		step := &p.Steps[i]
		in.noteReference(&step.At)
		for j := range len(step.Moves) {
			in.noteMovement(&step.Moves[j])
		}
	}
	if p.hasMind && p.Senses == none {
		in.addRange(everyKind, nil)
	}
	in.inspects = in.inspects || len(p.Beliefs) > 0
	// A mind works out velocities itself, but for those in its letters.
	in.pacesOther = in.pacesOther && (!p.hasMind || in.listens) || in.steers && !p.hasMind
	in.pacesSelf = in.pacesSelf && !p.hasMind
}

func (in *interest) addRange(kind string, gap *Term) {
	in.ranges = append(in.ranges, kindRange{})
	in.ranges[len(in.ranges)-1].kind = kind
	in.ranges[len(in.ranges)-1].gap = gap
}

func (in *interest) noteTerm(p *Program, t *Term) {
	in.listens = in.listens || t.listens
	for _, part := range t.parts {
		// Any but a comparison or a sum may take a variable for the body that it names.
		isValue := t.code >= opBelow && t.code <= opDifferent || t.code >= opAbs
		in.names = in.names || !isValue && (part.code == opVariable || part.code == opWorld)
	}
	switch t.code {
	case opSome:
		var gap *Term
		if len(t.parts) > 1 && t.second.index == measureGap && t.second.first.code == opMe && p.isSettled(t.second.second) {
			gap = t.second.second
		}
		in.addRange(t.Text, gap)
		in.ranges[len(in.ranges)-1].senders = t.needsEvent(t.first)
	case opID:
		in.names = true
		in.ids.addOnce(t.Text)
	case opState, opDoing, opVariable:
		in.hasStates = in.hasStates || t.code == opState
		in.hasDoings = in.hasDoings || t.code == opDoing
		in.inspects = in.inspects || t.first.code != opMe
	case opMeasure:
		in.noteMeasure(t)
	}
}

// Tells whether a condition holds only of a quantifier's body that emits.
func (t *Term) needsEvent(condition *Term) bool {
	needs := condition.code == opEmitting && t.binds(condition.first)
	for _, part := range condition.parts {
		needs = needs || condition.code == opAnd && t.needsEvent(part)
	}
	return needs
}

func (in *interest) noteMeasure(t *Term) {
	paces := t.index >= measureClosing && t.index <= measureDrift || t.index >= measureCrossing && t.index <= measureRise
	for _, body := range t.parts {
		if body.code == opMe {
			in.pacesSelf = in.pacesSelf || paces
		} else {
			in.inspects = in.inspects || needsPaths(t.index)
			in.pacesOther = in.pacesOther || paces
		}
	}
}

// Tells whether a number is known before the agent's body is, which may set its parameters.
func (p *Program) isSettled(t *Term) bool {
	settled := t.isFixed() && (t.Op != "threshold" || !p.Thresholds[t.Row].Parameter)
	for _, part := range t.parts {
		settled = settled && p.isSettled(part)
	}
	return settled
}

func (in *interest) noteReference(reference *Reference) {
	in.names = in.names || reference.From != "" && reference.From != FromIt && reference.From != FromThere
	switch {
	case reference.From == FromLiteral && reference.Text != "":
		in.ids.addOnce(reference.Text)
	case reference.From == FromLiteral:
		in.ids.addOnce(numberText(reference.Number + 0))
	case reference.From == FromThreshold:
		in.addRange(everyKind, nil)
	}
}

func (in *interest) noteMovement(movement *Movement) {
	in.pacesSelf = in.pacesSelf || movement.Law.Verb == Circle
	in.noteWhom(&movement.Body)
	in.noteWhom(&movement.Other)
	in.noteWhom(&movement.Faces)
	if movement.Avoids != "" {
		in.addRange(movement.Avoids, nil)
	}
}

func (in *interest) noteWhom(whom *Whom) {
	in.noteReference(&whom.Named)
	if whom.Kind != "" {
		in.addRange(whom.Kind, nil)
	}
	in.steers = in.steers || whom.isSet()
	in.hasLanes = in.hasLanes || whom.Ahead
	in.hasStates = in.hasStates || whom.State != ""
	in.inspects = in.inspects || whom.State != ""
}

// Tests tells whether it can use a variable of that name.
func (p *Program) Tests(variable string) bool {
	name := p.meant(variable)
	for i := range len(p.Thresholds) {
		if p.Thresholds[i].Parameter && p.Thresholds[i].Name == name {
			return true
		}
	}
	return p.mentions(name) || p.listens.has(name)
}

// TestsStates tells whether it asks what state any body is in.
func (p *Program) TestsStates() bool { return p.interest.hasStates }

// TestsActions tells whether it asks what any body is doing.
func (p *Program) TestsActions() bool { return p.interest.hasDoings }

// TestsPaths tells whether it uses the path of any body.
func (p *Program) TestsPaths() bool { return p.usesPaths || p.interest.hasLanes }

// Inspects tells whether it asks more of another body than its kind, its place, its size and its heading.
func (p *Program) Inspects() bool { return p.interest.inspects }

// Claims reports whether the program has a tooth that claims its target. Such agents of one scene must step one after another.
func (p *Program) Claims() bool { return p.hasClaims }

// Hears tells whether an event of that name can matter to it. With senses any does, as it gives its sender away.
func (p *Program) Hears(event string) bool { return p.Senses != none || p.listens.has(p.meant(event)) }

// Sees tells whether it can tell bodies of a kind apart, other than by their ids.
func (p *Program) Sees(kind string) bool {
	for i := range len(p.interest.ranges) {
		if p.interest.ranges[i].kind == everyKind || p.interest.ranges[i].kind == p.meant(kind) {
			return true
		}
	}
	return p.Senses != none
}

// Follows tells whether it may come to ask about another body of a kind, so that one without a heading must be listed in every frame.
func (p *Program) Follows(kind string) bool { return p.interest.names || p.Sees(kind) }

// Paces tells whether it needs the velocities of the other bodies of a kind, which only listing them in every frame gives.
func (p *Program) Paces(kind string) bool { return p.interest.pacesOther && p.Follows(kind) }

// PacesItself tells the same of an agent's own body.
func (p *Program) PacesItself() bool { return p.interest.pacesSelf }

// Due is a time of its scene, in microseconds, before which it will not decide unless it is told something or hears an event.
func (a *Agent) Due() float64 {
	c := &a.clock
	if c.frozen {
		return infinity()
	}
	if c.period == 0 || c.woken || c.thawing || !c.started || a.Problem != "" || a.inbox.letters.firstFor(none) != none {
		return 0
	}
	return floor(float64((floor(c.now/c.period+c.stagger)+1-c.stagger)*c.period)) + c.paused - 1
}

// Reach is the gap beyond which a body of a kind makes no difference to its next decision, unless that is named or emits an event.
// It is negative if none does.
func (a *Agent) Reach(kind string) float64 {
	p := a.program
	a.exchange()
	if p.Senses != none && kind == AreaKind {
		return infinity()
	}
	if p.Senses != none {
		return larger(0, larger(a.tuning.defaults[p.Senses], a.tuning.defaults[p.Senses+senseTouch]))
	}
	if a.tuning.stale {
		a.tuning.calculate(p)
		a.among = nil
	}
	meant := p.meant(kind)
	reach := -1.0
	for i := range len(p.interest.ranges) {
		each := &p.interest.ranges[i]
		if !each.senders && (each.kind == everyKind || each.kind == meant) {
			if each.gap == nil || !isFinite(a.tuning.number(each.gap)) {
				return infinity()
			}
			reach = larger(reach, a.tuning.number(each.gap))
		}
	}
	return reach
}

// Earshot is the gap beyond which it does not hear an event that is for all.
func (a *Agent) Earshot() float64 {
	if a.program.Senses == none {
		return infinity()
	}
	a.exchange()
	return a.tuning.defaults[a.program.Senses+senseHearing]
}

// Overhear stands for a step in which it is not due, and all the events of the frame are out of earshot.
func (a *Agent) Overhear(scene *Scene) {
	scene.complete()
	if a.scene == scene {
		a.inbox.heard = scene.post.count
	}
}

// ListNamed lists the ids that it may look up in its next decision, however far away their bodies are. It returns how many there are.
func (a *Agent) ListNamed() int {
	a.named.empty()
	if a.program.hasMind {
		return 0
	}
	a.named.take(&a.program.interest.ids)
	for i := range len(a.teeth) {
		if a.net.marked[a.program.Teeth[i].Engaged] && a.teeth[i].id != "" {
			a.named.addOnce(a.teeth[i].id)
			a.nameAll(&a.teeth[i].noted)
		}
	}
	for _, waiting := range a.inbox.letters.items {
		a.named.addOnce(waiting.body.id)
		a.nameAll(&waiting.body.variables)
		a.nameOne(&waiting.body.events[0].carried)
	}
	return len(a.named.items)
}

// NamedAt gives one of those ids, from 0 on.
func (a *Agent) NamedAt(index int) string {
	if index < 0 || index >= len(a.named.items) {
		return ""
	}
	return a.named.items[index]
}

func (a *Agent) nameAll(held *variables) {
	for i := range held.count {
		a.nameOne(&held.items[i].held)
	}
}

func (a *Agent) nameOne(held *value) {
	if held.has && held.text != "" {
		a.named.addOnce(held.text)
	} else if held.has {
		a.named.addOnce(numberText(held.number + 0))
	}
}
