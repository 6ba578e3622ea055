package runtime

const mostTracked = 64 // bodies that one quantifier remembers: the nearest

// The memory of one "hold since start": the stretches of time in which it will be true, unless its hold fails first.
type cell struct {
	windows []float64 `most:"2 * mostWindows"` // the beginning and the end of each, in order
	holds   bool
}

// The bounds are in microseconds. If early, the hold counts from the frame of the start up to the one before this.
func (c *cell) update(now float64, least float64, most float64, hold bool, starts bool, early bool) {
	if !hold && !early {
		c.windows = c.windows[:0]
	}
	if starts {
		c.open(now+least, now+most)
	}
	over := 0
	for over < len(c.windows) && c.windows[over+1] < now {
		over += 2
	}
	if over > 0 {
		for i := over; i < len(c.windows); i++ {
			c.windows[i-over] = c.windows[i]
		}
		c.windows = c.windows[:len(c.windows)-over]
	}
	c.holds = len(c.windows) > 0 && c.windows[0] <= now
	if !hold && early {
		c.windows = c.windows[:0]
	}
}

func (c *cell) open(opens float64, closes float64) {
	last := len(c.windows) - 1
	if last > 0 && c.windows[last]+1 >= opens || full(c.windows) {
		c.windows[last] = closes
	} else {
		c.windows = append(c.windows, opens)
		c.windows = append(c.windows, closes)
	}
}

// One body's cells. It begins when the body appears, and ends when it goes.
type history struct {
	id    word
	body  *Body
	cells [mostCells]cell
}

// The bodies that one quantifier remembers.
type tracker struct {
	store     []*history `own:"mostTracked"`
	histories []*history `most:"mostTracked"`
	spare     []*history `most:"mostTracked"`
	nearest   []*Body    `most:"mostTracked"`
}

// Matches the histories to the bodies of a new frame.
func (t *tracker) follow(scene *Scene, kind int, me *Body) {
	t.pick(&scene.kinds[kind], me)
	scene.stamp = scene.stamp%1000000000 + 1
	for _, body := range t.nearest {
		body.stamp = scene.stamp
	}
	kept := 0
	for i := range len(t.histories) {
		past := t.histories[i]
		past.body = scene.body(past.id)
		if past.body != nil && past.body.stamp == scene.stamp {
			past.body.stamp = 0
			t.histories[kept] = past
			kept++
		} else {
			t.spare = append(t.spare, past)
		}
	}
	t.histories = t.histories[:kept]
	for _, body := range t.nearest {
		if body.stamp == scene.stamp {
			t.begin(body.id).body = body
		}
	}
}

func (t *tracker) pick(candidates *group, me *Body) {
	t.nearest = t.nearest[:0]
	crowded := len(candidates.bodies) > mostTracked
	for _, body := range candidates.bodies {
		if body != me {
			place := len(t.nearest)
			if place < mostTracked {
				t.nearest = append(t.nearest, body)
			}
			for crowded && place > 0 && isCloser(body, t.nearest[place-1], me) {
				if place < mostTracked {
					t.nearest[place] = t.nearest[place-1]
				}
				place--
				t.nearest[place] = body
			}
		}
	}
}

func isCloser(one *Body, other *Body, me *Body) bool {
	own := squareDistance(one, me)
	theirs := squareDistance(other, me)
	return own < theirs || own == theirs && precedes(one.id, other.id)
}

func squareDistance(body *Body, me *Body) float64 {
	if me == nil {
		return 0
	}
	x := body.box.centre.x - me.box.centre.x
	y := body.box.centre.y - me.box.centre.y
	z := body.box.centre.z - me.box.centre.z
	return x*x + y*y + z*z
}

func (t *tracker) begin(id string) *history {
	if len(t.spare) == 0 {
		t.store = append(t.store, new(history))
		t.spare = append(t.spare, t.store[len(t.store)-1])
	}
	past := t.spare[len(t.spare)-1]
	t.spare = t.spare[:len(t.spare)-1]
	t.histories = append(t.histories, past)
	past.id = id
	for i := range mostCells {
		past.cells[i].windows = past.cells[i].windows[:0]
	}
	return past
}
