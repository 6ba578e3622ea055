// Code generated from program.go by "go test ./runtime -update". DO NOT EDIT.

package runtime

func (row *Program) read(r *jsonReader) {
	for r.field() {
		switch r.key {
		case "format":
			row.Format = r.quoted()
		case "version":
			row.Version = r.whole()
		case "kind":
			row.Kind = r.quoted()
		case "thresholds":
			for r.item() {
				row.Thresholds = append(row.Thresholds, Threshold{})
				row.Thresholds[len(row.Thresholds)-1].read(r)
			}
		case "rate":
			row.Rate = r.number()
		case "senses":
			row.Senses = r.whole()
		case "terms":
			for r.item() {
				row.Terms = append(row.Terms, Term{})
				row.Terms[len(row.Terms)-1].read(r)
			}
		case "cells":
			for r.item() {
				row.Cells = append(row.Cells, Cell{})
				row.Cells[len(row.Cells)-1].read(r)
			}
		case "trackers":
			for r.item() {
				row.Trackers = append(row.Trackers, r.quoted())
			}
		case "conditions":
			row.Conditions = r.whole()
		case "marked":
			for r.item() {
				row.Marked = append(row.Marked, r.whole())
			}
		case "new_tick":
			row.NewTick = r.whole()
		case "events":
			for r.item() {
				row.Events = append(row.Events, Event{})
				row.Events[len(row.Events)-1].read(r)
			}
		case "phases":
			for r.item() {
				row.Phases = append(row.Phases, Phase{})
				row.Phases[len(row.Phases)-1].read(r)
			}
		case "timers":
			for r.item() {
				row.Timers = append(row.Timers, Timer{})
				row.Timers[len(row.Timers)-1].read(r)
			}
		case "sensors":
			for r.item() {
				row.Sensors = append(row.Sensors, Sensor{})
				row.Sensors[len(row.Sensors)-1].read(r)
			}
		case "teeth":
			for r.item() {
				row.Teeth = append(row.Teeth, Tooth{})
				row.Teeth[len(row.Teeth)-1].read(r)
			}
		case "modes":
			for r.item() {
				row.Modes = append(row.Modes, Mode{})
				row.Modes[len(row.Modes)-1].read(r)
			}
		case "steps":
			for r.item() {
				row.Steps = append(row.Steps, Step{})
				row.Steps[len(row.Steps)-1].read(r)
			}
		case "activities":
			for r.item() {
				row.Activities = append(row.Activities, Activity{})
				row.Activities[len(row.Activities)-1].read(r)
			}
		case "beliefs":
			for r.item() {
				row.Beliefs = append(row.Beliefs, Belief{})
				row.Beliefs[len(row.Beliefs)-1].read(r)
			}
		case "rules":
			for r.item() {
				row.Rules = append(row.Rules, Rule{})
				row.Rules[len(row.Rules)-1].read(r)
			}
		case "conclusions":
			for r.item() {
				row.Conclusions = append(row.Conclusions, Conclusion{})
				row.Conclusions[len(row.Conclusions)-1].read(r)
			}
		case "shape":
			row.Shape = r.number()
		case "saving":
			row.Saving.read(r)
		case "spellings":
			for r.item() {
				row.Spellings = append(row.Spellings, Spelling{})
				row.Spellings[len(row.Spellings)-1].read(r)
			}
		default:
			r.fail()
		}
	}
}

func (row *Threshold) read(r *jsonReader) {
	for r.field() {
		switch r.key {
		case "name":
			row.Name = r.quoted()
		case "for":
			row.For = r.quoted()
		case "unit":
			row.Unit = r.quoted()
		case "value":
			row.Value = r.number()
		case "up_to":
			row.UpTo = r.number()
		case "parameter":
			row.Parameter = r.truth()
		case "field":
			row.Field = r.quoted()
		default:
			r.fail()
		}
	}
}

func (row *Term) read(r *jsonReader) {
	for r.field() {
		switch r.key {
		case "op":
			row.Op = r.quoted()
		case "text":
			row.Text = r.quoted()
		case "number":
			row.Number = r.number()
		case "slot":
			row.Slot = r.whole()
		case "row":
			row.Row = r.whole()
		case "args":
			for r.item() {
				row.Args = append(row.Args, r.whole())
			}
		default:
			r.fail()
		}
	}
}

func (row *Cell) read(r *jsonReader) {
	for r.field() {
		switch r.key {
		case "tracker":
			row.Tracker = r.whole()
		case "hold":
			row.Hold = r.whole()
		case "start":
			row.Start = r.whole()
		case "least":
			row.Least = r.whole()
		case "most":
			row.Most = r.whole()
		case "early":
			row.Early = r.truth()
		case "shape":
			row.Shape = r.number()
		default:
			r.fail()
		}
	}
}

func (row *Event) read(r *jsonReader) {
	for r.field() {
		switch r.key {
		case "needs":
			for r.item() {
				row.Needs = append(row.Needs, r.whole())
			}
		case "clears":
			for r.item() {
				row.Clears = append(row.Clears, r.whole())
			}
		case "sets":
			for r.item() {
				row.Sets = append(row.Sets, r.whole())
			}
		case "effects":
			for r.item() {
				row.Effects = append(row.Effects, Effect{})
				row.Effects[len(row.Effects)-1].read(r)
			}
		default:
			r.fail()
		}
	}
}

func (row *Effect) read(r *jsonReader) {
	for r.field() {
		switch r.key {
		case "do":
			row.Do = r.quoted()
		case "row":
			row.Row = r.whole()
		default:
			r.fail()
		}
	}
}

func (row *Phase) read(r *jsonReader) {
	for r.field() {
		switch r.key {
		case "name":
			row.Name = r.quoted()
		case "condition":
			row.Condition = r.whole()
		default:
			r.fail()
		}
	}
}

func (row *Timer) read(r *jsonReader) {
	for r.field() {
		switch r.key {
		case "duration":
			row.Duration = r.number()
		case "condition":
			row.Condition = r.whole()
		default:
			r.fail()
		}
	}
}

func (row *Sensor) read(r *jsonReader) {
	for r.field() {
		switch r.key {
		case "term":
			row.Term = r.whole()
		case "present":
			row.Present = r.whole()
		case "absent":
			row.Absent = r.whole()
		case "same_body":
			row.SameBody = r.truth()
		case "concludes":
			for r.item() {
				row.Concludes = append(row.Concludes, r.whole())
			}
		default:
			r.fail()
		}
	}
}

func (row *Tooth) read(r *jsonReader) {
	for r.field() {
		switch r.key {
		case "id":
			row.ID = r.quoted()
		case "name":
			row.Name = r.quoted()
		case "engaged":
			row.Engaged = r.whole()
		case "when":
			row.When.read(r)
		case "lingers":
			row.Lingers = r.whole()
		case "hold":
			row.Hold.read(r)
		case "detects":
			for r.item() {
				row.Detects = append(row.Detects, Sensor{})
				row.Detects[len(row.Detects)-1].read(r)
			}
		case "in":
			for r.item() {
				row.In = append(row.In, r.whole())
			}
		case "within":
			row.Within = r.whole()
		case "stalled":
			row.Stalled = r.whole()
		case "turn":
			row.Turn = r.whole()
		case "own":
			for r.item() {
				row.Own = append(row.Own, r.whole())
			}
		case "timers":
			for r.item() {
				row.Timers = append(row.Timers, r.whole())
			}
		case "shape":
			row.Shape = r.number()
		case "rests":
			row.Rests = r.truth()
		case "unclaimed":
			row.Unclaimed = r.truth()
		case "rebinds":
			row.Rebinds = r.truth()
		case "first":
			row.First = r.truth()
		case "once_each":
			row.OnceEach = r.truth()
		case "forgets":
			row.Forgets = r.truth()
		case "all":
			row.All = r.truth()
		case "ranking":
			row.Ranking = r.quoted()
		case "most":
			row.Most = r.truth()
		case "notes":
			for r.item() {
				row.Notes = append(row.Notes, r.quoted())
			}
		default:
			r.fail()
		}
	}
}

func (row *Mode) read(r *jsonReader) {
	for r.field() {
		switch r.key {
		case "tooth":
			row.Tooth = r.whole()
		case "conditions":
			for r.item() {
				row.Conditions = append(row.Conditions, r.whole())
			}
		case "first":
			row.First = r.whole()
		case "finishes":
			row.Finishes = r.whole()
		case "resumes":
			row.Resumes = r.truth()
		case "shape":
			row.Shape = r.number()
		default:
			r.fail()
		}
	}
}

func (row *Step) read(r *jsonReader) {
	for r.field() {
		switch r.key {
		case "fork":
			row.Fork = r.truth()
		case "ways":
			for r.item() {
				row.Ways = append(row.Ways, Way{})
				row.Ways[len(row.Ways)-1].read(r)
			}
		case "failure":
			row.Failure = r.whole()
		case "actions":
			for r.item() {
				row.Actions = append(row.Actions, Action{})
				row.Actions[len(row.Actions)-1].read(r)
			}
		case "at":
			row.At.read(r)
		case "with":
			for r.item() {
				row.With = append(row.With, Given{})
				row.With[len(row.With)-1].read(r)
			}
		case "moves":
			for r.item() {
				row.Moves = append(row.Moves, Movement{})
				row.Moves[len(row.Moves)-1].read(r)
			}
		case "lasts":
			row.Lasts = r.number()
		case "lasts_for":
			row.LastsFor = r.whole()
		case "random":
			row.Random = r.number()
		case "until":
			row.Until = r.whole()
		case "until_its":
			row.UntilIts = r.truth()
		case "arrives":
			row.Arrives = r.truth()
		case "within":
			row.Within = r.number()
		case "activity":
			row.Activity = r.whole()
		case "conclusion":
			row.Conclusion = r.whole()
		case "remaining":
			for r.item() {
				row.Remaining = append(row.Remaining, r.whole())
			}
		default:
			r.fail()
		}
	}
}

func (row *Movement) read(r *jsonReader) {
	for r.field() {
		switch r.key {
		case "law":
			row.Law.read(r)
		case "body":
			row.Body.read(r)
		case "other":
			row.Other.read(r)
		case "faces":
			row.Faces.read(r)
		case "avoids":
			row.Avoids = r.quoted()
		default:
			r.fail()
		}
	}
}

func (row *Law) read(r *jsonReader) {
	for r.field() {
		switch r.key {
		case "verb":
			row.Verb = r.quoted()
		case "speed":
			row.Speed = r.number()
		case "distance":
			row.Distance = r.number()
		case "headway":
			row.Headway = r.number()
		case "ahead":
			row.Ahead = r.number()
		case "left":
			row.Left = r.number()
		case "up":
			row.Up = r.number()
		case "closing":
			row.Closing = r.number()
		case "lead":
			row.Lead = r.number()
		case "berth":
			row.Berth = r.number()
		case "paced":
			row.Paced = r.truth()
		case "flying":
			row.Flying = r.truth()
		default:
			r.fail()
		}
	}
}

func (row *Whom) read(r *jsonReader) {
	for r.field() {
		switch r.key {
		case "named":
			row.Named.read(r)
		case "kind":
			row.Kind = r.quoted()
		case "state":
			row.State = r.quoted()
		case "ahead":
			row.Ahead = r.truth()
		default:
			r.fail()
		}
	}
}

func (row *Way) read(r *jsonReader) {
	for r.field() {
		switch r.key {
		case "to":
			row.To = r.whole()
		case "below":
			row.Below = r.number()
		default:
			r.fail()
		}
	}
}

func (row *Action) read(r *jsonReader) {
	for r.field() {
		switch r.key {
		case "name":
			row.Name = r.quoted()
		case "channel":
			row.Channel = r.quoted()
		case "external":
			row.External = r.truth()
		default:
			r.fail()
		}
	}
}

func (row *Reference) read(r *jsonReader) {
	for r.field() {
		switch r.key {
		case "from":
			row.From = r.quoted()
		case "text":
			row.Text = r.quoted()
		case "number":
			row.Number = r.number()
		case "row":
			row.Row = r.whole()
		default:
			r.fail()
		}
	}
}

func (row *Given) read(r *jsonReader) {
	for r.field() {
		switch r.key {
		case "name":
			row.Name = r.quoted()
		case "value":
			row.Value.read(r)
		default:
			r.fail()
		}
	}
}

func (row *Activity) read(r *jsonReader) {
	for r.field() {
		switch r.key {
		case "name":
			row.Name = r.quoted()
		case "inside":
			row.Inside = r.whole()
		case "outside":
			row.Outside = r.whole()
		case "suspended":
			row.Suspended = r.whole()
		case "proceeding":
			row.Proceeding = r.whole()
		case "engaged":
			for r.item() {
				row.Engaged = append(row.Engaged, r.whole())
			}
		default:
			r.fail()
		}
	}
}

func (row *Belief) read(r *jsonReader) {
	for r.field() {
		switch r.key {
		case "name":
			row.Name = r.quoted()
		case "start":
			row.Start.read(r)
		case "fades":
			row.Fades = r.number()
		default:
			r.fail()
		}
	}
}

func (row *Rule) read(r *jsonReader) {
	for r.field() {
		switch r.key {
		case "name":
			row.Name = r.quoted()
		case "when":
			row.When = r.whole()
		case "member":
			row.Member = r.whole()
		case "activity":
			row.Activity = r.whole()
		case "concludes":
			for r.item() {
				row.Concludes = append(row.Concludes, r.whole())
			}
		case "beliefs":
			for r.item() {
				row.Beliefs = append(row.Beliefs, r.whole())
			}
		case "of_bodies":
			row.OfBodies = r.truth()
		case "of_facts":
			row.OfFacts = r.truth()
		default:
			r.fail()
		}
	}
}

func (row *Conclusion) read(r *jsonReader) {
	for r.field() {
		switch r.key {
		case "belief":
			row.Belief = r.whole()
		case "about_it":
			row.AboutIt = r.truth()
		case "value":
			row.Value.read(r)
		case "adds":
			row.Adds = r.number()
		default:
			r.fail()
		}
	}
}

func (row *Spelling) read(r *jsonReader) {
	for r.field() {
		switch r.key {
		case "written":
			row.Written = r.quoted()
		case "meant":
			row.Meant = r.quoted()
		default:
			r.fail()
		}
	}
}

func (row *Saving) read(r *jsonReader) {
	for r.field() {
		switch r.key {
		case "fingerprint":
			row.Fingerprint = r.number()
		case "lacks":
			for r.item() {
				row.Lacks = append(row.Lacks, r.whole())
			}
		case "kinds":
			for r.item() {
				row.Kinds = append(row.Kinds, r.quoted())
			}
		case "states":
			for r.item() {
				row.States = append(row.States, r.quoted())
			}
		case "variables":
			for r.item() {
				row.Variables = append(row.Variables, r.quoted())
			}
		case "values":
			for r.item() {
				row.Values = append(row.Values, r.quoted())
			}
		case "apart":
			for r.item() {
				row.Apart = append(row.Apart, r.number())
			}
		case "words":
			for r.item() {
				row.Words = append(row.Words, Spelling{})
				row.Words[len(row.Words)-1].read(r)
			}
		default:
			r.fail()
		}
	}
}
