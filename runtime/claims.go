package runtime

// Microseconds after which a claim lapses, unless its holder is stepped again.
const claimedFor = 2000000.0

// A body that an agent has bound with "target unclaimed".
type claim struct {
	body   word
	holder word
	time   float64 // when it was last renewed
}

// The claims of a scene's agents.
type claims struct {
	byID   map[string]*claim
	items  []*claim
	spare  []*claim
	keeper *Scene // whose claims count in place of these, or nil
}

func (c *claims) begin() { c.byID = map[string]*claim{} }

// ShareClaims has its agents claim targets in another scene, for a game that gives some agents scenes of their own.
// Begin that scene in each frame too. It lists all the agents, or else no body at all.
func (s *Scene) ShareClaims(with *Scene) {
	if with.keeper() != s {
		s.claims.keeper = with.keeper()
	}
}

func (s *Scene) keeper() *Scene {
	if s.claims.keeper != nil {
		return s.claims.keeper
	}
	return s
}

// One whose holder has left the scene does not count.
func (s *Scene) isClaimed(body string, except string) bool {
	keeper := s.keeper()
	held := keeper.claims.byID[body]
	return held != nil && held.holder != except && held.holder != "" &&
		(len(keeper.cast.members.bodies) == 0 || keeper.cast.byID[held.holder] != nil)
}

func (c *claims) put(body string, holder string, now float64) {
	held := c.byID[body]
	if held == nil {
		if len(c.spare) == 0 {
			c.spare = append(c.spare, new(claim))
		}
		held = c.spare[len(c.spare)-1]
		c.spare = c.spare[:len(c.spare)-1]
		held.body = body
		c.byID[held.body] = held
		c.items = append(c.items, held)
	}
	held.holder = holder
	held.time = now
}

func (c *claims) release(body string, holder string) {
	held := c.byID[body]
	if held != nil && held.holder == holder {
		held.holder = ""
	}
}

// Drops those that have been released, or have lapsed.
func (c *claims) sweep(now float64) {
	kept := 0
	for i := range len(c.items) {
		held := c.items[i]
		if held.holder != "" && abs(now-held.time) <= claimedFor {
			c.items[kept] = held
			kept++
		} else {
			delete(c.byID, held.body)
			c.spare = append(c.spare, held)
		}
	}
	c.items = c.items[:kept]
}

// Leaves out the subjects that other agents have claimed. It tells whether that has left none of some.
func (e *evaluator) dropClaimed() bool {
	list := &e.subjects
	count := len(list.bodies)
	kept := 0
	for i := range count {
		if !e.scene.isClaimed(list.bodies[i].id, e.agent.id) {
			list.bodies[kept] = list.bodies[i]
			kept++
		}
	}
	list.keepFirst(kept)
	return count > 0 && kept == 0
}

// Claims what the agent's teeth have bound, and releases the rest.
func (e *evaluator) renewClaims() {
	a := e.agent
	keeper := e.scene.keeper()
	for i := range len(a.claimed.items) {
		keeper.claims.release(a.claimed.items[i], a.id)
	}
	a.claimed.empty()
	for i := range len(e.program.Teeth) {
		tooth := &e.program.Teeth[i]
		bound := &a.teeth[i]
		if tooth.Unclaimed && a.net.marked[tooth.Engaged] && bound.id != "" && !bound.replaced && !e.scene.isClaimed(bound.id, a.id) {
			keeper.claims.put(bound.id, a.id, keeper.now)
			a.claimed.add(bound.id)
		}
	}
}
