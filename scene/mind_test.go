package scene

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/golang/geo/r3"
	"github.com/stretchr/testify/assert"
)

func TestAMindInACrowdSensesWhatItWouldOfEachBodyAlone(t *testing.T) {
	random, senses := rand.New(rand.NewPCG(3, 4)), Senses{Sight: 20, Field: 100, Hearing: 45, Touch: 4}
	sensed := func(bodies ...Body) (ids []string) {
		for _, body := range NewMind("me", senses, nil).Perceive(new(Observer).Observe(&Frame{Bodies: bodies})).Bodies {
			if body.ID != "me" {
				ids = append(ids, body.ID)
			}
		}
		return ids
	}
	crowd, wanted := []Body{{ID: "me", Heading: 30}}, []string{}
	for i := range 600 {
		body := Body{ID: fmt.Sprint(i), Kind: []string{"cat", "dog", "dog", "dog", AreaKind}[random.IntN(5)],
			Size:     r3.Vector{X: 9 * random.Float64()},
			Position: r3.Vector{X: 140*random.Float64() - 70, Y: 140*random.Float64() - 70}}
		if random.IntN(5) == 0 {
			body.Events = []Event{{Name: "bark", To: []string{"", "me", "other"}[random.IntN(3)]}}
		}
		crowd, wanted = append(crowd, body), append(wanted, sensed(crowd[0], body)...)
	}
	assert.ElementsMatch(t, wanted, sensed(crowd...))
	assert.InDelta(t, 200, len(wanted), 80)
}

func TestAMindWithNoLimitsDoesNotOverhearWhatIsAddressedToAnother(t *testing.T) {
	teller := Body{ID: "teller", Events: []Event{{Name: "secret", To: "other"}, {Name: "news"}}}
	view := NewMind("me", Senses{},
		[]Belief{{Name: "secret"}, {Name: "news"}}).Perceive(new(Observer).Observe(&Frame{Bodies: []Body{{ID: "me"}, teller}}))
	assert.Equal(t, map[string]Value{"news": {Number: 1}}, view.Body("teller").Vars)
}
