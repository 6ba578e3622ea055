package runtime

// A Crowd is agents that are stepped together, over the one index of their scene.
type Crowd struct {
	Agents []*Agent `most:"mostBodies"`
}

// NewCrowd starts a crowd with no agents.
func NewCrowd() *Crowd {
	return new(Crowd)
}

// Add puts an agent in the crowd. It returns false if there is no room, which can be so only in C.
func (c *Crowd) Add(agent *Agent) bool {
	if full(c.Agents) {
		return false
	}
	c.Agents = append(c.Agents, agent)
	return true
}

// Remove takes an agent out. The others keep their order.
func (c *Crowd) Remove(agent *Agent) {
	kept := 0
	for i := range len(c.Agents) {
		if c.Agents[i] != agent {
			c.Agents[kept] = c.Agents[i]
			kept++
		}
	}
	c.Agents = c.Agents[:kept]
}

// Step steps every agent, and returns how many have a problem.
func (c *Crowd) Step(scene *Scene) int {
	failures := 0
	for _, agent := range c.Agents {
		if !agent.Step(scene) {
			failures++
		}
	}
	return failures
}
