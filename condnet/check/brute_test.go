package check

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"understudy/condnet"
	"understudy/condnet/petri"
	"understudy/xstl"
)

func randomComb(seed uint64, teeth int) string {
	random := rand.New(rand.NewPCG(seed, 0))
	one := func(choices ...string) string { return choices[random.IntN(len(choices))] }
	stimulus := func() string {
		return one("a cat is near", "a cat is within medium", "no cat is near", "a dog is near", "no dog is near", "a fox is near", "true")
	}
	for {
		phased := random.IntN(3) > 0
		text := "agent\n"
		if phased {
			text += "phases x, y, z\n"
		}
		for i := range teeth {
			text += fmt.Sprintf("tooth t%d\nwhen %s\n", i, stimulus())
			if phased {
				text += one("", "in x\n", "in x\n", "in y\n", "in y, z\n") +
					one("", "", "enter x\n", "enter y\n", "enter z\n", "afterwards x\n", "afterwards z\n")
			}
			text += one("", "do stop\n", "do slow\n", "do blink\n", "do wave for 1 s\n") +
				one("", "", "", "hold while "+stimulus()+"\n", "hold until "+stimulus()+"\n", "hold for 1 s\n", "hold 1 s longer\n",
					"once each\n", "cooldown 1 s\n")
			if seed%4 == 3 && strings.Count(text, "detect") < 2 {
				text += one("", "priority 1\n") + "detect " + stimulus() + one(" then abort\n", " then complete\n", " then impasse\n")
			}
		}
		if strings.Contains(text, "blink") {
			text = strings.Replace(text, "\n", "\nchannel lamp: blink\n", 1)
		}
		text += "otherwise go\n"
		if _, err := condnet.Parse("random.comb", []byte(text)); err == nil {
			return text
		}
	}
}

// A bruteForce tries every value of every input in each marking, one by one. A marking is a text with a byte for each condition.
type bruteForce struct {
	*combNet
	distance  map[string]int
	next      map[string]map[string]bool
	fired     map[string]map[int]bool
	perceived map[string]bool
}

// allowed lists the values that the inputs can take together, a bit for each.
func (b *bruteForce) allowed() (choices []int) {
	truth, _ := xstl.Parse("true")
	for choice := range 1 << len(b.Inputs) {
		choices = append(choices, choice)
	}
	forbid := func(forbidden bool, i, iValue, j, jValue int) {
		choices = slices.DeleteFunc(choices, func(choice int) bool { return forbidden && choice>>i&1 == iValue && choice>>j&1 == jValue })
	}
	for i, one := range b.Inputs {
		for j, other := range b.Inputs {
			if f, g := one.Formula, other.Formula; f != nil && g != nil {
				forbid(truth.Implies(f, nil), i, 0, i, 0)
				forbid(f.Implies(g, nil), i, 1, j, 0)
				forbid(f.Excludes(g, nil), i, 1, j, 1)
				forbid(f.Covers(g, nil), i, 0, j, 0)
			}
		}
	}
	return choices
}

func (b *bruteForce) tick(from string, choice int) (to string, possible bool) {
	marking, afresh := []byte(from), b.PartsOf("", "new tick")
	for _, c := range afresh {
		marking[c] = 1
	}
	for i, in := range b.Inputs {
		value := byte(choice >> i & 1)
		if in.Needs >= 0 && value != from[in.On] && (value == 0 || from[in.Needs] == 0) {
			return "", false
		}
		for c, holds := range map[int]byte{in.On: value, in.Off: 1 - value} {
			if c >= 0 {
				marking[c] = holds
				if in.Needs < 0 {
					afresh = append(afresh, c)
				}
			}
		}
	}
	b.perceived[string(marking)] = true
	lacks := func(c petri.Condition) bool { return marking[c] == 0 }
	for busy := true; busy; {
		busy = false
		for i, e := range b.Events {
			if slices.ContainsFunc(e.Reads, lacks) || slices.ContainsFunc(e.Pre, lacks) {
				continue
			}
			for _, c := range slices.Concat(e.Pre, b.ClearedBy(e)) {
				marking[c] = 0
			}
			for _, c := range e.Post {
				marking[c] = 1
			}
			busy, b.fired[from][i] = true, true
		}
	}
	for _, c := range afresh {
		marking[c] = 0
	}
	return string(marking), true
}

func (b *bruteForce) explore() {
	start := make([]byte, len(b.Conditions))
	for c, info := range b.Conditions {
		if info.Marked {
			start[c] = 1
		}
	}
	b.distance, b.next, b.fired = map[string]int{string(start): 0}, map[string]map[string]bool{}, map[string]map[int]bool{}
	choices := b.allowed()
	for queue := []string{string(start)}; len(queue) > 0; queue = queue[1:] {
		from := queue[0]
		b.next[from], b.fired[from] = map[string]bool{}, map[int]bool{}
		for _, choice := range choices {
			if to, possible := b.tick(from, choice); possible {
				if _, seen := b.distance[to]; !seen {
					b.distance[to], queue = b.distance[from]+1, append(queue, to)
				}
				b.next[from][to] = true
			}
		}
	}
}

// nearest is the distance to a marking that passes a test, or -1.
func (b *bruteForce) nearest(test func(marking string) bool) int {
	least := -1
	for marking, distance := range b.distance {
		if (least < 0 || distance < least) && test(marking) {
			least = distance
		}
	}
	return least
}

// verdicts gives each fault with the length of its trace.
func (b *bruteForce) verdicts() (quasiLive, live bool, faults []string) {
	b.explore()
	for changed := true; changed; { // until fired holds all that can ever fire after a marking
		changed = false
		for from, next := range b.next {
			before := len(b.fired[from])
			for to := range next {
				maps.Copy(b.fired[from], b.fired[to])
			}
			changed = changed || len(b.fired[from]) > before
		}
	}
	ever := func(tooth, parts string) bool {
		return b.nearest(func(m string) bool {
			return slices.ContainsFunc(slices.Collect(maps.Keys(b.fired[m])), func(i int) bool {
				return b.Events[i].Tooth == tooth && slices.Contains(strings.Fields(parts), b.Events[i].Part)
			})
		}) >= 0
	}
	with := func(c int) int { return b.nearest(func(m string) bool { return m[c] == 1 }) }
	if dead := b.nearest(func(m string) bool { return len(b.fired[m]) == 0 }); dead >= 0 {
		faults = append(faults, told(Deadlock, "", dead))
	}
	for _, tooth := range b.comb.Teeth {
		switch engaged := with(b.PartOf(tooth.ID, "engaged")); {
		case !ever(tooth.ID, "engage"):
			faults = append(faults, told(NeverStarts, tooth.ID, 0))
		case engaged < 0:
		case slices.ContainsFunc(b.PartsOf(tooth.ID, "acting"), func(c int) bool { return with(c) < 0 }):
			faults = append(faults, told(Hidden, tooth.ID, engaged))
		case !ever(tooth.ID, "release finish leave abort complete"):
			faults = append(faults, told(NeverEnds, tooth.ID, engaged))
		}
	}
	firesAll := func(m string) bool { return len(b.fired[m]) == len(b.Events) }
	return b.nearest(firesAll) == 0, b.nearest(func(m string) bool { return !firesAll(m) }) < 0, faults
}

func told(sort Sort, tooth string, steps int) string {
	return fmt.Sprintf("%s %s in %d", sort, tooth, steps)
}

func TestCombsAgreeWithBruteForce(t *testing.T) {
	seen := map[string]int{}
	// Chance seldom makes a comb in which every event fires, but not for ever.
	texts := []string{"agent\nphases x, y\ntooth a\nin x\nwhen a dog is near\nenter y\ntooth b\nwhen a cat is near\ndo stop\notherwise go\n"}
	for seed := range uint64(300) {
		texts = append(texts, randomComb(seed, 1+int(seed%4)))
	}
	for _, text := range texts {
		comb, err := condnet.Parse("test.comb", []byte(text))
		require.NoError(t, err)
		net, err := condnet.Compile(comb)
		require.NoError(t, err)
		b := &bruteForce{perceived: map[string]bool{}, combNet: newCombNet(t.Context(), comb, net, DefaultMemory)}
		quasiLive, live, want := b.verdicts()
		result, err := Comb(t.Context(), comb, Options{})
		require.NoError(t, err)
		var got []string
		for _, fault := range result.Faults {
			got = append(got, told(fault.Sort, fault.Tooth, len(fault.Trace)))
			seen[string(fault.Sort)]++
		}
		require.Equal(t, []any{len(b.distance), len(b.perceived), quasiLive, live, want},
			[]any{result.States, result.Edges, *result.QuasiLive, *result.Live, got}, text)
		seen[fmt.Sprint(quasiLive, live)]++
	}
	require.Len(t, seen, 7, "four sorts of fault, and three grades of liveness: %v", seen)
}

func TestACombOutOfBudgetHasNoVerdict(t *testing.T) {
	cutShort := 0
	for seed := range uint64(60) {
		comb, err := condnet.Parse("test.comb", []byte(randomComb(seed, 3)))
		require.NoError(t, err)
		whole, err := Comb(t.Context(), comb, Options{})
		require.NoError(t, err)
		for memory := int64(1 << 15); memory < 1<<21; memory *= 2 {
			if result, err := Comb(t.Context(), comb, Options{Memory: memory}); err == nil {
				require.Equal(t, whole, result)
			} else {
				require.ErrorIs(t, err, ErrBudget)
				require.Equal(t, &Result{States: result.States, Edges: result.Edges, Faults: []Fault{}}, result)
				cutShort++
			}
		}
	}
	require.Greater(t, cutShort, 60)
}
