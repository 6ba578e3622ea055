package sceneeditor

import (
	"testing"

	"github.com/golang/geo/r3"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/internal/project/learning"
	"understudy/recorder/learn"
	"understudy/scene"
)

func TestHintsLeadFromAnEmptyProjectToAScene(t *testing.T) {
	w := open(t, "")
	before := w.saved("scenes/first.yaml")
	assert.Contains(t, w.Hint(), "New kind")
	w.NewKind()
	w.set("Name", "bus")
	w.press("Vehicle")
	assert.Contains(t, w.Hint(), "Click in the scene")
	w.click(0.1, -10.2)
	assert.Contains(t, w.Hint(), "Make trainee")
	w.press("Make trainee")
	assert.Contains(t, w.Hint(), "Draw route")
	w.press("Draw route")
	w.click(40, -10)
	w.click(40, -10)
	assert.Contains(t, w.Hint(), "something to react to")
	w.PickKind("crate")
	w.click(20, -15)
	assert.Contains(t, w.Hint(), "Draw pattern")
	w.draw(DrawPattern, 20, -5)
	w.set("Starts", "At a time")
	w.set("Speed, m/s", "2,5")
	assert.Contains(t, w.Hint(), "Teach")

	assert.Equal(t, "bus-1", w.Scene().Trainee)
	assert.Equal(t, "go", w.Scene().StartsWith)
	assert.Equal(t, []point{{X: 40, Y: -10}}, flatAll(w.role("bus-1").Route))
	assert.InDelta(t, -10, w.played("crate-1", 4).Y, 0.1)
	assert.Equal(t, []string{"Add the kind bus", "Place bus-1", "Make bus-1 the trainee", "Draw the route of bus-1", "Place crate-1",
		"Draw the pattern of crate-1", "Set “Starts” for crate-1", "Set “Speed” for crate-1"}, w.edits)
	for range w.edits {
		require.NoError(t, w.editor.Undo())
		w.Form()
		w.picture()
	}
	assert.Equal(t, before, w.saved("scenes/first.yaml"))
}

func TestADragIsPreviewedAndThenOneEdit(t *testing.T) {
	w := open(t, "")
	require.NoError(t, w.Down(w.at(12, 0)))
	w.Drag(w.at(15.1, 1.9))
	assert.Equal(t, point{X: 15, Y: 2}, flat(w.picture().Bodies[1].Position))
	assert.Empty(t, w.edits)
	require.NoError(t, w.Up(w.at(15.1, 1.9)))
	assert.Equal(t, []string{"Move crate"}, w.edits)
	assert.Equal(t, point{X: 15, Y: 10}, flat(*w.role("crate").Pattern[2].To), "its pattern goes with it")

	free := w.at(16.13, 2)
	free.Free = true
	w.stroke(w.at(15, 2), free)
	assert.Equal(t, 16.13, w.role("crate").Position.X)
	w.drag(16, 2, 16.1, 5)
	assert.Equal(t, point{X: 16.13, Y: 5}, flat(w.role("crate").Position), "an axis that hardly moved stays")

	require.NoError(t, w.Down(w.at(16, 5)))
	w.Drag(w.at(30, 30))
	w.key("Escape")
	require.NoError(t, w.Up(w.at(30, 30)))
	assert.Len(t, w.edits, 3)
}

func TestTurnAndResize(t *testing.T) {
	w := open(t, "")
	w.click(12, 0)
	w.drag(13, -1, 15, -2)
	assert.Equal(t, r3.Vector{X: 3, Y: 2, Z: 1.2}, w.role("crate").Size)
	assert.Equal(t, point{X: 12.9, Y: -0.4}, flat(w.role("crate").Position), "the opposite corner stays")
	w.drag(15.9, -0.4, 13.1, -6)
	assert.Equal(t, -90.0, w.role("crate").Heading)
	w.key("Q")
	assert.Equal(t, -75.0, w.role("crate").Heading)
}

func TestSeveralBodies(t *testing.T) {
	w := open(t, "")
	w.drag(-3, -3, 14, 3)
	assert.Equal(t, w.bodyIDs(), w.chosen.bodies)
	w.key("Escape")
	w.SelectAll()
	w.key("Up")
	require.NoError(t, w.Duplicate())
	assert.Equal(t, []string{"agent-1", "crate-1"}, w.chosen.bodies)
	assert.Equal(t, point{X: 15, Y: 5.5}, flat(*w.role("crate-1").Pattern[2].To))

	shifted := w.at(0, 0.5)
	shifted.Add = true
	w.stroke(shifted, shifted)
	assert.ErrorContains(t, w.Delete(), "is the trainee")
	w.stroke(shifted, shifted)
	w.key("Delete")
	assert.Equal(t, []string{"me", "crate"}, w.bodyIDs())
	assert.Equal(t, []string{"Move 2 bodies", "Duplicate 2 bodies", "Delete 2 bodies"}, w.edits)
}

func TestCuesFollowARenamedBodyAndOutliveADeletedOne(t *testing.T) {
	w := open(t, "")
	w.click(0, 0)
	w.set("Name", "hero")
	assert.Equal(t, "hero", w.role("crate").Pattern[0].Until.Body)
	require.NoError(t, w.Duplicate())
	w.press("Make trainee")
	w.click(0, 0)
	w.key("Delete")
	assert.Empty(t, w.role("crate").Pattern[0].Until.Body)
}

func TestRoadsCrossingsWallsAndZones(t *testing.T) {
	w := open(t, "")
	w.draw(Road, 30, 0, 30, 40)
	w.set("Width, m", "9")
	w.drag(30, 20, 35, 20)
	assert.Equal(t, []point{{X: 30}, {X: 35, Y: 20}, {X: 30, Y: 40}}, w.Scene().Roads[0].Points)
	w.key("Delete")
	w.drag(32, 10, 42, 10)
	assert.Equal(t, []point{{X: 40}, {X: 40, Y: 40}}, w.Scene().Roads[0].Points)

	w.Use(Crossing)
	w.click(42, 12)
	assert.Equal(t, ghost("", point{X: 40, Y: 12}, 90, r3.Vector{X: 4, Y: 9}).Position, w.role("crossing-1").Position)
	assert.Equal(t, []float64{90, 9}, []float64{w.role("crossing-1").Heading, w.role("crossing-1").Size.Y})

	w.draw(Wall, 0, 10, 10, 10, 10, 14)
	assert.Equal(t, r3.Vector{X: 4.3, Y: 0.3, Z: 2.5}, w.role("wall-2").Size)
	assert.True(t, w.role("wall-2").Kind.Solid)
	w.Use(Zone)
	w.drag(-10, -10, -4, -6)
	assert.Equal(t, point{X: -7, Y: -8}, flat(w.role("zone-1").Position))

	w.click(40, 30)
	w.key("Delete")
	assert.Empty(t, w.Scene().Roads)
}

func TestAPatternKeepsItsSpeedAsPointsComeAndGo(t *testing.T) {
	w := open(t, "")
	w.click(12, 0)
	w.drag(12, 4, 16, 4)
	w.key("Delete")
	moves := w.role("crate").Pattern
	require.Len(t, moves, 3)
	assert.Equal(t, 2.0, moves[2].Speed)
	assert.Equal(t, point{X: 12, Y: 8}, flat(*moves[2].To))

	w.Unfold(moveKey(0))
	for _, cue := range cueSorts {
		w.set("Starts", cue.label)
	}
	assert.NotNil(t, w.role("crate").Pattern[0].Until.When)
}

func TestSharedRoutes(t *testing.T) {
	w := open(t, "")
	w.draw(SharedRoute, 40, -10, 80, -10)
	w.draw(SharedRoute, -10, -10, 30, -10)
	w.press("Add opposite lane")
	w.Unfold("then")
	w.set("route-1", "2")
	w.click(0, 0)
	w.set("Shared route", "route-2")
	w.drag(0, -10, 5, -8)
	assert.Equal(t, point{X: 5, Y: -10}, flat(w.role("me").Position), "it slides along its route")

	w.key("Escape")
	w.click(20, -10)
	w.set("Name", "high street")
	assert.Equal(t, []string{"high street"}, w.role("me").Routes)
	assert.ErrorContains(t, w.Delete(), "takes its shape")
	w.click(60, -10)
	w.key("Delete")
	w.click(20, -6.5)
	w.key("Delete")
	w.click(20, -10)
	w.key("Delete")
	assert.Empty(t, w.Scene().Routes)
	assert.Equal(t, point{X: 5, Y: -10}, flat(w.role("me").Position))
}

func TestDraggingARingEditsTheComb(t *testing.T) {
	w := open(t, "")
	w.click(0, 0)
	w.drag(-10.25, 0, -4.3, 0)
	assert.Equal(t, 4.0, w.Project().Combs["agent"].Thresholds.Value("near", ""))
	w.drag(-25.25, 0, -1, 0)
	assert.Equal(t, [3]float64{4, 4.1, 60}, w.behaviour("agent").rings(), "a ring stops at its neighbour")

	w = open(t, "driving-school")
	w.Revision()
	before, teeth := w.behaviour("car").rings(), len(w.Project().Combs["car"].Teeth)
	require.NoError(t, w.behaviour("car").setRing(2, before[2]+5))
	assert.Len(t, w.Project().Combs["car"].Teeth, teeth)
}

func TestADrivenPathBecomesARoute(t *testing.T) {
	w := open(t, "driving-school")
	require.NoError(t, w.ShowScene("bend"))
	takes, err := w.takesOfScene()
	require.NoError(t, err)
	require.NotEmpty(t, takes)
	w.set("Bodies", w.Scene().Trainee)
	w.press("Route from a take")
	w.press(w.chosen.paths[0].label)

	course, _ := journey(w.role(w.Scene().Trainee))
	assert.Less(t, len(course), 40)
	for _, frame := range takes[0].Frames {
		assert.Less(t, footOn(course, flat(frame.Body(w.Scene().Trainee).Position)).away, pathSlack+0.02)
	}

	w = open(t, "")
	w.click(0, 0)
	assert.ErrorContains(t, w.try("", "Route from a take"), "has no take")
}

func TestAKindWhoseRingsWereSetCanStillBeTaught(t *testing.T) {
	w := open(t, "")
	w.click(0, 0)
	w.drag(-10.25, 0, -4.3, 0)
	take := &scene.Take{Notes: map[string]string{"scene": "first"}}
	for tenth := range 30 {
		me := bodyOf(w.role("me"))
		me.Action, me.Position.X = "walk", float64(tenth)/5
		take.Frames = append(take.Frames, scene.Frame{Time: scene.Seconds(float64(tenth) / 10), Bodies: []scene.Body{me}})
	}
	taught, err := learning.Teach(t.Context(), w.Project(), "agent", learning.Lesson{Draft: take}, learn.Options{})
	require.NoError(t, err)
	assert.Equal(t, "walk", taught.Comb.Default())
}
