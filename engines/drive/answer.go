package drive

import "understudy/condnet"

type answer struct {
	Action   string            `json:"action"`
	Tooth    string            `json:"tooth,omitempty"`
	Targets  map[string]string `json:"targets,omitempty"`
	Velocity []float64         `json:"velocity,omitempty"`
	Facing   *float64          `json:"facing,omitempty"`
	Movement string            `json:"movement,omitempty"`
	Phase    string            `json:"phase,omitempty"`
	Acts     []act             `json:"acts,omitempty"`
	Warnings []string          `json:"warnings,omitempty"`
}

type act struct {
	Action   string         `json:"action"`
	Status   string         `json:"status"`
	ID       int            `json:"id"`
	Channel  string         `json:"channel"`
	External bool           `json:"external,omitempty"`
	Target   string         `json:"target,omitempty"`
	Targets  []string       `json:"targets,omitempty"`
	Unseen   string         `json:"unseen,omitempty"`
	Place    []float64      `json:"place,omitempty"`
	With     map[string]any `json:"with,omitempty"`
}

func answerOf(decision condnet.Decision, tooth string) *answer {
	reply := &answer{Action: decision.Action(), Tooth: tooth, Phase: decision.Phase, Targets: map[string]string{}}
	for _, cancelled := range decision.Cancelled {
		reply.Acts = append(reply.Acts, actOf(cancelled, "cancel"))
	}
	for _, a := range decision.Acts {
		if a.Target != "" {
			reply.Targets[a.Action] = a.Target
		}
		status := "continue"
		if a.Begins {
			status = "begin"
		}
		reply.Acts = append(reply.Acts, actOf(a, status))
	}
	if decision.Motion != nil {
		reply.addMotion(decision.Motion)
	}
	return reply
}

func (reply *answer) addMotion(m *condnet.Motion) {
	reply.Velocity, reply.Movement = []float64{m.Velocity.X, m.Velocity.Y, m.Velocity.Z}, m.Movement.Words()
	if m.Faces {
		reply.Facing = new(m.Facing)
	}
}

func actOf(a condnet.Act, status string) act {
	told := act{Action: a.Action, Status: status, ID: a.Run, Channel: a.Channel, External: a.External, Target: a.Target,
		Unseen: a.Unseen, Targets: a.Targets, With: map[string]any{}}
	if a.HasPlace {
		told.Place = []float64{a.Place.X, a.Place.Y, a.Place.Z}
	}
	for _, given := range a.With {
		told.With[given.Name] = given.Value.Number
		if given.Value.Word != "" {
			told.With[given.Name] = given.Value.Word
		}
	}
	return told
}
