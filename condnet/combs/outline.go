package combs

// An outline is what checking and compiling each tooth needs to know of all the others.
type outline struct {
	channels, activities []string
	performed            map[string]bool     // activities
	inner                map[string][]string // by activity: those that its teeth perform
	byID                 map[string]*Tooth   // the first with each
}

// outlined returns a copy of the comb that has worked that out once. Its teeth must not change.
func (c *Comb) outlined() *Comb {
	o := &outline{channels: c.AllChannels(), activities: c.Activities(), performed: map[string]bool{}, inner: map[string][]string{},
		byID: map[string]*Tooth{}}
	for i := range c.Teeth {
		t := &c.Teeth[i]
		for _, activity := range (Mode{Parts: t.Do}).Activities() {
			o.performed[activity], o.inner[t.Within] = true, append(o.inner[t.Within], activity)
		}
		if o.byID[t.ID] == nil {
			o.byID[t.ID] = t
		}
	}
	copied := *c
	copied.outline = o
	return &copied
}
