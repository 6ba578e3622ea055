package replay

import "understudy/runtime"

// Tells the scene of one row's body.
func (t *take) list(r *row, scene *runtime.Scene) {
	body := scene.Add(t.text(r, "id"), t.text(r, "kind"))
	z := t.number(r, t.cellIn(r, "z"))
	body.Place(t.number(r, t.cellIn(r, "x")), t.number(r, t.cellIn(r, "y")), z)
	body.Measure(t.number(r, t.cellIn(r, "length")), t.number(r, t.cellIn(r, "width")), t.number(r, t.cellIn(r, "height")))
	if t.cellIn(r, "heading") != "" {
		body.Face(t.number(r, t.cellIn(r, "heading")))
	}
	switch t.cellIn(r, "arrived_as") {
	case "":
	case "teleported":
		body.Teleport()
	case "spawned":
		body.Spawn()
	default:
		t.refuse(r.line, "arrived_as is neither \"teleported\" nor \"spawned\"")
	}
	for _, state := range words(t.text(r, "state"), "+").list {
		body.AddState(state)
	}
	for _, action := range words(t.text(r, "action"), "+").list {
		body.AddAction(action)
	}
	for _, waypoint := range words(t.text(r, "path"), "|").list {
		place := words(waypoint, " ")
		switch len(place.list) {
		case 2:
			body.AddWaypoint(t.number(r, place.list[0]), t.number(r, place.list[1]), z)
		case 3:
			body.AddWaypoint(t.number(r, place.list[0]), t.number(r, place.list[1]), t.number(r, place.list[2]))
		default:
			t.refuse(r.line, "\""+waypoint+"\" is not a point of a path")
		}
	}
	t.listEvents(r, body)
	t.listVariables(r, scene, body)
}

func (t *take) listEvents(r *row, body *runtime.Body) {
	events := words(t.text(r, "events"), "+")
	for i := range len(events.list) {
		to := share(t.text(r, "event_to"), i, len(events.list))
		carried := share(t.text(r, "event_value"), i, len(events.list))
		switch {
		case carried == "":
			body.Emit(events.list[i], to)
		case isNumber(carried):
			body.EmitNumber(events.list[i], to, parseNumber(carried))
		default:
			body.EmitWord(events.list[i], to, carried)
		}
	}
}

// One event's part of a cell.
func share(text string, index int, count int) string {
	if count == 1 {
		return text
	}
	shares := split(text, "+")
	if index >= len(shares.list) {
		return ""
	}
	return replace(replace(trim(shares.list[index]), "%2B", "+"), "%25", "%")
}

func (t *take) listVariables(r *row, scene *runtime.Scene, body *runtime.Body) {
	for i := range len(t.columns.list) {
		name := t.columns.list[i]
		text := r.cells.list[i]
		if text != "" && begins(name, "var.") {
			if isNumber(text) {
				body.SetNumber(after(name, "var."), parseNumber(text))
			} else {
				body.SetWord(after(name, "var."), unguard(text))
			}
		} else if text != "" && begins(name, "world.") {
			if isNumber(text) {
				scene.SetNumber(after(name, "world."), parseNumber(text))
			} else {
				scene.SetWord(after(name, "world."), unguard(text))
			}
		}
	}
}
