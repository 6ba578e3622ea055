package ask

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"understudy/internal/base/lists"
	"understudy/internal/base/prose"
	"understudy/recorder/internal/fragment"
	"understudy/recorder/learn/internal/measure"
	"understudy/scene"
)

// A narrator tells a scene as its agent perceives it.
type narrator struct {
	*topics
	measure.Senses
	views []*scene.View
	last  *scene.View
	me    *scene.Seen         // in that
	named map[string][]string // by kind: the ids of the bodies that have been spoken of
}

// word tells what has happened in a scene and how it ends. It also returns the first body that it places.
func word(p measure.Performance, about *topics, senses measure.Senses) (text, body string) {
	n := &narrator{topics: about, Senses: senses, views: p.Perceived.Views(), named: map[string][]string{}}
	n.last = n.views[len(n.views)-1]
	n.me = n.last.Body(p.Trainee)
	sentences := append(n.history(), n.onTheAgent()...)
	for _, b := range n.bodiesAtStake() {
		sentences = append(sentences, n.onBody(b))
		body = cmp.Or(body, b.ID)
	}
	if absent := n.absentKinds(); absent != nil {
		sentences = append(sentences, "there is no "+prose.List(absent, "or")+" about")
	}
	for _, sentence := range sentences {
		text += prose.Capital(sentence) + ". "
	}
	return text, body
}

// asking asks about the first of some actions. That may be none, while the agent is busy on another channel.
func asking(actions []string, isBusy bool) string {
	names := slices.Clone(actions)
	for i, name := range names {
		if strings.Contains(name, " ") {
			names[i] = strconv.Quote(name)
		}
	}
	if names[0] == "" && isBusy {
		return "Do you carry on, and not " + prose.List(names[1:], "or") + "?"
	}
	return "Do you " + cmp.Or(names[0], "do nothing") + "?"
}

// rounded writes a number to two figures, or as a whole number if it has more.
func rounded(x float64) string {
	if math.Abs(x) >= 10 {
		return strconv.FormatFloat(x, 'f', 0, 64)
	}
	short, _ := strconv.ParseFloat(strconv.FormatFloat(x, 'g', 2, 64), 64)
	return strconv.FormatFloat(short, 'f', -1, 64)
}

// name calls a body by its kind, and numbers any further one of that kind.
func (n *narrator) name(b *scene.Seen) string {
	kind := cmp.Or(scene.BareKind(b.Kind), "body")
	n.named[kind] = lists.AppendOnce(n.named[kind], b.ID)
	if at := slices.Index(n.named[kind], b.ID); at > 0 {
		return fmt.Sprint(kind, " ", at+1)
	}
	return "the " + kind
}

func (n *narrator) mentions(test func(fragment.Clause) bool) bool {
	return slices.ContainsFunc(n.clauses, test)
}

// values tells the variables that are at stake.
func (n *narrator) values(whose string, vars map[string]scene.Value) (phrases []string) {
	for _, name := range slices.Sorted(maps.Keys(vars)) {
		if value := vars[name]; n.has(name) {
			phrases = append(phrases, fmt.Sprintf("%s %s is %s", whose, name, cmp.Or(value.Word, rounded(value.Number))))
		}
	}
	return phrases
}

func (n *narrator) onTheAgent() (sentences []string) {
	if n.me.Phase != "" {
		sentences = append(sentences, "the phase is "+n.me.Phase)
	}
	if n.me.State != "" {
		sentences = append(sentences, "you are "+prose.List(scene.Split(n.me.State), "and"))
	}
	if n.mentions(func(c fragment.Clause) bool { return c.Gauge == fragment.FallAbove || c.Gauge == fragment.RiseAbove }) {
		way := map[bool]string{true: "rising", false: "falling"}[n.me.Velocity.Z > 0]
		sentences = append(sentences, fmt.Sprintf("you are %s at %s m/s", way, n.measured(math.Abs(n.me.Velocity.Z))))
	} else if n.me.Velocity.Norm() > n.Still {
		sentences = append(sentences, fmt.Sprintf("you are moving at %s m/s", n.measured(n.me.Velocity.Norm())))
	}
	return slices.Concat(sentences, n.values("your", n.me.Vars), n.values("the world's", n.last.Vars))
}

// measured writes a length or a speed, to no finer than a tenth of the scene's unit.
func (n *narrator) measured(x float64) string {
	if fine := n.Unit / 10; x >= fine/10 {
		return rounded(max(fine, math.Round(x/fine)*fine))
	}
	return "0"
}

// bodiesAtStake lists, for each clause, the nearest body that satisfies it or else the nearest of its kind. Then come the other kinds.
func (n *narrator) bodiesAtStake() (bodies []*scene.Seen) {
	var others []*scene.Seen
	for i := range n.last.Bodies {
		if b := &n.last.Bodies[i]; b != n.me && n.has(scene.BareKind(b.Kind)) {
			others = append(others, b)
		}
	}
	slices.SortStableFunc(others, func(a, b *scene.Seen) int { return cmp.Compare(n.me.Box.Gap(&a.Box), n.me.Box.Gap(&b.Box)) })
	for _, c := range n.clauses {
		at := slices.IndexFunc(others, func(b *scene.Seen) bool {
			sighting := fragment.Sight(n.last, n.me, b, n.Still, n.Company())
			return c.Owner == fragment.Other && b.Kind == c.Kind && c.Reading(&sighting) <= c.Bound()
		})
		if at >= 0 {
			bodies = lists.AppendOnce(bodies, others[at])
		}
	}
	for _, b := range others {
		if !slices.ContainsFunc(bodies, func(told *scene.Seen) bool { return told.Kind == b.Kind }) {
			bodies = append(bodies, b)
		}
	}
	return bodies
}

func (n *narrator) absentKinds() (kinds []string) {
	for _, c := range n.clauses {
		kind := scene.BareKind(c.Kind)
		if kind != "" && !slices.ContainsFunc(n.last.Bodies, func(b scene.Seen) bool { return scene.BareKind(b.Kind) == kind }) {
			kinds = lists.AppendOnce(kinds, kind)
		}
	}
	return kinds
}

func (n *narrator) onBody(b *scene.Seen) string {
	sighting := fragment.Sight(n.last, n.me, b, n.Still, n.Company())
	parts := append(n.place(b, &sighting), scene.Split(b.State)...)
	if b.Remembered() {
		return fmt.Sprintf("you last saw %s %s", n.name(b), strings.Join(parts, ", "))
	}
	if n.mentions(func(c fragment.Clause) bool { return c.Kind == b.Kind && c.Traits&fragment.Facing != 0 }) {
		parts = append(parts, map[bool]string{true: "facing you", false: "not facing you"}[sighting.Traits&fragment.Facing != 0])
	}
	if sighting.Speed > n.Still {
		motion := append((sighting.Traits & (fragment.Approaching | fragment.Leaving)).Phrases(), "moving")[0]
		parts = append(parts, fmt.Sprintf("%s at %s m/s", motion, n.measured(sighting.Speed)))
	}
	return fmt.Sprintf("%s is %s", n.name(b), strings.Join(append(parts, n.values("and its", b.Vars)...), ", "))
}

// place gives the gap as the distance, which the rings and the teeth measure too.
func (n *narrator) place(b *scene.Seen, sighting *fragment.Sighting) []string {
	there := n.me.Box.Local(b.Position)
	parts := []string{n.measured(n.me.Box.Gap(&b.Box)) + " m away", map[bool]string{true: "ahead", false: "behind"}[there.X >= 0]}
	if math.Abs(there.X) < n.me.Size.X/2 {
		parts[1] = "level with you"
	}
	if math.Abs(there.Y) >= n.Unit/2 {
		side := map[bool]string{true: "left", false: "right"}[there.Y > 0]
		parts = append(parts, fmt.Sprintf("%s m %s of your line", n.measured(math.Abs(there.Y)), side))
	}
	if len(n.me.Path) > 0 && !math.IsInf(sighting.OffPath, 0) {
		parts = append(parts, n.measured(sighting.OffPath)+" m off your path")
	}
	for _, ground := range sighting.On {
		if n.mentions(func(c fragment.Clause) bool { return c.On == ground }) {
			parts = append(parts, "on the "+ground)
		}
	}
	for _, other := range sighting.Company {
		if n.mentions(func(c fragment.Clause) bool { return c.Kind == b.Kind && c.Company != "" && c.Company == other.Kind }) {
			parts = append(parts, fmt.Sprintf("%s m from the %s", n.measured(other.Gap), other.Kind))
		}
	}
	return parts
}
