package combs

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"understudy/internal/base/diag"
	"understudy/internal/base/prose"
	"understudy/xstl"
)

// Checked returns the comb as a compiler wants it: ranked, and free of the faults that show without compiling. That copy must not change.
func (c *Comb) Checked() (*Comb, error) {
	c = c.Ranked().outlined()
	for i := range c.Teeth {
		if err := c.checkTooth(&c.Teeth[i]); err != nil {
			return nil, fmt.Errorf("tooth %q: %w", c.Teeth[i].Name, err)
		}
	}
	for i := range c.Rules {
		if err := c.checkRule(&c.Rules[i]); err != nil {
			return nil, fmt.Errorf("rule %q: %w", c.Rules[i].Name, err)
		}
	}
	if err := c.checkOtherwise(); err != nil {
		return nil, fmt.Errorf("otherwise: %w", err)
	}
	return c, nil
}

// checkTooth finds the faults that no single line of a tooth shows. The comb must be outlined.
func (c *Comb) checkTooth(t *Tooth) error {
	var conclusions []Conclusion
	t.deeds().each(func(m Mode) {
		if m.Concludes != nil {
			conclusions = append(conclusions, *m.Concludes)
		}
	})
	if err := cmp.Or(c.checkModes(t.Do), c.checkConclusions(conclusions), c.checkActivities(t)); err != nil {
		return err
	}
	for _, name := range append([]string{t.Enter, t.Afterwards}, t.In...) {
		if name != "" && !slices.Contains(c.Phases, name) {
			return UnknownPhase(name, c.Phases)
		}
	}
	switch release := t.Hold.Release; {
	case t.ID == "" || c.outline.byID[t.ID] != t:
		return &diag.Error{Cause: fmt.Sprintf("another tooth also has the id %q", t.ID),
			Remedy: `Rename one, or give it a line such as: id "second".`}
	case t.When == nil:
		return &diag.Error{Cause: "the tooth has no stimulus", Remedy: "Add a line such as: when a car is near."}
	case len(t.Do) == 0 && t.Enter == "" && t.Afterwards == "":
		return &diag.Error{Cause: "the tooth does nothing", Remedy: "Add a line such as: do stop."}
	case t.All && (t.Each || t.OnceEach), t.Each && t.OnceEach:
		return &diag.Error{Cause: "the tooth binds its bodies in two ways", Remedy: `Keep one of "once each", "for each" and "for all".`}
	case len(t.Detects) > 0 && len(t.Do) == 0:
		return &diag.Error{Cause: "the tooth has a detectable, but no work that it could stop", Remedy: "Add a line such as: do wait."}
	case release == WhenDone && (len(t.Do) == 0 || !c.CanFinish(t.Do) && !t.Workframe && !t.Reacts(Abort, Complete)):
		return &diag.Error{Cause: "the tooth holds until it is done, but is never done",
			Remedy: "Give its last action a time, as in: do stop for 2 s."}
	case (release == While || release == Until) && t.Hold.Stimulus == nil, (release == After || release == Longer) && t.Hold.Time <= 0:
		return errors.New("its hold lacks a stimulus or a time")
	}
	_, hasBody := t.When.Subject()
	if !hasBody && t.needsBody() {
		return &diag.Error{Cause: "the tooth speaks of its body, but the stimulus names none",
			Remedy: "Begin the stimulus as in: when a car is near."}
	}
	return cmp.Or(checkArrivals(t.Do, hasBody), t.checkCounts())
}

func speaksOfIt(f *xstl.Formula) bool { return f.About("") != f }

func (t *Tooth) needsBody() bool {
	for attribute := range t.Settings() {
		if attribute.OfBody {
			return true
		}
	}
	return t.deeds().needsBody() || slices.ContainsFunc(t.Formulas()[1:], speaksOfIt)
}

func (m Mode) needsBody() (needs bool) {
	m.EachReference(func(r Reference) {
		needs = needs || r.Source == ItsVariable || r.Source == There || r.Source == Subject
	})
	return needs
}

// checkOtherwise refuses what only a tooth can do.
func (c *Comb) checkOtherwise() (err error) {
	Mode{Parts: c.Otherwise}.each(func(m Mode) {
		if m.Concludes != nil || m.Activity != "" {
			err = &diag.Error{Cause: `"otherwise" cannot conclude, or perform a composite activity`,
				Remedy: "Move that to a last workframe, with no condition."}
		}
	})
	for _, movement := range (Mode{Parts: c.Otherwise}).Movements() {
		if (Mode{Move: movement}).needsBody() {
			return &diag.Error{Cause: `"otherwise" moves by "it", but has no body`, Remedy: "Name one, as in: go to the nearest coin at 3 m/s."}
		}
	}
	if slices.ContainsFunc(Mode{Parts: c.Otherwise}.Formulas(), speaksOfIt) {
		return &diag.Error{Cause: `"otherwise" speaks of "it", but has no body`, Remedy: "Name one, as in: until a car is near."}
	}
	return cmp.Or(err, checkArrivals(c.Otherwise, false), c.checkModes(c.Otherwise))
}

// UnknownPhase is the error for a phase that is not among the known ones.
func UnknownPhase(name string, known []string) error {
	return unknown("phase", name, known, "List the phases below the agent's line, as in: phases calm, alert.")
}

func unknown(what, name string, known []string, fallback string) error {
	return &diag.Error{Cause: fmt.Sprintf("there is no %s %q", what, name), Remedy: prose.Suggest(name, known, fallback)}
}

// checkParameters finds a parameter that a mode uses and the comb does not declare, or declares as something else.
func (c *Comb) checkParameters(mode Mode) (err error) {
	units := map[string]string{}
	for _, p := range parametersIn(c.Thresholds) {
		units[p.Name] = p.Unit
	}
	mode.EachReference(func(r Reference) {
		if _, has := units[r.Name]; r.Source == Parameter && !has && err == nil {
			err = unknown("parameter", r.Name, slices.Sorted(maps.Keys(units)),
				fmt.Sprintf(`Declare it below the agent's line, as in: parameter %[1]s body. A body's id is #%[1]s, and a word is "%[1]s".`, r.Name))
		}
	})
	mode.each(func(m Mode) {
		for _, target := range m.targets() {
			if err == nil && target.Source == Parameter && units[target.Name] != "body" {
				err = &diag.Error{Cause: fmt.Sprintf("the target %q is not a body", target.Name),
					Remedy: fmt.Sprintf("Declare it as: parameter %s body.", target.Name)}
			}
		}
		if err == nil && m.Lasts != "" && units[m.Lasts] != "s" {
			err = &diag.Error{Cause: fmt.Sprintf("%q is not a time", m.Lasts), Remedy: fmt.Sprintf("Declare it as in: parameter %s 2 s.", m.Lasts)}
		}
	})
	return err
}

func (c *Comb) checkModes(modes []Mode) error {
	var taken []string
	channels := c.AllChannels()
	for _, mode := range modes {
		if err := cmp.Or(mode.check(c.Vocabulary), c.checkParameters(mode)); err != nil {
			return err
		}
		for _, channel := range c.ChannelsOf(mode) {
			if !slices.Contains(channels, channel) {
				return unknown("channel", channel, channels, "Use one of: "+strings.Join(channels, ", ")+".")
			}
			if slices.Contains(taken, channel) {
				return &diag.Error{Cause: fmt.Sprintf("two modes need the channel %q at once", channel),
					Remedy: `Join them with "then", or put their actions on different channels: channel signals: blink, honk.`}
			}
			taken = append(taken, channel)
		}
	}
	return nil
}

func parametersIn(thresholds xstl.Thresholds) xstl.Thresholds {
	return slices.DeleteFunc(slices.Clone(thresholds), func(t xstl.Threshold) bool { return !t.Parameter })
}

func (c *Comb) checkRule(r *Rule) error {
	switch {
	case r.When == nil || len(r.Concludes) == 0:
		return &diag.Error{Cause: "a rule needs a condition and a conclusion",
			Remedy: `Give it lines such as "when my calls > 0" and "conclude my busy = 1".`}
	case r.Within != "" && !slices.Contains(c.Activities(), r.Within):
		return unknown("activity", r.Within, c.Activities(), "Name one that has teeth within it.")
	}
	if _, has := r.When.Subject(); !has && modeOf(r.Concludes).needsBody() {
		return &diag.Error{Cause: "the rule speaks of its body, but the condition names none",
			Remedy: "Begin the condition as in: when a guard is near."}
	}
	var alone xstl.Stimuli
	if _, err := alone.Add(r.When, c.Thresholds); err != nil {
		return err
	} else if alone.Remember() {
		return &diag.Error{Cause: "a rule concludes at once, so it cannot speak of the past or the future",
			Remedy: "Keep that in a belief, which may fade."}
	}
	if slices.ContainsFunc(r.Concludes, Conclusion.Counts) && !r.When.NeedsEvent(c.Thresholds) {
		return &diag.Error{Cause: "the rule would count in every tick, as its condition needs no event from its subject",
			Remedy: `Begin it as in: when a player is emitting "hit". Or count in a step of a tooth, which does so once each time that it acts.`}
	}
	return c.checkConclusions(r.Concludes)
}

func (t *Tooth) checkCounts() error {
	if slices.ContainsFunc(t.Detects, func(d Detectable) bool { return slices.ContainsFunc(d.Concludes, Conclusion.Counts) }) {
		return &diag.Error{Cause: "a detectable would count in every tick in which it holds",
			Remedy: "Count in a step of a tooth, or in a rule whose condition is an event."}
	}
	return nil
}
