package pnml_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"understudy/condnet/check"
	"understudy/condnet/pnml"
	"understudy/internal/base/diag"
)

func summary(t *testing.T, text string) string {
	t.Helper()
	n, err := pnml.Parse("net.pnml", []byte(text))
	require.NoError(t, err, text)
	result, err := n.Check(t.Context(), check.Options{})
	require.NoError(t, err)
	words := []string{fmt.Sprint(result.States, " markings")}
	if result.Live != nil && *result.Live {
		words = append(words, "live")
	}
	for _, fault := range result.Faults {
		words = append(words, string(fault.Sort))
	}
	return strings.Join(words, ", ")
}

const (
	nodes = `<place id="a" initialMarking="1"/><place id="b"/><transition id="t"/>`
	step  = nodes + `<arc source="a" target="t"/><arc source="t" target="b"/>`
	back  = `<transition id="back"/><arc source="b" target="back"/><arc source="back" target="a"/>`
)

// choice has a token that goes round by "t", unless "leak" takes it. Each has the labels that are given.
func choice(round, leak string) string {
	return net(`<place id="a" initialMarking="1"/><transition id="t">` + round + `</transition>
		<transition id="leak">` + leak + `</transition>
		<arc source="a" target="t"/><arc source="t" target="a"/><arc source="a" target="leak"/>`)
}

func final(place string) string {
	return `<finalmarkings><marking><place idref="` + place + `"><text>1</text></place></marking></finalmarkings>`
}

func stochastic(distribution, priority string) string {
	return `<toolspecific tool="StochasticPetriNet" version="0.2"><property key="distributionType">` + distribution + `</property>
		<property key="priority">` + priority + `</property><property key="weight">2</property>
		<property key="distributionParameters">0.5</property></toolspecific>`
}

func TestTAPAALWithoutTime(t *testing.T) {
	for _, c := range [][2]string{
		{net(nodes + `<inputArc source="a" target="t" inscription="[0,inf)"/><outputArc source="t" target="b"/>`), "2 markings, deadlock"},
		{net(nodes + `<inputArc source="a" target="t"/><outputArc source="t" target="b" inscription="1" weight="2"/>`), "1 markings, unsafe"},
		{net(nodes + `<transportArc source="a" transition="t" target="b" inscription="[0,inf)"/>` + back), "2 markings, live"},
		{net(step + `<inhibitorArc source="a" target="t"/>`), "1 markings, deadlock, never starts"},
		{net(step + `<arc source="a" target="t" type="tapnInhibitor" inscription="[0,inf)" weight="2"/>`), "2 markings, deadlock"},
		{`<pnml><declaration><structure/></declaration><constant name="N" value="1"/>
			<shared-place name="S" initialMarking="N" invariant="&lt; inf"/><shared-transition name="T" urgent="false" player="0"/>
			<net id="off" active="false"><place id="s" initialMarking="2"/></net>
			<net id="on" active="true" type="P/T net"><labels border="true">A note</labels>
				<place id="s" name="S" initialMarking="0" positionX="1"><type><text>dot</text></type></place>
				<transition id="t" name="T" urgent="false" priority="0" angle="0"/>
				<arc source="s" target="t" type="transport" inscription="[0,inf):1" weight="N">
					<hlinscription><text>1'dot</text></hlinscription></arc>
				<arc source="t" target="s" type="transport" inscription="[0,inf):1" weight="1"><arcpath id="0"/></arc>
			</net><query name="q"/><k-bound bound="3"/><feature isColored="false" isTimed="true"/></pnml>`, "1 markings, live"},
	} {
		assert.Equal(t, c[1], summary(t, c[0]), c[0])
	}
}

func TestFinalMarkings(t *testing.T) {
	const (
		other = `<place id="c"/><transition id="u"/><arc source="a" target="u"/><arc source="u" target="c"/>`
		spin  = `<transition id="v"/><arc source="c" target="v"/><arc source="v" target="c"/>`
		empty = `<finalmarkings><marking><place idref="b"><text>0</text></place></marking></finalmarkings>`
	)
	for body, want := range map[string]string{
		step:                                   "2 markings, deadlock",
		step + final("b"):                      "2 markings, live",
		step + final("a"):                      "2 markings, deadlock",
		step + back + final("b"):               "2 markings, live",
		step + other + final("b"):              "3 markings, deadlock",
		step + other + final("b") + final("c"): "3 markings, live",
		step + other + spin + final("b"):       "3 markings, never finishes",
		step + back + empty:                    "2 markings, live",
		step + empty:                           "2 markings, deadlock",
		nodes + `<arc source="a" target="t"/>` + empty:                                               "2 markings, live",
		step + `<place id="left" initialMarking="1"/>` + final("b"):                                  "2 markings, deadlock",
		step + strings.Replace(final("b"), ">1<", ">2<", 1):                                          "2 markings, deadlock",
		step + `<finalMarking><place idref="b">1</place></finalMarking>`:                             "2 markings, live",
		step + `<page><referencePlace id="r" ref="b"/></page>` + final("r"):                          "2 markings, live",
		strings.Replace(step, `"b"/>`, `"b"><finalMarking><text>1</text></finalMarking></place>`, 1): "2 markings, live",
	} {
		assert.Equal(t, want, summary(t, net(body)), body)
	}
}

func TestSortsOfArcs(t *testing.T) {
	const held = step + back + `<place id="c" initialMarking="1"/>`
	for body, want := range map[string]string{
		held + `<arc source="c" target="t"><arctype><text>inhibitor</text></arctype></arc>`:        "1 markings, deadlock, never starts",
		held + `<arc source="c" target="t"><arctype><text>reset</text></arctype></arc>`:            "3 markings, live",
		held + `<arc source="c" target="t" type="reset"/><arc source="t" target="c"/>`:             "2 markings, live",
		held + `<arc source="c" target="t" type="reset"/><arc source="c" target="t" type="read"/>`: "3 markings, deadlock",
		held + `<arc source="c" target="t"><type value="test"/></arc>`:                             "2 markings, live",
		step + back + `<arc source="a" target="t" type="read"/>`:                                   "2 markings, live",
		step + back + `<place id="c" capacity="1"/><arc source="t" target="c"/>`:                   "3 markings, deadlock",
	} {
		assert.Equal(t, want, summary(t, net(body)), body)
	}
}

func TestPrioritiesAndDelaysThatCanBeOfAnyLength(t *testing.T) {
	const (
		leaks, starves = "2 markings, deadlock", "1 markings, never starts"
		timed          = `<timed><value>true</value></timed><rate><value>1.5</value></rate>`
	)
	for _, c := range [][3]string{
		{`<priority><value>2</value></priority>`, `<priority><value>1</value></priority>`, starves},
		{`<priority><value>2</value></priority>`, `<priority><value>2</value></priority>`, leaks},
		{`<timed><value>false</value></timed>`, timed, starves},
		{timed + `<priority><value>5</value></priority>`, timed, leaks},
		{stochastic("IMMEDIATE", "0"), stochastic("EXPONENTIAL", "3"), starves},
		{stochastic("IMMEDIATE", "2"), stochastic("IMMEDIATE", "1"), starves},
		{`<delay><interval closure="closed-open"><cn>0</cn><ci>infty</ci></interval></delay>`, `<guard>true</guard>`, leaks},
		{`<toolspecific tool="ProM" version="6.4" activity="$invisible$"/>`, `<toolspecific tool="new"><graphics/></toolspecific>`, leaks},
	} {
		assert.Equal(t, c[2], summary(t, choice(c[0], c[1])), c)
	}
}

func TestWhatIsNotReadIsRefused(t *testing.T) {
	for _, c := range [][2]string{
		{`<transition id="u" guard="x &gt; 1"/>`, `this net has data, which can keep a transition from firing: it has guard="x > 1"`},
		{`<transition id="u"><writeVariable>x</writeVariable></transition>`, "this net has data"},
		{`<variables><variable><name>x</name></variable></variables>`, "this net has data"},
		{`<place id="c" invariant="&lt;= 5"/>`, "this net has time"},
		{`<transition id="u" urgent="true"/>`, "this net has time"},
		{`<inputArc source="a" target="t" inscription="[2,5]"/>`, `only tokens of the ages "[2,5]"`},
		{`<transition id="u"><delay><interval closure="closed"><cn>0</cn><cn>9</cn></interval></delay></transition>`, "this net has time"},
		{`<transition id="u">` + strings.ReplaceAll(stochastic("UNIFORM", "1"), "\n", "") + `</transition>`, "this net has time"},
		{`<transition id="u"><rate><value>#(a)</value></rate></transition>`, "not a number above zero"},
		{`<transition id="u"><condition><text>x</text></condition></transition>`, "coloured"},
		{`<arc source="a" target="t"><inscription><variable>x</variable></inscription></arc>`, "coloured"},
		{`<arc source="a" target="t"><type value="stopwatch"/></arc>`, `the type "stopwatch"`},
		{`<arc source="a" target="t" type="inhibitor" weight="0"/>`, "the weight 0"},
		{`<arc source="a" target="t" type="read"><arctype><text>reset</text></arctype></arc>`, "<arctype> in <arc>"},
		{`<arc source="a" target="t"><tagged><value>true</value></tagged></arc>`, "<tagged> in <arc> is not understood"},
		{`<place id="c" initialMarking="1"><initialMarking><text>0</text></initialMarking></place>`, "given twice"},
		{`<place id="c"><initialMarking><text>1,000</text></initialMarking></place>`, `the initialMarking is "1,000"`},
		{`<place id="c"><initialMarking><token/></initialMarking></place>`, "<token> in <initialMarking>"},
		{`<place id="c"><initialmarking><text>1</text></initialmarking></place>`, "<initialmarking> in <place>"},
		{`<place id="c" tokens="1"/>`, `tokens="1" in <place> is not understood`},
		{`<place id="c">1</place>`, `the text "1" in <place>`},
		{`<edge from="a" to="t"/>`, "<edge> in <net> is not understood"},
		{`<transition id="u"><toolspecific tool="new"><after>t</after></toolspecific></transition>`, "<after> in <toolspecific new>"},
		{`<transition id="u"><toolspecific tool="WoPeD"><cancels/></toolspecific></transition>`, "<cancels> in <toolspecific WoPeD>"},
		{`<referencePlace id="r" ref="a" initialMarking="1"/>`, "in <referencePlace>"},
		{`<referencePlace id="r" ref="t"/><arc source="a" target="r"/>`, "a reference to a place leads to the transition"},
		{`<transition id="u"/><arc source="a" target="u"/><page id="u"><net/></page>`, "does not stand in for its arc"},
		{`<page><net type="continuous"/></page>`, `the type "continuous" is not understood`},
		{final("nowhere"), "nothing has that id"},
		{final("t"), "tokens in the transition"},
	} {
		body, want := c[0], c[1]
		_, err := pnml.Parse("net.pnml", []byte(net(step+"\n"+body)))
		var fault *diag.Error
		require.ErrorAs(t, err, &fault, body)
		assert.Contains(t, fault.Cause, want)
		assert.Equal(t, []any{"net.pnml", 3}, []any{fault.File, fault.Line}, body)
		assert.NotEmpty(t, fault.Remedy)
	}
}
