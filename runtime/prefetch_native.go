package runtime

// A crowd is larger than the processor's caches, and one agent's step waits for a dozen reads, each after the last.
// Go has no instruction to prefetch. But a short loop that only reads the same of several agents waits for all of them at once.
// Each function here returns a sum that means nothing, so that the reads are not compiled away.

// Prefetch reads what the agent's next step will.
func (a *Agent) Prefetch() int {
	sum := len(a.Problem) + len(a.id) + len(a.net.fired)
	if marked := a.net.marked; len(marked) > 0 && marked[0] {
		sum++
	}
	if len(a.wakes) > 0 {
		sum += int(a.wakes[0]) + len(a.neighbours)
	}
	if len(a.neighbours) > 0 && len(a.neighbours[0].kept.bodies) > 0 && a.neighbours[0].kept.bodies[0] == nil {
		sum++
	}
	if a.body != nil {
		sum += len(a.body.id) + a.body.pose.Prefetch()
	}
	for i := range a.teeth {
		if a.net.marked[a.program.Teeth[i].Engaged] {
			sum += a.teeth[i].tried
		}
	}
	if !a.modes.rested && len(a.modes.active) > 0 && len(a.modes.running) > 0 {
		row, act := a.modes.active[0], a.modes.running[0]
		sum += a.modes.cursors[row].at + len(a.modes.cursors[row].done) + act.Run + len(act.Action) + act.values.count
		if tooth := a.program.Modes[row].Tooth; tooth != none {
			sum += len(a.teeth[tooth].id) + a.teeth[tooth].noted.count
		}
	}
	return sum
}

// Prefetch reads the pose and its first waypoint.
func (p *Pose) Prefetch() int {
	if len(p.Waypoints) == 0 {
		return 0
	}
	return int(p.Box.Centre.X + p.Waypoints[0].X + p.Waypoints[len(p.Waypoints)-1].Z)
}

// Prefetch reads what reposing the body will.
func (b *Body) Prefetch() int {
	return b.pose.Prefetch() + b.sector + b.eventCount
}

// Prefetch reads what following a body will.
func (t *Trail) Prefetch() int {
	return int(t.sample(0).Time + t.sample(1).Time + t.sample(t.count).Time)
}
