package runtime

// How many of those from earlier frames a scene keeps at least, for agents that were not stepped then.
const mostSpawns = 256

// Teleport says that it has been put where it is, and has not travelled there. A leap that no motion explains is taken so anyway.
func (b *Body) Teleport() { b.teleported = true }

// Spawn says that it is a new body, though another has had its id. Agents forget the old one, and its own agent begins a new life.
func (b *Body) Spawn() {
	b.teleported = true
	b.spawned = true
}

// The news that a body is new under an old id.
type spawn struct {
	id      word
	frame   int
	letters float64 // that had been posted by then
}

// They are kept apart from the letters, so that neither a flood of events nor a wave of enemies hides one.
type spawns struct {
	items  []spawn
	latest int // the frame of the last
}

func (s *spawns) add(body *Body, letters float64) {
	if len(s.items) >= 2*mostSpawns && s.items[mostSpawns].frame != body.frame {
		for i := mostSpawns; i < len(s.items); i++ {
			s.items[i-mostSpawns].put(s.items[i].id, s.items[i].frame, s.items[i].letters)
		}
		s.items = s.items[:len(s.items)-mostSpawns]
	}
	s.items = append(s.items, spawn{})
	s.items[len(s.items)-1].put(body.id, body.frame, letters)
	s.latest = body.frame
}

func (s *spawn) put(id string, frame int, letters float64) {
	s.id = id
	s.frame = frame
	s.letters = letters
}

// Takes in the spawns since the agent last did.
func (b *inbox) fetchSpawns(e *evaluator) {
	from := &e.scene.post.spawns
	first := len(from.items)
	for first > 0 && from.items[first-1].frame > b.frame {
		first--
	}
	for i := first; i < len(from.items); i++ {
		if from.items[i].id == e.agent.id {
			e.agent.respawn()
			b.heard = from.items[i].letters
		} else {
			e.forget(from.items[i].id)
		}
	}
	b.frame = from.latest
}

// Begins a new life, unless one has only just begun. A phase that the game has just set is meant for the new one.
func (a *Agent) respawn() {
	if !a.clock.started {
		return
	}
	entered := a.clock.entered
	a.showPhase()
	a.scratch = a.Phase
	a.Reset()
	if entered {
		a.Enter(a.scratch)
	}
}

// Forgets another body, because a new one has its id.
func (e *evaluator) forget(id string) {
	a := e.agent
	a.clock.woken = true
	for i := range len(a.teeth) {
		a.teeth[i].forget(id)
	}
	for i := range len(a.memory.trackers) {
		for _, past := range a.memory.trackers[i].histories {
			if past.id == id {
				past.id = ""
			}
		}
	}
	if e.program.hasMind {
		a.mind.drop(id)
	}
}

func (f *focus) forget(id string) {
	f.replaced = f.replaced || f.id == id
	f.queue.remove(id)
	f.served.remove(id)
	f.all.remove(id)
}
