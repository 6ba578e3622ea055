package lower

import (
	"embed"
	"fmt"
	"hash/fnv"
	"io/fs"
	"path"
	"slices"
	"strings"
	"unicode"

	"understudy/condnet"
	"understudy/condnet/combs"
	"understudy/condnet/petri"
	"understudy/condnet/plan"
	"understudy/engines/export/internal/code"
	"understudy/internal/base/spelling"
	"understudy/xstl"
)

//go:embed runtime/*.go runtime/replay/*.go
var plainGo embed.FS

const behaviourFile = "behaviour.go"

// A Behaviour is a lowered comb, with what an engine's adapter needs to know of it.
type Behaviour struct {
	Code, Replay *code.Unit

	Tuning                []Tunable
	Actions, Phases       []string
	External              []string
	Kinds, States, Events []string // that it looks for; the empty kind stands for every body
	Variables, Values     []string // that it reads, and that it performs actions with
	Bodies                []string // the ids that it names
	Beliefs               []string
	UsesPaths             bool

	// These say which parts of the API it has.
	HasMind, HasSenses, HasForAll bool
}

// A Tunable is a threshold or a parameter.
type Tunable struct {
	xstl.Threshold
	Field string // of Tuning, in Go's spelling; empty for a body or a route, which only a variable can set
}

type lowering struct {
	Behaviour
	comb *combs.Comb
	net  petri.Structure
	plan plan.Plan

	out       strings.Builder
	names     spelling.Scope
	constants []string // lines, with comments
	sizes     map[string]int
	flags     map[string]bool
	stems     map[string]string // by a tooth's id

	// These are the constants that stand for things, by number.
	conditions, stimuli, teeth, modeNames, activities []string

	conclusions []combs.Conclusion

	openings     []int // the first step of each mode
	seeksAnyBody bool
	words        map[string]*vocabulary // by sort
	longest      int                    // of the words that it keeps, in bytes
}

// Comb lowers a comb. If bounded, lists have a fixed room, as in C.
func Comb(comb *combs.Comb, bounded bool) (*Behaviour, error) {
	net, err := condnet.Compile(comb)
	if err != nil {
		return nil, err
	}
	l := &lowering{comb: comb.Ranked(), net: net.Structure(), plan: plan.Of(net),
		sizes: map[string]int{}, flags: map[string]bool{}, stems: map[string]string{}, words: map[string]*vocabulary{}}
	l.Phases, l.External, l.HasMind, l.HasSenses = comb.Phases, comb.External, comb.HasMind(), comb.Senses.Limited()
	l.nameThings()
	stimuli, cells, thresholds := l.plan.Stimuli.Terms()
	l.tuning(thresholds)
	l.perception(stimuli, cells)
	l.modes()
	l.firing()
	l.workframes()
	l.setUp()
	l.mind()
	l.lookups()
	own := code.File{Name: behaviourFile, Text: []byte("package runtime\n\n" + l.declarations() + l.out.String())}
	replays := code.File{Name: behaviourFile, Text: l.replayPart()}
	units, err := code.Read(bounded, append([]code.File{own}, filesIn("runtime")...), append(filesIn("runtime/replay"), replays))
	if err != nil {
		return nil, fmt.Errorf("the comb cannot be exported, through a fault of this program: %w", err)
	}
	l.Code, l.Replay = units[0], units[1]
	return &l.Behaviour, nil
}

func filesIn(folder string) (files []code.File) {
	paths, _ := fs.Glob(plainGo, folder+"/*.go") // the pattern is well formed
	// The agent goes first, since the teeth are among its methods.
	if at := slices.Index(paths, folder+"/agent.go"); at > 0 {
		paths[0], paths[at] = paths[at], paths[0]
	}
	for _, file := range paths {
		if text, _ := plainGo.ReadFile(file); path.Base(file) != behaviourFile {
			files = append(files, code.File{Name: path.Base(file), Text: text})
		}
	}
	return files
}

func (l *lowering) line(pattern string, args ...any) { fmt.Fprintf(&l.out, pattern+"\n", args...) }

// comment may hold a user's text. It begins with our own, which no compiler takes for an order.
func comment(pattern string, args ...any) string {
	return "// " + spelling.Line(fmt.Sprintf(pattern, args...))
}

// constant declares a number under a new name, and returns that.
func (l *lowering) constant(name string, value int, note string) string {
	name = spelling.Camel(l.names.Claim(name))
	l.constants = append(l.constants, fmt.Sprintf("%s = %d %s", name, value, note))
	return name
}

func (l *lowering) atLeast(size string, value int) { l.sizes[size] = max(l.sizes[size], value) }

// declarations gives the sizes that the runtime is built to.
func (l *lowering) declarations() string {
	const usualWord, rounding = 64, 8
	var text strings.Builder
	hash := fnv.New32a()
	for _, size := range strings.Fields(`conditionCount toothCount modeCount stepCount timerCount phaseCount actionCount drawnCount kindCount stateCount
		doingCount variableCount givenCount cellCount trackerCount mostCells mostWindows mostNested mostSources mostParts mostActs mostServed mostRounds`) {
		fmt.Fprintf(&text, "const %s = %d\n", size, l.sizes[size])
	}
	fmt.Fprint(hash, text.String(), l.Variables)
	for _, c := range l.net.Conditions {
		fmt.Fprintln(hash, c.Tooth, c.Channel, c.Part)
	}
	if text.WriteString(l.mindDeclarations()); l.HasMind || l.HasForAll || l.sizes["savedOfSteps"] > 0 {
		fmt.Fprint(hash, text.String(), l.Kinds, l.States)
	}
	queued := map[bool]string{true: "mostKnown", false: "mostBodies"}[l.HasMind]
	fmt.Fprintf(&text, "const mostQueued = %s\n", map[bool]string{true: queued, false: "0"}[l.sizes["mostQueued"] > 0])
	fmt.Fprintf(&text, "const wordBytes capacity = %d // of an id or a word, with the zero that ends it\n", max(usualWord, (l.longest/rounding+1)*rounding))
	fmt.Fprintf(&text, "const usesPaths = %t\nconst newTick = %d\n", l.UsesPaths, l.plan.NewTick)
	fmt.Fprintf(&text, "const fingerprint = %d.0 // tells a saved state that belongs to another behaviour\n", hash.Sum32())
	// Those of one sort begin alike.
	slices.SortStableFunc(l.constants, func(a, b string) int { return strings.Compare(sortOf(a), sortOf(b)) })
	return text.String() + "const (\n" + strings.Join(l.constants, "\n") + "\n)\n\n"
}

func sortOf(constant string) string { return constant[:strings.IndexFunc(constant, unicode.IsUpper)] }
