package runtime

// An event lies on its sender's body for one frame, and that is all that most agents need. Letters are for the rest.
//
// The scene copies each event, with its sender as that was then, into its post. An agent takes from there into its inbox:
//
//   - the events of frames in which it did not decide. In its next step they count as if they had just been emitted;
//   - those of a step in which its phase changed, if no tooth has used them, so that the new phase sees them too;
//   - those that a tooth which acts for each has yet to answer.
//
// The post also tells of each body that is new under an old id.

const (
	mostPosted  = 256        // letters in a scene
	mostWaiting = 64         // in an inbox
	postedFor   = 10000000.0 // microseconds after which an agent that was not stepped no longer gets a letter
)

type letter struct {
	body    Body // the sender, with that one event
	time    float64
	tooth   int  // that is to answer it, or none if it is for all
	carried bool // from an earlier step of the agent
}

// Letters in the order in which they came.
type letters struct {
	items  []*letter
	spare  []*letter
	reader *Program // of an inbox, which keeps only what that can ask of a sender
}

// Adds a copy of a sender with one of its events. The oldest letter makes room if there are too many.
func (l *letters) add(sender *Body, event *emission, time float64, most int) *letter {
	if len(l.spare) == 0 {
		l.spare = append(l.spare, new(letter))
	}
	added := l.spare[len(l.spare)-1]
	l.spare = l.spare[:len(l.spare)-1]
	added.body.copyFrom(sender, l.reader)
	added.body.send(event.name, event.to).take(&event.carried)
	added.time = time
	added.tooth = none
	added.carried = false
	if len(l.items) >= most {
		l.removeAt(0)
	}
	l.items = append(l.items, added)
	return added
}

func (l *letters) removeAt(index int) {
	l.spare = append(l.spare, l.items[index])
	for i := index + 1; i < len(l.items); i++ {
		l.items[i-1] = l.items[i]
	}
	l.items = l.items[:len(l.items)-1]
}

// Removes those for one tooth, or with none those for all.
func (l *letters) removeFor(tooth int) {
	count := len(l.items)
	for i := range count {
		if l.items[count-1-i].tooth == tooth {
			l.removeAt(count - 1 - i)
		}
	}
}

func (l *letters) empty() {
	for len(l.items) > 0 {
		l.removeAt(len(l.items) - 1)
	}
}

// The place of the first for a tooth, or none.
func (l *letters) firstFor(tooth int) int {
	for i := range len(l.items) {
		if l.items[i].tooth == tooth {
			return i
		}
	}
	return none
}

// The letters of a scene. They are numbered from 1.
type post struct {
	letters letters
	count   float64 // ever posted
	earlier float64 // posted before this frame
	spawns  spawns
}

func (p *post) collectFrom(body *Body, now float64) {
	if body.spawned {
		body.spawned = false
		p.spawns.add(body, p.count)
	}
	for i := range body.eventCount {
		p.letters.add(body, &body.events[i], now, mostPosted)
		p.count++
	}
}

// The place of the first letter whose number is greater than that.
func (p *post) after(number float64) int {
	return int(larger(0, float64(len(p.letters.items))-(p.count-number)))
}

// What one agent has of the post.
type inbox struct {
	heard   float64 // the number of the last letter that it has looked at
	frame   int     // up to which it knows of the spawns
	letters letters
}

// Takes in what has been posted up to some number, and the news of bodies that have spawned.
func (b *inbox) fetch(e *evaluator, upTo float64) {
	from := &e.scene.post
	if b.frame < from.spawns.latest {
		b.fetchSpawns(e)
	}
	if b.heard < upTo {
		last := from.after(upTo)
		for i := from.after(b.heard); i < last; i++ {
			posted := from.letters.items[i]
			if e.scene.now-posted.time <= postedFor && e.isConcernedBy(posted) {
				b.letters.add(&posted.body, &posted.body.events[0], posted.time, mostWaiting)
			}
		}
	}
	b.heard = from.count
}

// Takes in the events of this frame.
func (b *inbox) fetchPresent(e *evaluator) {
	from := &e.scene.post
	for i := from.after(from.earlier); i < len(from.letters.items); i++ {
		posted := from.letters.items[i]
		if e.isConcernedBy(posted) {
			b.letters.add(&posted.body, &posted.body.events[0], posted.time, mostWaiting)
		}
	}
}

// Tells whether anything has come that the agent must decide on.
func (b *inbox) hasNews(e *evaluator) bool {
	from := &e.scene.post
	for i := from.after(from.earlier); i < len(from.letters.items); i++ {
		if e.isConcernedBy(from.letters.items[i]) {
			return true
		}
	}
	// The post cannot tell of a frame with more events than it holds.
	return b.letters.firstFor(none) != none || from.count-from.earlier > mostPosted
}

// With senses any sound matters, as it gives its sender away.
func (e *evaluator) isConcernedBy(posted *letter) bool {
	a := e.agent
	event := &posted.body.events[0]
	if e.program.Senses == none {
		return e.program.listens.has(event.name) && posted.body.reaches(event, a.id)
	}
	me := e.scene.cast.byID[a.id]
	hearing := a.tuning.defaults[e.program.Senses+senseHearing]
	return me != nil &&
		catches(&posted.body, event, a.id, posted.body.id == a.id || isWithin(&me.pose, &posted.body.pose, hearing, &e.ruler.room))
}

// Ends a step. If that has changed the phase, the events that no tooth has used stay for the next.
func (b *inbox) close(e *evaluator) {
	p := e.program
	if p.NewTick == none || e.agent.net.marked[p.NewTick] {
		b.letters.removeFor(none)
		return
	}
	b.fetchPresent(e)
	before := len(b.letters.items)
	for _, row := range e.served {
		b.spend(&p.Teeth[row], e.agent.teeth[row].id)
	}
	// Phases that go round by themselves must not keep an event for ever.
	used := len(b.letters.items) < before
	count := len(b.letters.items)
	for i := range count {
		waiting := b.letters.items[count-1-i]
		if waiting.tooth == none && waiting.carried && !used {
			b.letters.removeAt(count - 1 - i)
		}
		waiting.carried = true
	}
}

// Removes the event on which a tooth has engaged, or all that it has taken for itself.
func (b *inbox) spend(tooth *Tooth, sender string) {
	takesAll := tooth.All || tooth.answersEach()
	i := 0
	for i < len(b.letters.items) {
		waiting := b.letters.items[i]
		if waiting.tooth == none && tooth.listens.has(waiting.body.events[0].name) && (takesAll || sender == "" || sender == waiting.body.id) {
			b.letters.removeAt(i)
			if !takesAll {
				return
			}
		} else {
			i++
		}
	}
}
