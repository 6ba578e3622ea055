package playback

import "understudy/scene"

// A Verb is a type of effect, and gives an Effect's Amount and Word their meaning. It has a row in the table below,
// which the project's reader, the editor and the menus go by, and a case in performer.apply.
//
// The values that a behaviour performs an action with override its own: "speed" for Amount,
// "time" for Lasts, "to" and "value" for the Message, and "route" for the body's route.
type Verb int

// The verbs, in the order in which the editor offers them. An action with the zero Verb has no effect.
const (
	Reach    Verb = iota + 1 // reach a speed of Amount m/s, backwards if negative
	Turn                     // turn left at Amount degrees a second; in a side-on scene, turn round
	Climb                    // rise at Amount m/s
	Jump                     // leap Amount metres high from the ground of a side-on scene
	Follow                   // follow the route at Amount m/s
	Face                     // turn towards the target
	Approach                 // move towards the target at Amount m/s
	Flee                     // move away from the target at Amount m/s
	GoTo                     // find a way round obstacles to the target, at Amount m/s
	Get                      // pick up the target, which must be within arm's reach
	Put                      // put down the target, or else what it picked up last: on the target if that is a place within reach
	Throw                    // throw what it picked up last, Amount metres ahead
	Attack                   // swing at the bodies before it, as its Blow says
	Alter                    // give the target, within arm's reach, the state Word in place of From, which it must have
	SetState                 // be in the state Word while the action lasts
	Emit                     // emit the event Word as the action begins
)

// VerbInfo is all that is known of a verb outside the world that performs it.
type VerbInfo struct {
	Key     string // in a project's file
	Takes   Argument
	Channel string // unless the action names another
	Class   Class

	Aimed   bool // it needs a target
	Arrives bool // an external action goes on until it does, and is then done
	Paced   bool // its Amount is a speed at which the body usually travels

	Label, ArgumentLabel string // in the editor
	First                any    // the argument that the editor starts with
}

// An Argument is the sort of value that follows a verb's key.
type Argument int

// The sorts of arguments, and where each is kept.
const (
	AnyNumber   Argument = iota + 1 // Amount
	NotNegative                     // Amount
	Positive                        // Amount
	TargetKind                      // the action's Target
	OwnStates                       // Word
	StateChange                     // From and Word
	EventName                       // Word
	BlowShape                       // Blow
)

// A Class is the broad way in which a verb acts.
type Class int

// The classes.
const (
	Moves Class = iota + 1
	Turns
	Leaps   // beside whatever else moves it, so it stays a button of a body that is steered
	Handles // another body
	Signals
)

const speedLabel = "Speed, m/s"

var verbs = [...]VerbInfo{
	0: {Channel: "signals", Class: Signals, Label: "Nothing"},
	Reach: {Key: "speed", Takes: AnyNumber, Channel: "motion", Class: Moves, Paced: true,
		Label: "Reach a speed", ArgumentLabel: speedLabel, First: 2},
	Turn: {Key: "turn", Takes: AnyNumber, Channel: "steering", Class: Turns,
		Label: "Turn", ArgumentLabel: "To the left, °/s", First: 90},
	Climb: {Key: "climb", Takes: AnyNumber, Channel: "height", Class: Moves,
		Label: "Climb", ArgumentLabel: "Upwards, m/s", First: 2},
	Jump: {Key: "jump", Takes: Positive, Channel: "height", Class: Leaps,
		Label: "Jump", ArgumentLabel: "Height, m", First: 2.5},
	Follow: {Key: "follow", Takes: NotNegative, Channel: "motion", Class: Moves, Arrives: true, Paced: true,
		Label: "Follow the route", ArgumentLabel: speedLabel, First: 2},
	Face: {Key: "face", Takes: TargetKind, Channel: "steering", Class: Turns, Aimed: true,
		Label: "Face a body"},
	Approach: {Key: "approach", Takes: NotNegative, Channel: "motion", Class: Moves, Aimed: true, Arrives: true, Paced: true,
		Label: "Approach a body", ArgumentLabel: speedLabel, First: 2},
	Flee: {Key: "flee", Takes: NotNegative, Channel: "motion", Class: Moves, Aimed: true,
		Label: "Flee from a body", ArgumentLabel: speedLabel, First: 2},
	GoTo: {Key: "go_to", Takes: Positive, Channel: "motion", Class: Moves, Aimed: true, Arrives: true, Paced: true,
		Label: "Find a way to a body", ArgumentLabel: speedLabel, First: 2},
	Get: {Key: "get", Takes: TargetKind, Channel: "motion", Class: Handles, Aimed: true,
		Label: "Pick up a body"},
	Put: {Key: "put", Takes: TargetKind, Channel: "motion", Class: Handles,
		Label: "Put down what it carries"},
	Throw: {Key: "throw", Takes: Positive, Channel: "hands", Class: Handles,
		Label: "Throw what it carries", ArgumentLabel: "Distance, m", First: 8},
	Attack: {Key: "attack", Takes: BlowShape, Channel: "hands", Class: Handles, Aimed: true, Arrives: true,
		Label: "Attack"},
	Alter: {Key: "alter", Takes: StateChange, Channel: "motion", Class: Handles, Aimed: true,
		Label: "Change a body's state", First: "changed"},
	SetState: {Key: "state", Takes: OwnStates, Channel: "signals", Class: Signals,
		Label: "Show a state", ArgumentLabel: "State", First: "active"},
	Emit: {Key: "emit", Takes: EventName, Channel: "signals", Class: Signals,
		Label: "Emit an event", ArgumentLabel: "Event", First: "signal"},
}

// Verbs lists all but the zero Verb.
func Verbs() (all []Verb) {
	for verb := Reach; int(verb) < len(verbs); verb++ {
		all = append(all, verb)
	}
	return all
}

// Info returns the verb's row. The caller must not change it.
func (v Verb) Info() *VerbInfo { return &verbs[v] }

// States lists those that the effect can give to its own body, and to its target.
func (e *Effect) States() (own, target []string) {
	switch takes := e.Verb.Info().Takes; {
	case takes == OwnStates:
		return scene.Split(e.Word), nil
	case takes == StateChange:
		return nil, scene.Split(e.Word)
	case e.Verb == Get:
		return []string{Carrying}, []string{Carried}
	case e.Verb == Throw:
		return nil, []string{Thrown}
	case e.Verb == Attack:
		return []string{scene.WindingUp, scene.Striking}, []string{scene.Hit, scene.Defeated}
	}
	return nil, nil
}

// Event is the name of the one that the effect emits, or empty.
func (e *Effect) Event() string {
	if e.Verb.Info().Takes == EventName {
		return e.Word
	}
	return ""
}
