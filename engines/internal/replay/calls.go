package replay

import "understudy/runtime"

// Makes each call of a game that is due.
func (p *player) call(when float64) {
	for p.called+1 < len(p.calls.list) && floor(float64(parseNumber(p.calls.list[p.called])*1000000)+0.5) <= when {
		text := p.calls.list[p.called+1]
		p.called += 2
		switch {
		case text == "reset":
			p.agent.Reset()
		case text == "freeze" || text == "thaw":
			p.agent.Freeze(text == "freeze")
		case text == "skip" || text == "step":
			p.skips = text == "skip"
		case begins(text, "rate="):
			p.agent.SetRate(parseNumber(after(text, "rate=")))
		case begins(text, "load="):
			p.load(runtime.NewProgram(readText(after(text, "load="))))
		default:
			p.restoreInto(runtime.NewProgram(readText(after(text, "restore="))))
		}
	}
}

func (p *player) load(next *runtime.Program) {
	if p.agent.Load(next) {
		p.program = next
	} else {
		printLine("  refused," + quoted(next.Problem))
	}
}

// Goes on with a new scene and a new agent, from the saved state of the old ones.
func (p *player) restoreInto(program *runtime.Program) {
	p.scene.Save(p.saved)
	p.scene = runtime.NewScene()
	restored := p.scene.Restore(p.saved)
	p.agent.Save(p.saved)
	p.program = program
	p.agent = runtime.NewAgent(program, p.take.trainee, p.seed+1)
	if !restored || !p.agent.Restore(p.saved) {
		p.take.problem = "The saved state was refused."
	}
}
