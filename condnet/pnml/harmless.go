package pnml

import (
	"slices"
	"strings"
)

const (
	// Pictures and remarks are harmless wherever they are.
	anywhere = "graphics description documentation comment"

	nodeLooks = " label orientation angle displayName positionX positionY nameOffsetX nameOffsetY markingOffsetX markingOffsetY"
	arcLooks  = "id name label arcpath nameOffsetX nameOffsetY transportID"
	// Notes, PIPE's colours for tokens, and what it is to measure.
	pageLooks = "name label labels note token tokenclass stategroup"
)

// harmless lists, by the element that they are in, the elements and attributes that have no bearing on what can fire.
var harmless = wordsOf(map[string]string{
	"pnml":                "name version query k-bound",
	"net":                 pageLooks,
	"page":                pageLooks,
	"place":               nodeLooks,
	"referencePlace":      nodeLooks + " name",
	"referenceTransition": nodeLooks + " name",
	"transition":          nodeLooks + " invisible infiniteServer",
	"arc":                 arcLooks,
	"inputArc":            arcLooks,
	"outputArc":           arcLooks,
	"inhibitorArc":        arcLooks,
	"transportArc":        arcLooks,
	"shared-transition":   "name",
	"definition":          "id type positionX positionY",
	"marking":             "id name",
	"feature":             "isTimed isGame isStochastic",

	"toolspecific Understudy":         "by effect",
	"about":                           "end sensor action target when as margin next",
	"toolspecific ProM":               "activity localNodeID",
	"toolspecific PIPE":               "token rateDefinition markingDefinition",
	"toolspecific GreatSPN-tags":      "tag",
	"toolspecific nupn":               "size structure",
	"toolspecific org.pnml.tool":      "tokengraphics",
	"toolspecific StochasticPetriNet": "invisible weight trainingData timeUnit",
	"toolspecific Yasper":             "roles",
	// WoPeD writes each branch of an operator as a transition of its own. Times, triggers and resources are for its simulator.
	"toolspecific WoPeD": "operator subprocess trigger transitionResource time timeUnit orientation probability " +
		"displayProbabilityOn displayProbabilityPosition bounds scale treeWidth treeWidthRight treeHeightOverview " +
		"overviewPanelVisible treePanelVisible verticalLayout resources simulations partnerLinks variables",
})

func wordsOf(lists map[string]string) map[string][]string {
	words := map[string][]string{}
	for name, list := range lists {
		words[name] = strings.Fields(list)
	}
	return words
}

var harmlessAnywhere = strings.Fields(anywhere)

func isHarmless(parent *element, name string) bool {
	if strings.HasPrefix(parent.name, toolspecific) && (name == "tool" || name == "version") {
		return true
	}
	return parent.name != "" && slices.Contains(harmlessAnywhere, name) || slices.Contains(harmless[parent.name], name)
}

// plainTypes are the last words of the types of nets that have plain tokens, after the last slash: "P/T net" has "tnet".
// Any time or priority in them is in labels.
var plainTypes = oneOf("", "ptnet", "ptnetb", "pt", "tnet", "ptnets", "petrinet", "placetransitionnet",
	"pnml", "pnmlcoremodel", "basicpnml",
	"inhibitorptnet", "resetptnet", "resetinhibitorptnet", "inhibitornet", "resetnet", "resetinhibitornet",
	"workflow", "workflownet", "wfnet", "tpn", "spn", "gspn", "stochasticnet", "epnml-1")
