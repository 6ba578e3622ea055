package inventory_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/condnet"
	"understudy/condnet/inventory"
	"understudy/scene"
	"understudy/scene/tracks"
	"understudy/xstl"
)

func respelled(t *testing.T, known *inventory.Inventory, text string) (before, after *scene.Take) {
	t.Helper()
	take, err := tracks.Parse("take.csv", []byte(text))
	require.NoError(t, err)
	return take, known.Respell([]*scene.Take{take})[0]
}

func TestTheCommonestSpellingWinsAndTheTakeIsLeftAsItWas(t *testing.T) {
	before, after := respelled(t, &inventory.Inventory{},
		"t,id,kind,x,y,state\n0,a,lamp,0,0,Red+on\n1,a,Lamp,0,0,Red\n2,a,lamp,0,0,on+red\n")
	assert.Equal(t, "Red+on", after.Frames[2].Bodies[0].State)
	assert.Equal(t, "lamp", after.Frames[1].Bodies[0].Kind)
	assert.Equal(t, "on+red", before.Frames[2].Bodies[0].State, "a project's takes are shared")
	assert.Len(t, after.Remarks, 1)
}

func TestAKnownSpellingWinsOverTheTakes(t *testing.T) {
	known := &inventory.Inventory{}
	known.Add(xstl.EventName, "ring")
	known.Add(xstl.OwnName, "health")
	known.Add(inventory.PhaseName, "calm")
	_, after := respelled(t, known, "# phase: CALM\nt,id,x,y,events,var.Health\n0,a,0,0,Ring,3\n")
	assert.Equal(t, "ring", after.Frames[0].Bodies[0].Events[0].Name)
	assert.Equal(t, map[string]scene.Value{"health": {Number: 3}}, after.Frames[0].Bodies[0].Vars)
	assert.Equal(t, "calm", after.Notes["phase"])
}

func TestWhatLetterCaseDoesTellApartStaysApart(t *testing.T) {
	known := &inventory.Inventory{}
	known.Add(xstl.KindName, "car", "Car")
	known.Add(inventory.WordName, "bob")
	before, after := respelled(t, known,
		"t,id,kind,x,y,state,var.hp,var.HP,var.leader\n0,Bob,car,0,0,g,1,2,\n0,b,Car,0,0,G,1,2,Bob\n")
	assert.Same(t, before, after)
}

func TestTheNamesInMovementsAreKnownThroughAnInclude(t *testing.T) {
	const shared = "tooth t\nwhen true\ndo go to the \"Ripe\" Apple at 1 m/s, avoiding any Wasp within 2 m\notherwise halt"
	comb, err := condnet.ParseIncluding("a.comb", []byte("agent dog\ninclude \"b.comb\"\notherwise stand still, facing my Owner"),
		func(string) ([]byte, error) { return []byte(shared), nil })
	require.NoError(t, err)
	var known inventory.Inventory
	known.AddComb(comb)
	_, after := respelled(t, &known, "t,id,kind,x,y,state,var.owner\n0,a,apple,0,0,ripe,w\n0,w,wasp,0,0,,\n")
	apple, wasp := after.Frames[0].Body("a"), after.Frames[0].Body("w")
	assert.Equal(t, []string{"Apple", "Ripe", "w", "Wasp"}, []string{apple.Kind, apple.State, apple.Vars["Owner"].Word, wasp.Kind})
}
