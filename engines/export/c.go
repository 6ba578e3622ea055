package export

import (
	"regexp"
	"slices"
	"strings"
)

// A room is how many bytes C sets aside for a behaviour, where a game does not say. Lists double as they grow, and these allow for that.
type room struct {
	Word, Program         int
	Agent                 int // beside what follows
	AgentWords            int
	WordsForEachBody      int // in the scene
	ForEachKnown, OfPaths int // body, and waypoint of one
	HeardWords            int // of each event of such a body
}

var jsonString = regexp.MustCompile(`"(?:[^"\\]|\\.)*"`)

// Room works it out from the sizes of the program's tables.
func (b *behaviour) Room() room {
	const kB, tracked, served, waiting = 1024, 64, 256, 64
	p := b.Program
	r := room{Word: 64, Program: max(kB*kB, 64*len(b.Text)), AgentWords: 8*(len(p.Teeth)+len(p.Modes)) + tracked*len(p.Trackers)}
	for _, text := range jsonString.FindAllString(b.Text, -1) {
		r.Word = max(r.Word, len(text)/8*8+8)
	}
	r.Agent = 16*kB + 4*p.Conditions + 64*len(p.Events) + 32*len(p.Terms) + 256*len(p.Thresholds) + kB*(len(p.Teeth)+len(p.Modes))
	for _, cell := range p.Cells {
		r.Agent += 4 * kB
		if cell.Tracker >= 0 {
			r.Agent += tracked * kB
		}
	}
	for _, tooth := range p.Teeth {
		if tooth.OnceEach {
			r.AgentWords += served
		}
		if tooth.First {
			r.WordsForEachBody++
		}
		if tooth.All {
			r.WordsForEachBody++
		}
	}
	if b.HasMind || len(b.Events)+len(b.Variables) > 0 {
		// A letter in the inbox has those of its sender's names that the program mentions.
		names := len(b.Variables) + len(b.States) + len(termTexts(p, "doing"))
		r.Agent += waiting * (640 + 128*names)
		r.AgentWords += waiting * (5 + names + len(b.Variables))
	}
	if b.Moves {
		r.AgentWords += 8 // the ids of a movement's three bodies, and the kind of its last goal
	}
	if len(p.Rules) > 0 {
		r.Agent += 128 * kB // for the conclusions of one step
	}
	if b.HasMind {
		r.ForEachKnown = 2*kB + 256*(len(b.Variables)+len(b.Beliefs))
		r.HeardWords = 4 // its name, its addressee, its value, and as much again for its place in the list
	}
	isOfPath := func(measure string) bool { return slices.Contains([]string{"aside", "along", "crossing"}, measure) }
	if b.HasMind && (b.followsRoute || slices.ContainsFunc(termTexts(p, "measure"), isOfPath)) {
		r.OfPaths = 48
	}
	return r
}

// Pieces cuts the program's text, which is ASCII, into literals that are short enough for every compiler.
func (b *behaviour) Pieces() (pieces []string) {
	const longest = 2000
	for line := range strings.Lines(b.Text) {
		for piece := range slices.Chunk([]byte(line), longest) {
			pieces = append(pieces, string(piece))
		}
	}
	return pieces
}
