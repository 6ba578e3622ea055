package pnml

import (
	"cmp"
	"encoding/xml"
	"path"
	"slices"
	"strings"

	"understudy/condnet/check"
	"understudy/internal/base/diag"
	"understudy/internal/base/disk"
)

// Load reads the PNML file at path.
func Load(path string) (*check.Net, error) {
	data, err := disk.ReadFile(path, mostBytes)
	if err != nil {
		return nil, err
	}
	return Parse(path, data)
}

// Parse reads a PNML file from memory. Errors cite name. Its pages become one net.
func Parse(name string, data []byte) (*check.Net, error) {
	decoder, err := newDecoder(name, data)
	if err != nil {
		return nil, err
	}
	r := &reader{net: &check.Net{}, nodes: map[string]node{}, refined: map[string]*element{}, constants: map[string]string{},
		shared: map[string]int{}, tests: map[int][]check.Arc{}}
	r.fail(checkTags(data))
	if r.fault == nil {
		r.read(decoder)
	}
	if r.fault != nil {
		r.fault.File = name
		return nil, r.fault
	}
	return r.net, nil
}

type reader struct {
	net   *check.Net
	fault *diag.Error // the first

	nodes        map[string]node     // by id
	refined      map[string]*element // the pages that stand in for transitions, by id
	arcs, finals []*element          // to be read once all the nodes are known
	ownFinal     []check.Arc         // the final marking that places declare for themselves
	tests        map[int][]check.Arc // read arcs, by transition

	constants  map[string]string // TAPAAL's constants and PIPE's rates, by name
	shared     map[string]int    // the tokens of TAPAAL's shared places, by name
	uncoloured bool              // TAPAAL says that its labels for colours only repeat the plain ones
	colour     string            // the one class of tokens that PIPE names
}

func (r *reader) fail(fault *diag.Error) { r.fault = cmp.Or(r.fault, fault) }

func (r *reader) read(decoder *xml.Decoder) {
	file, fault := readXML(decoder)
	if fault != nil {
		r.fail(fault)
		return
	}
	root := file.takeFirst("pnml")
	r.readDeclarations(root)
	net := r.onlyNet(file, root)
	if r.fault != nil {
		return
	}
	r.readPage(net, false)
	for _, arc := range r.arcs {
		if r.fault != nil {
			return
		}
		r.readArc(arc)
	}
	r.addTests()
	r.finals = append(r.finals, root.take(finalNames...)...)
	r.readFinals()
	r.fail(unread(file))
}

// readDeclarations takes what TAPAAL writes beside its nets.
func (r *reader) readDeclarations(root *element) {
	if root == nil {
		return
	}
	r.uncoloured = root.takeFirst("feature").label("isColored") == "false"
	r.dismissColours(root)
	for _, constant := range root.take("constant") {
		r.constants[constant.label("name")] = constant.label("value")
	}
	for _, place := range root.take("shared-place") {
		r.shared[place.label("name")] = r.tokensOf(place)
	}
	for _, transition := range root.take("shared-transition") {
		acceptUntimed(transition)
	}
}

func (r *reader) dismissColours(e *element) {
	if r.uncoloured {
		e.dismiss("declaration", "hlinitialMarking", "hlinscription")
	}
}

// onlyNet passes over the nets that TAPAAL has switched off.
func (r *reader) onlyNet(file, root *element) *element {
	if root != nil {
		root.children = slices.DeleteFunc(root.children, func(e *element) bool { return e.name == "net" && e.label("active") == "false" })
	}
	nets := root.take("net")
	if len(nets) == 0 {
		r.fail(file.fault(notPNMLRemedy, "there is no <net> inside <pnml>"))
		return nil
	}
	if len(nets) > 1 {
		const remedy = "Put each in a file of its own or, if they share places or transitions, join them into one."
		r.fail(nets[1].fault(remedy, "the file holds %d nets", len(nets)))
	}
	return nets[0]
}

func (r *reader) checkType(net *element) {
	kind := net.label("type")
	last, _, _ := strings.Cut(path.Base("/"+kind), ".")
	if plainTypes(strings.Trim(last, "/")) {
		return
	}
	for _, mark := range []string{"symmetricnet", "highlevel", "hlpn", "pt-hl", "hlcore", "colo"} {
		if strings.Contains(strings.ToLower(kind), mark) {
			r.fail(net.fault(colouredRemedy, "this is a coloured net, of the type %.80q", kind))
		}
	}
	const remedy = `Save it as a place/transition net, whose type is "http://www.pnml.org/version-2009/grammar/ptnet".`
	r.fail(net.fault(remedy, "a net of the type %.80q is not understood", kind))
}

// readPage takes in the nodes of a net or a page. In WoPeD a page may refine the
// transition that has its id, and then repeats the places around that transition.
func (r *reader) readPage(page *element, refines bool) {
	page.label("id")
	if page.name == "net" {
		r.checkType(page)
	}
	r.dismissColours(page)
	for _, variables := range page.all("variables") {
		variables.taken = variables.children == nil
	}
	for _, rate := range page.take("definition") {
		r.constants[rate.label("name")] = rate.label("expression")
	}
	pages, refining := page.take("page", "net"), map[string]*element{}
	for _, inner := range pages {
		if inner.all("net") != nil {
			refining[inner.label("id")] = inner
		}
	}
	for _, e := range page.take("place", "transition", "referencePlace", "referenceTransition") {
		if id := e.label("id"); e.name == "transition" && refining[id] != nil {
			r.refined[id] = refining[id]
			e.title()
		} else if r.fault == nil {
			r.readNode(e, refines)
		}
	}
	r.arcs = append(r.arcs, page.take("arc", "inputArc", "outputArc", "inhibitorArc", "transportArc")...)
	if len(r.arcs) > mostArcs {
		r.fail(r.arcs[mostArcs].tooMany(mostArcs, "arcs"))
	}
	r.finals = append(r.finals, page.take(finalNames...)...)
	for _, inner := range pages {
		r.readPage(inner, refines || r.refined[inner.label("id")] == inner)
	}
}
