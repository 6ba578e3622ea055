package runtime

const (
	finished  = -1   // the place after a mode's last step
	endless   = -2   // what follows a step that lasts for ever
	mostSteps = 1000 // in one tick; the rest of a very long pause is dropped
)

// One thing that a tooth does, and the agent's place in it.
type mode struct {
	tooth    int // none for "otherwise"
	opening  int // its first step
	finishes int // the condition that says so, or none
	resumes  bool

	at      int
	elapsed float64 // within the step
	begun   bool    // otherwise it starts afresh when it is next active
	active  bool    // at the end of the last tick
	run     int     // that of the step's first action, and the others count on from it; 0 until they begin
	target  word    // that they began with
	done    [mostParts]bool
	failed  bool
	extra   float64 // by which a step with a random time outlasts its least
	idle    bool    // its composite activity had no work in the last tick
}

// What one step of a mode is.
type plan struct {
	count    int // of its actions
	actions  [mostParts]string
	channels [mostParts]string
	external [mostParts]bool
	waits    bool    // for some external action
	lasts    float64 // microseconds, or 0
	next     int
	failure  int // the next step if an external action fails
}

func (p *plan) begin(lasts float64, next int, failure int) {
	p.count = 0
	p.waits = false
	p.lasts = lasts
	p.next = next
	p.failure = failure
}

func (p *plan) add(action string, channel string, external bool) {
	p.actions[p.count] = action
	p.channels[p.count] = channel
	p.external[p.count] = external
	p.waits = p.waits || external
	p.count++
}

func (m *mode) belongs(owner int, opening int, finishes int, resumes bool) {
	m.tooth = owner
	m.opening = opening
	m.finishes = finishes
	m.resumes = resumes
}

func (m *mode) moveTo(at int) {
	m.at = at
	m.run = 0
	m.failed = false
	if compositeCount > 0 {
		m.idle = false
	}
	for i := range mostParts {
		m.done[i] = false
	}
}

func (a *Agent) restart(m *mode) {
	m.begun = false
	m.active = false
	if m.finishes != none {
		a.marked[m.finishes] = false
	}
}

// Done reports that an external action has ended well. It takes effect in the next step.
func (a *Agent) Done(action string) { a.hear(action, 0, false) }

// Failed reports that an external action has failed.
func (a *Agent) Failed(action string) { a.hear(action, 0, true) }

// Report tells how the external act with that run has ended. A report that comes late is not taken for a later run of the same action.
func (a *Agent) Report(run int, failed bool) { a.hear("", run, failed) }

func (a *Agent) hear(action string, run int, failed bool) {
	for i := range modeCount {
		m := &a.modes[i]
		if m.active && m.at != finished {
			a.describe(m.at)
			for part := range a.plan.count {
				if a.plan.external[part] && (m.run+part == run || a.plan.actions[part] == action) {
					m.done[part] = true
					m.failed = m.failed || failed
					a.drop(m.run + part)
				}
			}
		}
	}
}

func (a *Agent) drop(run int) {
	kept := 0
	for i := range len(a.running) {
		if a.running[i].Run != run {
			a.running[kept] = a.running[i]
			kept++
		}
	}
	a.running = a.running[:kept]
}

// Lets time pass. What is left over from one step counts toward the next, so that a mode keeps its pace at any frame rate.
func (a *Agent) advance(m *mode, passed float64) {
	p := &a.plan
	if m.failed {
		a.describe(m.at)
		m.moveTo(a.land(p.failure))
		if hasRandomTimes {
			m.extra = a.drawExtra(m.at)
		}
		m.elapsed = 0
		// "Otherwise" has nothing to hand over to, so it starts again.
		m.begun = m.at != finished || m.tooth != none
		return
	}
	m.elapsed += passed
	taken := 0
	for m.at != finished {
		a.describe(m.at)
		if hasRandomTimes {
			p.lasts += m.extra
		}
		if compositeCount > 0 && m.done[0] && m.idle {
			// For one tick the agent is outside the activity, so that its teeth begin afresh the next time.
			m.idle = false
			return
		}
		if p.waits && m.isDone(p) {
			m.elapsed = 0
		} else if p.next == endless || p.lasts == 0 && (taken > 0 || p.waits) || taken == mostSteps {
			m.elapsed = 0
			return
		} else if m.elapsed < p.lasts {
			return
		} else if p.lasts == 0 {
			m.elapsed = 0
		} else {
			m.elapsed -= p.lasts
		}
		m.moveTo(a.land(p.next))
		if hasRandomTimes {
			m.extra = a.drawExtra(m.at)
		}
		taken++
	}
}

func (m *mode) isDone(p *plan) bool {
	if compositeCount > 0 && p.count == 0 {
		return m.done[0]
	}
	for part := range p.count {
		if p.external[part] && !m.done[part] {
			return false
		}
	}
	return true
}
