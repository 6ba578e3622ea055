package runtime

const mostConditions = 1000000

// Prepare checks every row, so that no program can lead an agent outside a list, and works out what follows from the tables.
// If the program cannot be run, its problem says why.
func (p *Program) Prepare() {
	if p.prepared || p.Problem != "" {
		return
	}
	p.prepared = true
	p.demand(p.Format == ProgramFormat && p.Version == ProgramVersion && p.Conditions >= 0)
	if p.Conditions > mostConditions {
		p.Problem = tooLarge
	}
	p.prepareThresholds()
	p.prepareCells()
	for i := range len(p.Terms) {
		if p.Problem == "" {
			p.prepareTerm(i)
		}
	}
	p.prepareNet()
	p.prepareTeeth()
	p.prepareModes()
	p.prepareMind()
	if p.Problem == "" {
		p.defaults.begin(p)
		p.interest.begin(p)
	}
}

func (p *Program) demand(sound bool) {
	if !sound && p.Problem == "" {
		p.Problem = damaged
	}
}

// Demands a row of a table that has so many.
func (p *Program) row(index int, count int) { p.demand(index >= 0 && index < count) }

func (p *Program) rowOrNone(index int, count int) { p.demand(index >= none && index < count) }

func (p *Program) prepareThresholds() {
	p.demand(p.Senses == none || p.Senses >= 0 && p.Senses+senseCount <= len(p.Thresholds))
	for i := range len(p.Thresholds) {
		if p.Thresholds[i].Parameter {
			p.parameters = append(p.parameters, i)
		}
	}
}

func (p *Program) prepareCells() {
	p.trackerShapes = fresh(p.trackerShapes, len(p.Trackers))
	p.trackerCells = fresh(p.trackerCells, len(p.Trackers))
	for i := range len(p.Cells) {
		cell := &p.Cells[i]
		p.rowOrNone(cell.Tracker, len(p.Trackers))
		p.row(cell.Hold, len(p.Terms))
		p.row(cell.Start, len(p.Terms))
		p.row(cell.Least, len(p.Terms))
		p.row(cell.Most, len(p.Terms))
		if p.Problem != "" {
			return
		}
		if cell.Tracker == none {
			cell.slot = p.ownCells
			p.ownCells++
		} else {
			cell.slot = p.trackerCells[cell.Tracker]
			p.trackerCells[cell.Tracker]++
			p.trackerShapes[cell.Tracker] = remainder(float64(p.trackerShapes[cell.Tracker]*multiplier)+cell.Shape, modulus)
			if cell.slot == p.mostCells {
				p.mostCells++
			}
		}
	}
	p.demand(len(p.Trackers) <= len(p.Cells))
	p.slotCount = 1
}

func (p *Program) prepareNet() {
	p.rowOrNone(p.NewTick, p.Conditions)
	p.demand(p.Rate >= 0)
	for _, condition := range p.Marked {
		p.row(condition, p.Conditions)
	}
	for i := range len(p.Events) {
		p.prepareEvent(&p.Events[i])
	}
	for i := range len(p.Phases) {
		p.row(p.Phases[i].Condition, p.Conditions)
	}
	for i := range len(p.Timers) {
		p.row(p.Timers[i].Condition, p.Conditions)
	}
	for i := range len(p.Activities) {
		activity := &p.Activities[i]
		p.row(activity.Inside, p.Conditions)
		p.row(activity.Outside, p.Conditions)
		p.rowOrNone(activity.Suspended, p.Conditions)
		p.rowOrNone(activity.Proceeding, p.Conditions)
		for _, condition := range activity.Engaged {
			p.row(condition, p.Conditions)
		}
	}
}

func (p *Program) prepareEvent(event *Event) {
	for _, condition := range event.Needs {
		p.row(condition, p.Conditions)
	}
	for _, condition := range event.Clears {
		p.row(condition, p.Conditions)
	}
	for _, condition := range event.Sets {
		p.row(condition, p.Conditions)
	}
	for i := range len(event.Effects) {
		effect := &event.Effects[i]
		switch effect.Do {
		case StartTimer:
			p.row(effect.Row, len(p.Timers))
		case RestartMode, CompleteMode:
			p.row(effect.Row, len(p.Modes))
		case BindTooth:
			p.row(effect.Row, len(p.Teeth))
		default:
			p.demand(false)
		}
	}
}

func (p *Program) prepareTeeth() {
	for i := range len(p.Sensors) {
		p.prepareSensor(&p.Sensors[i], 0)
	}
	for i := range len(p.Teeth) {
		tooth := &p.Teeth[i]
		p.row(tooth.Engaged, p.Conditions)
		p.prepareSensor(&tooth.When, 0)
		p.prepareSensor(&tooth.Hold, none)
		p.rowOrNone(tooth.Lingers, len(p.Terms))
		p.demand(tooth.Lingers == none || tooth.When.Absent != none)
		p.demand(tooth.Hold.Term != none || !tooth.Hold.SameBody)
		for j := range len(tooth.Detects) {
			p.prepareSensor(&tooth.Detects[j], 0)
		}
		p.prepareSubnet(tooth)
		if p.Problem == "" {
			p.Terms[tooth.When.Term].addEvents(&tooth.listens)
			p.hasClaims = p.hasClaims || tooth.Unclaimed
			p.hasCalls = p.hasCalls || tooth.answersEach()
			tooth.isPlain = tooth.When.Absent != none && tooth.Hold.Term == none && len(tooth.Detects) == 0 &&
				!tooth.First && !tooth.OnceEach
			tooth.isSimple = p.Terms[tooth.When.Term].code == opSome && tooth.When.Present != none && tooth.Rebinds &&
				!tooth.All && !tooth.Unclaimed
			tooth.findNeeds(&p.Terms[tooth.When.Term])
		}
	}
}

func (p *Program) prepareSubnet(tooth *Tooth) {
	p.rowOrNone(tooth.Within, len(p.Activities))
	p.rowOrNone(tooth.Stalled, p.Conditions)
	p.rowOrNone(tooth.Turn, p.Conditions)
	for _, condition := range tooth.In {
		p.row(condition, p.Conditions)
	}
	for _, condition := range tooth.Own {
		p.row(condition, p.Conditions)
	}
	for _, timer := range tooth.Timers {
		p.row(timer, len(p.Timers))
	}
	for i := range len(tooth.Notes) {
		p.listens.addOnce(tooth.Notes[i])
	}
}

func (p *Program) prepareSensor(sensor *Sensor, leastTerm int) {
	p.demand(sensor.Term >= leastTerm && sensor.Term < len(p.Terms))
	p.rowOrNone(sensor.Present, p.Conditions)
	p.rowOrNone(sensor.Absent, p.Conditions)
	for _, conclusion := range sensor.Concludes {
		p.row(conclusion, len(p.Conclusions))
	}
}

func (p *Program) prepareModes() {
	for i := range len(p.Modes) {
		mode := &p.Modes[i]
		p.rowOrNone(mode.Tooth, len(p.Teeth))
		p.row(mode.First, len(p.Steps))
		p.rowOrNone(mode.Finishes, p.Conditions)
		for _, condition := range mode.Conditions {
			p.row(condition, p.Conditions)
		}
		if p.Problem == "" {
			first := &p.Steps[mode.First]
			mode.isSequence = first.Fork || len(first.Ways) > 0 && first.Ways[0].To != finished
		}
	}
	p.mostParts = 1
	for i := range len(p.Steps) {
		p.prepareStep(&p.Steps[i])
	}
}

func (p *Program) prepareStep(step *Step) {
	p.demand(!step.Fork || len(step.Ways) > 0)
	p.demand(len(step.Actions) <= mostParts)
	for i := range len(step.Ways) {
		p.rowOrNone(step.Ways[i].To, len(p.Steps))
	}
	p.rowOrNone(step.Until, len(p.Terms))
	p.hasGoals = p.hasGoals || step.Until != none
	p.rowOrNone(step.Failure, len(p.Steps))
	p.rowOrNone(step.LastsFor, len(p.Thresholds))
	p.rowOrNone(step.Activity, len(p.Activities))
	p.rowOrNone(step.Conclusion, len(p.Conclusions))
	for _, conclusion := range step.Remaining {
		p.row(conclusion, len(p.Conclusions))
	}
	p.prepareReference(&step.At)
	for i := range len(step.Moves) {
		p.prepareMovement(&step.Moves[i])
	}
	for i := range len(step.With) {
		p.prepareReference(&step.With[i].Value)
	}
	step.waits = step.Activity != none
	for i := range len(step.Actions) {
		step.waits = step.waits || step.Actions[i].External
	}
	step.isConstant = !step.waits && len(step.Ways) == 0 && len(step.With) == 0 && step.At.From == "" && step.Conclusion == none
	if len(step.Actions) > p.mostParts {
		p.mostParts = len(step.Actions)
	}
	p.hasRandom = p.hasRandom || step.Random > 0
}

func (p *Program) prepareReference(reference *Reference) {
	switch reference.From {
	case FromThreshold:
		p.row(reference.Row, len(p.Thresholds))
	case "", FromLiteral, FromMine, FromIts, FromIt, FromThere:
	default:
		p.demand(false)
	}
}

func (p *Program) prepareMind() {
	p.hasMind = p.Senses != none || len(p.Beliefs) > 0
	p.demand(len(p.Saving.Variables) >= len(p.Beliefs) && (p.hasMind || len(p.Rules) == 0))
	for i := range len(p.Beliefs) {
		p.listens.addOnce(p.Beliefs[i].Name)
		p.hasFading = p.hasFading || p.Beliefs[i].Fades > 0
	}
	for i := range len(p.Conclusions) {
		p.row(p.Conclusions[i].Belief, len(p.Beliefs))
		p.prepareReference(&p.Conclusions[i].Value)
	}
	for i := range len(p.Rules) {
		rule := &p.Rules[i]
		p.row(rule.When, len(p.Terms))
		p.rowOrNone(rule.Member, len(p.Terms))
		p.rowOrNone(rule.Activity, len(p.Activities))
		for _, conclusion := range rule.Concludes {
			p.row(conclusion, len(p.Conclusions))
			rule.counts = rule.counts || p.Problem == "" && p.Conclusions[conclusion].Adds != 0
		}
		for _, belief := range rule.Beliefs {
			p.row(belief, len(p.Beliefs))
		}
		if p.Problem == "" {
			p.Terms[rule.When].addEvents(&rule.listens)
		}
	}
}
