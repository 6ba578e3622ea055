package layout

import (
	"strings"

	"github.com/golang/geo/r2"

	"understudy/condnet/drawing"
	"understudy/condnet/petri"
)

var suspensionParts = []string{"suspended", "not suspended", "activity going", "activity held"}

// addSuspensions gives a row to each activity that an impasse can suspend. It returns where the next row begins.
func (l *Layout) addSuspensions(top float64) float64 {
	for i, event := range l.Structure.Events {
		if event.Part == "suspend" {
			top = l.addSuspension(top, i, i+1)
		}
	}
	return top
}

// addSuspension is laid out as a tooth's subnet is, with going and held in the places of engaged and idle.
func (l *Layout) addSuspension(top float64, suspend, proceed int) float64 {
	info := l.Structure.Events[suspend]
	l.addHeading(top, strings.TrimSuffix(info.Name, ": suspend"))
	left, y := l.spineX(len(l.channels)), top+bannerHeight
	l.place(info.Pre[0], drawing.Pt(left, y+eventSpacing/2), drawing.Above, conditionWords.Label("going"))
	l.place(info.Post[0], drawing.Pt(left, y+1.5*eventSpacing), drawing.Below, conditionWords.Label("held"))
	for _, event := range []int{suspend, proceed} {
		_, height := l.placeWithInputs(event, drawing.Pt(left+eventsOffset, y))
		y += height
	}
	return l.addPanel(top, y+4)
}

// placeWait lays the way by which the token passes a tooth whose activity is held.
func (l *Layout) placeWait(event int, joint r2.Point) {
	at := joint.Add(drawing.Pt(120, eventSpacing+80))
	l.placeLevelEvent(event, at)
	for i, c := range l.Structure.Events[event].Reads {
		l.placeStandIn(event, c, at.Add(drawing.Pt(64, 22*float64(i)-11)), l.Structure.Conditions[c].Part)
	}
}

// isOwnTo reports whether a condition is one that a suspension's event moves its token between.
func isOwnTo(event petri.EventInfo, condition petri.ConditionInfo) bool {
	return event.Tooth == "" && (condition.Part == "activity going" || condition.Part == "activity held")
}
