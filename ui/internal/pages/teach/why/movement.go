package why

import (
	"fmt"
	"strings"

	"understudy/condnet"
	"understudy/condnet/combs"
	"understudy/internal/base/prose"
)

// movement tells which tooth moves the agent, by which bodies, and how fast it wants to go.
func (e *examiner) movement() string {
	m, motion := e.Decision.Movement(), e.Decision.Motion
	if m == nil {
		return ""
	}
	text := "No tooth moves it, so it does as it would otherwise: "
	if tooth := e.Comb.Tooth(motion.Tooth); tooth != nil {
		text = "The tooth “" + tooth.Name + "” moves it: "
	}
	text += m.Words() + ". "
	switch {
	case e.lacks(m.Body, motion.Body) && motion.Velocity.Norm() >= slowest:
		return text + "It knows of " + noSuch(m.Body, "") + " now, and " + wish(motion) + " to where the last one was."
	case e.lacks(m.Body, motion.Body):
		return text + "It stands, because it knows of " + noSuch(m.Body, "") + "."
	case e.lacks(m.Other, motion.Other) && m.Other.Kind == m.Body.Kind:
		return text + "It stands, because it knows of " + noSuch(m.Other, "other ") + "."
	case e.lacks(m.Other, motion.Other):
		return text + "It stands, because it knows of " + noSuch(m.Other, "") + "."
	}
	var names []string
	for _, id := range e.landmarks() {
		if body := e.Own().Body(id); body == nil || body.Remembered() {
			names = append(names, "where it last saw “"+id+"”")
		} else {
			names = append(names, "“"+id+"”")
		}
	}
	if names == nil {
		return text + "It " + wish(motion) + "."
	}
	return text + "It steers by " + prose.List(names, "and") + ", and " + wish(motion) + "."
}

const slowest = 0.05 // m/s; less would be told as 0.0

func wish(motion *condnet.Motion) string {
	if speed := motion.Velocity.Norm(); speed >= slowest {
		return fmt.Sprintf("wants to go at %.1f m/s", speed)
	}
	return "wants to stay where it is"
}

// landmarks lists the ids of the bodies that the agent steers by.
func (e *examiner) landmarks() (ids []string) {
	for _, id := range [2]string{e.Decision.Motion.Body, e.Decision.Motion.Other} {
		if id != "" {
			ids = append(ids, id)
		}
	}
	return ids
}

// lacks reports whether the agent knows of no place for a body of its movement. That of its tooth's own body outlasts the body.
func (e *examiner) lacks(whom combs.Whom, id string) bool {
	source := whom.Named.Source
	return whom.IsSet() && source != combs.There && (id == "" || source != combs.Subject && e.Own().Body(id) == nil)
}

func noSuch(whom combs.Whom, other string) string {
	switch whom.Named.Source {
	case combs.NoSource:
		whom.Several = false
		return "no " + other + strings.TrimPrefix(whom.Words(), "the ")
	case combs.Literal:
		return "no body “" + whom.Named.Value.Word + "”"
	}
	return "no body that is “" + whom.Words() + "”"
}
