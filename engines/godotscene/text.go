package godotscene

import (
	"fmt"
	"image/color"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/golang/geo/r3"

	"understudy/engines/export"
	"understudy/engines/internal/backend"
)

// A document is a scene in Godot's text format.
type document struct {
	external, internal, editable []string
	nodes                        []*node
}

// A node is one of a document. The root has no parent, and its children have ".".
type node struct {
	name, parent string
	origin       string // its type or the scene that it is an instance of; empty if it only changes a node of such an instance
	groups       []string
	links        []string // the properties that hold nodes
	lines        []string
	children     []string
}

// A literal is a value as the format spells it.
type literal string

func (d *document) use(sort, path string) literal {
	line := fmt.Sprintf("[ext_resource type=%q path=%s", sort, spelt(path))
	at := slices.Index(d.external, line)
	if at < 0 {
		at, d.external = len(d.external), append(d.external, line)
	}
	return literal(fmt.Sprintf(`ExtResource("%d")`, at+1))
}

// resource takes each property and then its value.
func (d *document) resource(sort string, properties ...any) literal {
	id := fmt.Sprint("r", len(d.internal)+1)
	lines := new(node).set(properties...).lines
	d.internal = append(d.internal, fmt.Sprintf("[sub_resource type=%q id=%q]\n%s", sort, id, strings.Join(lines, "")))
	return literal(fmt.Sprintf("SubResource(%q)", id))
}

var notInNames = strings.NewReplacer(".", "_", ":", "_", "@", "_", "/", "_", `"`, "_", "%", "_", "\n", " ")

// add names the node as nearly as Godot allows, and as no other child is named. With no parent it is the root.
func (d *document) add(parent *node, name, sort string) *node {
	n := &node{name: notInNames.Replace(name), origin: "type=" + strconv.Quote(sort)}
	if parent != nil {
		for count, stem := 2, n.name; slices.Contains(parent.children, n.name); count++ {
			n.name = fmt.Sprint(stem, " ", count)
		}
		n.parent, parent.children = parent.path(), append(parent.children, n.name)
	}
	d.nodes = append(d.nodes, n)
	return n
}

// instance adds another scene, whose children can then be changed.
func (d *document) instance(parent *node, name, file string) *node {
	n := d.add(parent, name, "")
	n.origin = "instance=" + string(d.use("PackedScene", file))
	d.editable = append(d.editable, fmt.Sprintf("[editable path=%s]", spelt(n.path())))
	return n
}

// change gives a child of an instance, to set other values on.
func (d *document) change(instance *node, child string) *node {
	at := slices.IndexFunc(d.nodes, func(n *node) bool { return n.parent == instance.path() && n.name == child })
	if at < 0 {
		at, d.nodes = len(d.nodes), append(d.nodes, &node{name: child, parent: instance.path()})
	}
	return d.nodes[at]
}

// path leads from the root.
func (n *node) path() string {
	switch n.parent {
	case "":
		return "."
	case ".":
		return n.name
	}
	return n.parent + "/" + n.name
}

// pathTo leads from the node to another.
func (n *node) pathTo(other *node) literal {
	up := strings.Repeat("../", strings.Count(n.path(), "/")+1)
	if n.parent == "" {
		up = ""
	}
	return literal("NodePath(" + spelt(up+other.path()) + ")")
}

// set takes each property and then its value.
func (n *node) set(properties ...any) *node {
	for pair := range slices.Chunk(properties, 2) {
		n.lines = append(n.lines, fmt.Sprintf("%s = %s\n", pair[0], spelt(pair[1])))
	}
	return n
}

// link sets a property that holds a node, and not the path to one.
func (n *node) link(property string, other *node) {
	n.links = append(n.links, property)
	n.set(property, n.pathTo(other))
}

// A dictionary has each key and then its value.
type dictionary []any

func spelt(value any) string {
	switch v := value.(type) {
	case string:
		return backend.GDScriptString(v)
	case float64:
		text := strconv.FormatFloat(math.Round(v*1e6)/1e6+0, 'f', -1, 64)
		if !strings.Contains(text, ".") {
			text += ".0"
		}
		return text
	case r3.Vector:
		return fmt.Sprintf("Vector3(%s, %s, %s)", spelt(v.X), spelt(v.Y), spelt(v.Z))
	case color.RGBA:
		return fmt.Sprintf("Color(%.3f, %.3f, %.3f, %.3f)", float64(v.R)/255, float64(v.G)/255, float64(v.B)/255, float64(v.A)/255)
	case []string:
		return "PackedStringArray(" + listed(v) + ")"
	case []dictionary:
		return "Array[Dictionary]([" + listed(v) + "])"
	case dictionary:
		var entries []string
		for pair := range slices.Chunk(v, 2) {
			entries = append(entries, spelt(pair[0])+": "+spelt(pair[1]))
		}
		return "{" + strings.Join(entries, ", ") + "}"
	}
	return fmt.Sprint(value)
}

func listed[T any](values []T) string {
	var texts []string
	for _, value := range values {
		texts = append(texts, spelt(value))
	}
	return strings.Join(texts, ", ")
}

func (d *document) file(name string) export.File {
	parts := []string{"[gd_scene format=3]\n"}
	for i, line := range d.external {
		parts = append(parts, fmt.Sprintf("%s id=\"%d\"]\n", line, i+1))
	}
	parts = append(parts, d.internal...)
	for _, n := range d.nodes {
		heading := []string{"node name=" + spelt(n.name)}
		if n.parent != "" {
			heading = append(heading, "parent="+spelt(n.parent))
		}
		if n.links != nil {
			heading = append(heading, "node_paths="+spelt(n.links))
		}
		if n.groups != nil {
			heading = append(heading, "groups=["+listed(n.groups)+"]")
		}
		parts = append(parts, "["+strings.TrimSpace(strings.Join(append(heading, n.origin), " "))+"]\n"+strings.Join(n.lines, ""))
	}
	return export.Starter(name, []byte(strings.Join(append(parts, d.editable...), "\n")+"\n"))
}
