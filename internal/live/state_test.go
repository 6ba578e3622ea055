package live

import (
	"encoding/json"
	"errors"
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"strconv"
	"testing"

	"github.com/golang/geo/r3"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/scene"
)

// stir changes a frame in any of the ways that a world can.
func stir(random *rand.Rand, frame *scene.Frame) {
	point := func() r3.Vector {
		return r3.Vector{X: random.NormFloat64() * 50, Y: random.NormFloat64() * 50, Z: random.Float64()}
	}
	frame.Time += 50_000
	frame.Bodies = slices.DeleteFunc(frame.Bodies, func(scene.Body) bool { return random.IntN(30) == 0 })
	if id := "b." + strconv.Itoa(random.IntN(12)); frame.Body(id) == nil {
		frame.Bodies = append(frame.Bodies, scene.Body{ID: id, Kind: "crate", Size: r3.Vector{X: 1, Y: 1}})
	}
	for i := range frame.Bodies {
		switch b := &frame.Bodies[i]; random.IntN(10) {
		case 0, 1:
			b.Position, b.Heading = point(), random.Float64()*360
		case 2:
			b.State = []string{"", "whole", "a \"b\""}[random.IntN(3)]
		case 3:
			b.Vars = map[string]scene.Value{"v": {Number: random.NormFloat64()}, "w": {Word: "7"}}
		case 4:
			b.Vars = nil
		case 5:
			b.Path = append(b.Path[min(len(b.Path), random.IntN(2)):], point(), point())
		case 6:
			b.Path = b.Path[:random.IntN(len(b.Path)+1)]
		case 7:
			b.Size.X += float64(random.IntN(2))
		}
	}
}

func overTheWire(t testing.TB, u *update) (got *update) {
	if err := json.Unmarshal(encoded(u), &got); err != nil {
		t.Fatal(err)
	}
	return got
}

func TestACopyThatLosesUpdatesIsStillTheWorldToAMillimetre(t *testing.T) {
	random, server, frame, missed := rand.New(rand.NewPCG(1, 2)), differ{state: state{epoch: "e"}}, new(scene.Frame), 0
	var c Copy
	for range 2000 {
		stir(random, frame)
		u := overTheWire(t, server.next(frame, header{Scene: "s"}))
		if random.IntN(20) == 0 {
			continue
		}
		if err := c.apply(u); errors.Is(err, errMissed) {
			missed++
			err = c.apply(overTheWire(t, server.snapshot()))
			if err != nil {
				t.Fatal(err)
			}
		} else if err != nil {
			t.Fatal(err)
		}
		c.show(func(string) {})
		if len(c.frame.Bodies) != len(frame.Bodies) || c.Hash() != server.hash() {
			t.Fatalf("the copy has %d bodies of %d", len(c.frame.Bodies), len(frame.Bodies))
		}
		near := func(a, b r3.Vector) bool { return a.Distance(b) < 0.001 }
		for _, want := range frame.Bodies {
			if got := c.frame.Body(want.ID); !near(got.Position, want.Position) || !near(got.Size, want.Size) ||
				math.Abs(got.Heading-want.Heading) > 0.01 ||
				got.State != want.State || !reflect.DeepEqual(got.Vars, want.Vars) || !slices.EqualFunc(got.Path, want.Path, near) {
				t.Fatalf("got %+v, want %+v", *got, want)
			}
		}
	}
	if missed < 50 {
		t.Errorf("only %d losses were noticed", missed)
	}
}

func TestAnUpdateOfAWorldAtRestNamesNoBody(t *testing.T) {
	random, server, frame := rand.New(rand.NewPCG(3, 4)), differ{}, new(scene.Frame)
	for range 50 {
		stir(random, frame)
	}
	server.next(frame, header{})
	if u := server.next(frame, header{}); !reflect.DeepEqual(*u, update{Seq: 2, Time: int64(frame.Time), Hash: u.Hash}) {
		t.Errorf("it is %s", encoded(u))
	}
}

func TestAPeersWordLastsOnlyUntilTheNextUpdate(t *testing.T) {
	server, frame := differ{state: state{epoch: "e"}}, &scene.Frame{Bodies: []scene.Body{{ID: "barrel", State: "whole"}}}
	server.next(frame, header{})
	var c Copy
	stateAfter := func(u *update) string {
		if err := c.apply(overTheWire(t, u)); err != nil {
			t.Fatal(err)
		}
		c.show(func(string) {})
		return c.frame.Bodies[0].State
	}
	stateAfter(server.snapshot())
	c.notice("blue", &notice{"e", 99, map[string]string{"barrel": "broken"}})
	told := c.frame.Bodies[0].State
	if then := stateAfter(server.next(frame, header{})); told != "broken" || then != "whole" {
		t.Errorf("it is %s, and then %s", told, then)
	}
}

func TestTheServersWordIsToldThoughAPeersCameFirst(t *testing.T) {
	server, frame := differ{state: state{epoch: "e"}}, &scene.Frame{Bodies: []scene.Body{{ID: "barrel", State: "whole"}}}
	server.next(frame, header{})
	var c Copy
	var told []string
	takeIn := func(u *update) {
		if err := c.apply(overTheWire(t, u)); err != nil {
			t.Fatal(err)
		}
		c.show(func(words string) { told = append(told, words) })
	}
	takeIn(server.snapshot())
	c.notice("blue", &notice{"e", 2, map[string]string{"barrel": "broken"}})
	frame.Bodies[0].State = "broken"
	takeIn(server.next(frame, header{}))
	takeIn(server.next(frame, header{}))
	if !reflect.DeepEqual(told, []string{"barrel is broken"}) {
		t.Errorf("it tells %q", told)
	}
}

func FuzzUpdate(f *testing.F) {
	random, server, frame := rand.New(rand.NewPCG(5, 6)), differ{}, new(scene.Frame)
	for range 10 {
		stir(random, frame)
	}
	server.next(frame, header{})
	snapshot := encoded(server.snapshot())
	stir(random, frame)
	f.Add(encoded(server.next(frame, header{})))
	f.Add(snapshot)
	f.Fuzz(func(t *testing.T, data []byte) {
		var c Copy
		var first, u update
		if err := errors.Join(json.Unmarshal(snapshot, &first), c.apply(&first)); err != nil {
			t.Fatal(err)
		}
		if json.Unmarshal(data, &u) == nil && c.apply(&u) == nil && c.Hash() != u.Hash {
			t.Error("an update that does not fit was taken")
		}
		c.show(func(string) {})
	})
}

func TestAnUpdateTellsOfArrivalsAndOfAnEventWhoseSenderHasGone(t *testing.T) {
	server, bang := differ{state: state{epoch: "e"}}, []scene.Event{{Name: "bang"}}
	server.listen(&scene.Frame{Bodies: []scene.Body{{ID: "imp", Arrival: scene.Spawned}, {ID: "bomb", Events: bang}}})
	server.listen(&scene.Frame{Bodies: []scene.Body{{ID: "imp", Arrival: scene.Teleported}}})
	c := Copy{state: state{epoch: "e"}}
	next := func() *scene.Frame {
		u := overTheWire(t, server.next(&scene.Frame{Bodies: []scene.Body{{ID: "imp"}}}, header{}))
		require.NoError(t, c.apply(u))
		c.events, c.arrivals = u.Events, u.Arrivals
		c.show(func(string) {})
		return c.Frame()
	}
	assert.Equal(t, []scene.Body{{ID: "imp", Arrival: scene.Spawned}, {ID: "bomb", Events: bang}}, next().Bodies)
	assert.Equal(t, []scene.Body{{ID: "imp"}}, next().Bodies)
}
