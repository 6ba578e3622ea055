package formats

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"understudy/condnet"
	"understudy/condnet/combs"
	"understudy/condnet/internal/world"
	"understudy/condnet/layout"
	"understudy/condnet/petri"
	"understudy/internal/base/spelling"
	"understudy/runtime"
)

const none = world.None

// A Net is ready to be written. Its conditions and events have the same ids in every format.
type Net struct {
	petri.Structure
	name, stem string
	heading    string // one line, which says that the file is generated
	layout     *layout.Layout

	comb    *combs.Comb
	program *runtime.Program
	world   *world.World

	scope                  spelling.Scope
	conditionIDs, eventIDs []string
	toothIDs, channelIDs   map[string]string
}

// OfComb prepares the net of a comb.
func OfComb(name, heading string, comb *combs.Comb) (*Net, error) {
	comb = comb.Ranked()
	net, err := condnet.Compile(comb)
	if err != nil {
		return nil, err
	}
	n := &Net{Structure: net.Structure(), name: name, heading: heading, comb: comb, program: net.Program(), world: world.Of(comb, net)}
	n.layout, err = layout.OfComb(comb, false)
	if err != nil {
		return nil, err
	}
	n.identify()
	return n, nil
}

// claim makes an id that nothing else in the net has.
func (n *Net) claim(words ...string) string {
	return spelling.Snake(n.scope.Claim(strings.Join(words, " ")))
}

// identify gives ids of two words or more, so that none is a keyword.
func (n *Net) identify() {
	n.stem = spelling.Snake(spelling.Stem(n.name, "behaviour"))
	n.toothIDs, n.channelIDs = map[string]string{"": "otherwise"}, map[string]string{}
	var teeth, channels spelling.Scope
	teeth.Claim("otherwise")
	for _, tooth := range n.comb.Teeth {
		n.toothIDs[tooth.ID] = spelling.Snake(teeth.Claim(spelling.Stem(tooth.Name, "tooth")))
	}
	for _, c := range n.Conditions {
		tooth, channel := n.toothIDs[c.Tooth], n.channelIDs[c.Channel]
		words := []string{tooth, c.Part}
		switch c.Part {
		case "recall":
			n.channelIDs[c.Channel] = spelling.Snake(channels.Claim(spelling.Stem(c.Channel, "channel")))
			words = []string{"recall", n.channelIDs[c.Channel]}
		case "phase":
			words = []string{"phase", spelling.Stem(c.Name, "unnamed")}
		case "new tick":
			words = []string{c.Part}
		case "turn", "within", "not within", "suspended", "not suspended", "activity going", "activity held":
			words = []string{spelling.Stem(c.Name, c.Part), "now"}
		case "spine":
			words = []string{channel, "at", tooth}
		case "acting":
			words = []string{tooth, "has", channel}
		}
		n.conditionIDs = append(n.conditionIDs, n.claim(words...))
	}
	for _, e := range n.Events {
		owner := n.toothIDs[e.Tooth]
		if e.Tooth == "" && e.Channel == "" {
			owner = spelling.Stem(strings.TrimSuffix(e.Name, ": "+e.Part), "activity")
		}
		n.eventIDs = append(n.eventIDs, n.claim(owner, e.Part, n.channelIDs[e.Channel]))
	}
	for c, node := range n.layout.Conditions {
		node.ID = n.conditionIDs[c]
	}
	for i, node := range n.layout.Events {
		node.ID = n.eventIDs[i]
	}
	for use, node := range n.layout.StandIns {
		node.ID = n.conditionIDs[use.Condition] + "__" + n.eventIDs[use.Event]
	}
}

func (n *Net) toothName(id string) string {
	if id == "" {
		return "otherwise"
	}
	return n.comb.Tooth(id).Name
}

// channels lists those that have a spine.
func (n *Net) channels() (names []string) {
	for _, c := range n.world.PartsOf("", "recall") {
		names = append(names, n.Conditions[c].Channel)
	}
	return names
}

// seats lists the modes' conditions on a channel, the most urgent first.
func (n *Net) seats(channel string) (conditions []int) {
	for c, info := range n.Conditions {
		if info.Role == petri.Acting && info.Channel == channel {
			conditions = append(conditions, c)
		}
	}
	return conditions
}

var roles = [...]string{petri.Inner: "inner", petri.Input: "input", petri.Acting: "acting"}

// visible spells out the characters that XML cannot hold, and those that would reorder the text around them.
func visible(text string) string {
	var out strings.Builder
	for _, r := range text {
		if r != '\n' && r != '\t' && unicode.In(r, unicode.Cc, unicode.Bidi_Control, unicode.Noncharacter_Code_Point) {
			fmt.Fprintf(&out, `\u%04x`, r)
		} else {
			out.WriteRune(r)
		}
	}
	return out.String()
}

func joined(parts []string, between, ifNone string) string {
	return cmp.Or(strings.Join(slices.DeleteFunc(slices.Clone(parts), func(part string) bool { return part == "" }), between), ifNone)
}
