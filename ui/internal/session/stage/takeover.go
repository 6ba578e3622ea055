package stage

// Playing never teaches by itself. The designer asks for the watched agent's controls, and the scene then waits for their first move,
// so that the time in which they find the keys is not learned as a pause.

// CanTakeOver reports whether the watched agent plays, so that the designer could correct it from this moment on.
func (in *Input) CanTakeOver() bool {
	r := in.stage.run
	return r.Activity == Playing && !r.Done() && !r.Offered && !in.stage.directing && r.Countdown <= 0 &&
		r.Frame().Body(r.Agent) != nil && r.World.Scene().Role(r.Agent).Ghost == nil
}

// TakeOver offers the designer the controls of the watched agent. A fight ends, and the ghost goes on with it.
// The correction begins with their first key, or with Resume.
func (in *Input) TakeOver() {
	if !in.CanTakeOver() {
		return
	}
	r := in.stage.run
	if r.seat != nil {
		r.leaveSeat()
		in.ReleaseKeys() // they were meant for the player
	}
	in.stage.Pause()
	r.Offered = true
	in.stage.status.Tell("")
	for key := range in.hand.Held {
		if in.actsOrMoves(key) {
			in.acceptControls()
		}
	}
}

func (in *Input) actsOrMoves(key string) bool {
	scheme := in.stage.scheme()
	return in.isButton(key) || scheme != nil && scheme.Moves(key)
}

// acceptControls is for each move of the designer's. It does nothing unless they have asked to correct the agent.
func (in *Input) acceptControls() {
	r := in.stage.run
	if r.Activity != Playing || r.Done() || !r.Offered && !r.Taping {
		return
	}
	r.Activity, r.Offered, r.foreseen, r.foretold = Driving, false, conduct{}, nil
	in.stage.hooks.TookOver()
	in.TakeControls(r.Decision(r.Agent).Action())
	in.keepMoving()
}

// Resumed accepts the controls with no key, as the designer must if the agent is to stand still.
func (in *Input) Resumed() {
	if r := in.stage.run; r.Offered {
		in.acceptControls()
		r.pilot.begun = r.pilot.teaches
	}
}

// Release returns the controls to the behaviour. A correction goes on until Stop, and may have more stretches.
func (in *Input) Release() {
	r := in.stage.run
	if r.Activity == Driving {
		r.World.Release(r.Agent)
		r.Activity, r.keys = Playing, nil
	}
	r.Offered = false
	in.stage.status.Touch()
}
