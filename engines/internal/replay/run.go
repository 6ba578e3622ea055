package replay

import "understudy/runtime"

type player struct {
	take    *take
	program *runtime.Program
	calls   *pieces // the seconds and then the text of each call that a game is to make
	called  int     // how many of those pieces are done with
	skips   bool    // the agent is not stepped
	stepped int     // frames running in which it has been
	seed    float64
	scene   *runtime.Scene
	agent   *runtime.Agent
	saved   *runtime.Saved
	phase   string // as the take last set it

	hidden []*row // of this frame: those that are hidden from someone
}

// Run prints what the behaviour does in each frame of the take. It returns what went wrong, if anything.
func Run(program *runtime.Program) string {
	p := new(player)
	p.program = program
	if setting("UNDERSTUDY_PROGRAM") != "" {
		p.program = runtime.NewProgram(readText(setting("UNDERSTUDY_PROGRAM")))
	}
	if p.program.Problem != "" {
		return p.program.Problem
	}
	p.calls = words(setting("UNDERSTUDY_CALLS"), "\n")
	p.take = new(take)
	p.phase = ""
	p.take.read(setting("UNDERSTUDY_TAKE"))
	if p.take.problem == "" {
		p.take.findTrainee(setting("UNDERSTUDY_AGENT"))
	}
	if setting("UNDERSTUDY_SEED") != "" {
		p.take.seed = setting("UNDERSTUDY_SEED")
	}
	if !isNumber(p.take.seed) {
		return "The seed must be a whole number."
	}
	p.seed = parseNumber(p.take.seed)
	p.scene = runtime.NewScene()
	p.agent = runtime.NewAgent(p.program, p.take.trainee, p.seed)
	p.saved = runtime.NewSaved()
	if p.take.problem == "" && setting("UNDERSTUDY_ALL") != "" {
		p.playAll()
		return p.take.problem
	}
	next := 0
	for next < len(p.take.rows) && p.take.problem == "" {
		next = p.play(next)
	}
	return p.take.problem
}

// Lists the frame that begins at a row, and returns the row after it.
func (p *player) list(next int) int {
	t := p.take
	when := t.rows[next].when
	p.scene.Begin(when / 1000000)
	p.scene.Blocked = p.blocked
	p.hidden = p.hidden[:0]
	for next < len(t.rows) && t.rows[next].when == when {
		t.list(t.rows[next], p.scene)
		if t.cellIn(t.rows[next], "hidden_from") != "" {
			p.hidden = append(p.hidden, t.rows[next])
		}
		if t.text(t.rows[next], "id") == t.trainee {
			p.report(t.rows[next])
		}
		next++
	}
	return next
}

// Plays that frame.
func (p *player) play(next int) int {
	t := p.take
	when := t.rows[next].when
	first := next
	p.call(when)
	if p.skips {
		p.stepped = 0
		return p.list(next)
	}
	if p.stepped%7 == 6 && setting("UNDERSTUDY_RELOAD") != "" {
		p.restoreInto(p.program)
	}
	p.stepped++
	next = p.list(next)
	if !p.agent.Step(p.scene) {
		t.problem = t.path + ": at " + secondsText(when) + " s: " + p.agent.Problem
	}
	if t.problem == "" {
		printLine(secondsText(when) + "," + quoted(p.agent.Action()) + motionCells(p.agent))
	}
	if setting("UNDERSTUDY_ACTS") != "" {
		for _, ended := range p.agent.Cancelled {
			p.tell("cancel", ended)
		}
		for _, act := range p.agent.Acts {
			if act.Begins {
				p.tell("begin", act)
			} else {
				p.tell("continue", act)
			}
		}
		tellMotion(p.agent)
	}
	if setting("UNDERSTUDY_MIND") != "" && t.problem == "" && p.agent.Senses(t.trainee) {
		for i := first; i < next; i++ {
			p.tellKnown(t.text(t.rows[i], "id"))
		}
	}
	return next
}

// Passes on what the game told the trainee.
func (p *player) report(r *row) {
	t := p.take
	if t.cellIn(r, "arrived_as") == "spawned" {
		p.phase = ""
	}
	if t.text(r, "phase") != p.phase && t.cellIn(r, "controls") != "behaviour" {
		p.phase = t.text(r, "phase")
		p.agent.Enter(p.phase)
	}
	for _, action := range words(t.text(r, "done"), "+").list {
		p.agent.Done(action)
	}
	for _, action := range words(t.text(r, "failed"), "+").list {
		p.agent.Failed(action)
	}
}

func (p *player) tell(status string, act *runtime.Act) {
	line := "  " + status + "," + quoted(act.Action) + "," + quoted(act.Channel) + "," + wholeText(float64(act.Run)) + "," + quoted(act.Tooth)
	line = line + "," + quoted(p.agent.Phase) + "," + quoted(act.Target)
	if act.HasPlace {
		line = line + ",at " + rounded(act.X) + " " + rounded(act.Y) + " " + rounded(act.Z)
	}
	if act.Unseen != "" {
		line = line + "," + quoted("unseen "+act.Unseen)
	}
	for i := range act.TargetCount() {
		line = line + "," + quoted("for "+act.TargetAt(i))
	}
	for i := range act.ValueCount() {
		name := act.ValueName(i)
		if act.Word(name) != "" {
			line = line + "," + quoted(name+" "+act.Word(name))
		} else {
			line = line + "," + quoted(name+" "+rounded(act.Number(name, 0)))
		}
	}
	printLine(line)
}

// To six decimals.
func rounded(x float64) string { return secondsText(floor(x*1000000 + 0.5)) }
