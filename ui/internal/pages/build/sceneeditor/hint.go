package sceneeditor

import (
	"slices"

	"understudy/internal/project/character"
	"understudy/playback"
	"understudy/ui/internal/widgets/form"
)

const (
	finishing    = " Press Enter or double-click to finish."
	sceneIsReady = "The scene is ready: press Teach. To change it, click a body, or click a kind on the left to add one."
)

// advice is what to do next, with the label of the button that does it, if there is one.
type advice struct{ text, button string }

// Hint says what to do next.
func (e *Editor) Hint() string {
	e.catchUp()
	switch c := e.chosen; {
	case e.news != "":
		return e.news
	case e.tool == Place:
		return "Click in the scene to place one " + c.kind + ", or drag to aim it. Shift places several. Its settings are on the right."
	case e.tool == Crossing:
		return "Click on a road to lay a crossing over it."
	case e.tool == Area:
		return "Drag from one corner of the area to the opposite one, and then name it on the right. Areas can lie within each other."
	case e.tool == Platform:
		return "Drag along to lay a platform, or from corner to corner for a floor or a wall. Agents perceive its ledges and walls."
	case e.tool == Zone:
		return "Drag from one corner of the zone to the opposite one."
	case e.tool == DrawRoute || e.tool == DrawPattern:
		return "Click each place that " + form.Quote(e.only().role.ID) + " goes to." + finishing
	case e.tool.draws() && len(e.pen.clicks) == 0:
		return "Click where it begins. Esc puts the tool down."
	case e.tool.draws():
		return "Click each bend, and then the end." + finishing
	case c.newKind != nil:
		return "Type a name on the right, and press the starting point that is most like it."
	case c.paths != nil:
		return "Choose on the right the take whose path to keep."
	case c.kind != "":
		return "Changes on the right apply to every " + c.kind + ". Click an action to change its key or what it does. Esc goes back."
	case c.road > 0 || c.route != "":
		return "Drag the line or its points. Drag a grey dot to add a point, or click a point and press Delete."
	case len(c.bodies) > 1:
		return "Drag one to move them all. Shift-click adds or drops one, Q and E turn them, and Esc lets go."
	}
	return e.nextStep().text
}

// nextStep leads from a bare scene to one with the designer's own trainee, its route, and something that moves.
func (e *Editor) nextStep() advice {
	trainee := e.scene.Role(e.scene.Trainee)
	if only := e.only(); only != nil && only.role != nil {
		return e.nextStepFor(only.role, trainee)
	}
	untaught := e.project.Combs[trainee.Kind.Name] == nil || len(e.project.Combs[trainee.Kind.Name].Teeth) == 0
	accompanied := slices.ContainsFunc(e.scene.Cast,
		func(r playback.Role) bool { return r.ID != trainee.ID && (travels(r) || len(r.Pattern) > 0) })
	switch {
	case e.made == "" && character.Awaited(e.scene) && e.project.Setting.Info().Characters:
		return advice{text: "Add an enemy, a companion or an animal on the left, or press New kind to define an agent of your own."}
	case len(e.scene.Directors) > 0:
		return advice{text: sceneIsReady}
	case untaught && e.made == "" && !travels(*trainee):
		return advice{text: "Press New kind to define the agent that you will teach, or click the trainee to use that one."}
	case untaught && len(e.scene.Cast) == 1 && !travels(*trainee):
		return advice{text: "Click the trainee to give it a route, or click a kind on the left and place something for it to react to."}
	case !accompanied:
		return advice{text: "Give the trainee something to react to: click a kind on the left, and place one in the scene."}
	}
	return advice{text: sceneIsReady}
}

func travels(r playback.Role) bool {
	return hasRoute(&r) || slices.ContainsFunc(r.Pattern, func(m playback.Move) bool { return m.To != nil })
}

// nextStepFor is nextStep while one body is selected.
func (e *Editor) nextStepFor(role, trainee *playback.Role) advice {
	switch {
	case role.Ghost != nil:
		return advice{text: "Drag " + form.Quote(role.ID) + " to move its whole run. For another, press Play as player on the Teach page."}
	case role != trainee && role.Kind.Name == e.made && trainee.Kind.Name != e.made && !travels(*role):
		return advice{"Press Make trainee to teach " + form.Quote(role.ID) + ", or Draw pattern to have it act out moves.", "Make trainee"}
	case role == trainee && !travels(*role) && !e.project.IsSideOn():
		return advice{"Press Draw route to give " + form.Quote(role.ID) + " a way to follow. If it needs none, add a kind for it to react to.",
			string(DrawRoute)}
	case role == trainee:
		return advice{text: "Next, add something to react to: click a kind on the left, and place it. Drag a ring to change near, medium or far."}
	case !travels(*role) && e.project.IsSideOn() && role.Kind.IsGround():
		return advice{text: "Drag " + form.Quote(role.ID) + " to move it, or a corner to resize it. Draw pattern makes it a moving platform."}
	case !travels(*role) && role.Kind.Solid && !role.Kind.Scenery && role.Kind.Name != wall.name:
		return advice{"Press Draw pattern to make " + form.Quote(role.ID) +
			" move. Drag it to move it, the green dot to turn it, or a corner to resize it.", string(DrawPattern)}
	case len(role.Pattern) > 0:
		return advice{text: "Set when each move starts, its wait and its speed on the right. Then press Teach to record a lesson."}
	}
	return advice{text: "Drag " + form.Quote(role.ID) +
		" to move it, the green dot to turn it, or a corner to resize it. Alt turns snapping off."}
}
