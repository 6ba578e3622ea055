package mesh

import (
	"fmt"
	"iter"
	"math"
	"regexp"
	"strconv"
	"strings"

	"github.com/golang/geo/r2"
	"github.com/golang/geo/r3"

	"understudy/internal/base/diag"
	"understudy/internal/base/disk"
)

// OBJ does not say which way is up. These exporters sign the file, and keep their program's Z.
var zUpExporter = regexp.MustCompile(`(?im)^#.*\b(Max2Obj|FreeCAD|OpenSCAD)\b`)

// A statement is a line of an OBJ or MTL file.
type statement struct {
	line    int
	keyword string // in lower case
	words   []string
	rest    string // the words as they were written, for a name with spaces
	tooLong bool   // so it has no words
}

func statements(text string) iter.Seq[statement] {
	return func(yield func(statement) bool) {
		var whole strings.Builder
		number := 0
		for line := range strings.SplitSeq(text, "\n") {
			number++
			if whole.Len()+len(line) > longestStatement {
				yield(statement{line: number, tooLong: true})
				return
			}
			if start, continues := strings.CutSuffix(strings.TrimSpace(line), `\`); continues && !strings.HasPrefix(start, "#") {
				whole.WriteString(start + " ")
				continue
			}
			if whole.Len() > 0 {
				line = whole.String() + line
				whole.Reset()
			}
			words := strings.Fields(line)
			if len(words) > 0 &&
				!yield(statement{number, strings.ToLower(words[0]), words[1:], strings.TrimSpace(strings.TrimSpace(line)[len(words[0]):]), false}) {
				return
			}
		}
	}
}

// values are the words before a comment. A name may hold a "#", so rest keeps it.
func (s *statement) values() []string {
	before, _, _ := strings.Cut(s.rest, "#")
	return strings.Fields(before)
}

// numbers accepts a decimal comma, which some exporters take from the system's language.
func (s *statement) numbers(least int) (numbers []float64, problem string) {
	for _, word := range s.values() {
		number, err := strconv.ParseFloat(strings.Replace(word, ",", ".", 1), 64)
		if err != nil || math.IsNaN(number) || math.IsInf(number, 0) {
			return nil, fmt.Sprintf("%.40q is not a number", word)
		}
		numbers = append(numbers, number)
	}
	if len(numbers) < least {
		return nil, fmt.Sprintf("%q needs %d numbers", s.keyword, least)
	}
	return numbers, ""
}

type objReader struct {
	*builder
	tints     []tint // of the corners
	uvs       []r2.Point
	materials map[string]*material
	libraries map[string]bool
	using     string
	faces     []objFace
	effort    int // spent on cutting polygons
}

// An objFace waits for the end of the file, as a library may be named after its materials are used.
type objFace struct {
	corners, uvs [3]int32
	material     string
	mapped       bool
}

func (b *builder) readOBJ(data []byte) error {
	text, err := disk.DecodeLoosely(b.name, data)
	if err != nil {
		return err
	}
	b.ZUp = zUpExporter.MatchString(text[:min(len(text), 500)])
	o := &objReader{builder: b, materials: map[string]*material{}, libraries: map[string]bool{}}
	for s := range statements(text) {
		var fault *diag.Error
		switch problem := o.read(&s); {
		case s.tooLong:
			fault = b.tooMany(longestStatement>>20, "MB in one line")
		case problem != "":
			fault = b.fault(problem, "Mend the line, or export the model again.")
		case len(o.faces) > mostTriangles:
			fault = b.tooLarge()
		case max(len(b.Corners), len(o.uvs)) > mostCorners:
			fault = b.tooMany(mostCorners, "corners or texture coordinates")
		default:
			continue
		}
		fault.Line = s.line
		return fault
	}
	if o.effort > mostEffort {
		b.warn("The model has too many large polygons, so some are drawn as if they were convex. Export it as triangles.")
	}
	b.Triangles = make([]Triangle, 0, len(o.faces))
	depth := splitDepth(len(o.faces))
	for _, face := range o.faces {
		m := material{tint: white}
		if named := o.materials[face.material]; named != nil {
			m = *named
		}
		if !face.mapped {
			m.texture = nil
		} else if m.texture != nil {
			m.tint = white // exporters leave a grey or black Kd beside a texture
		}
		b.add(&m, o.verticesOf(face), depth)
	}
	return nil
}

func (o *objReader) verticesOf(face objFace) (vertices [3]vertex) {
	for i, corner := range face.corners {
		vertices[i] = (vertex{corner: int(corner), tint: o.tints[corner]})
		if face.mapped {
			vertices[i].uv = o.uvs[face.uvs[i]]
		}
	}
	return vertices
}

func (o *objReader) read(s *statement) (problem string) {
	switch s.keyword {
	case "v":
		return o.readCorner(s)
	case "vt":
		n, problem := s.numbers(1)
		n = append(n, 0, 0)
		o.uvs = append(o.uvs, r2.Point{X: n[0], Y: 1 - n[1]})
		return problem
	case "f":
		return o.readFace(s.values())
	case "usemtl":
		o.using = strings.Clone(s.rest) // so that the text can be freed
	case "mtllib":
		o.readLibraries(s)
	case "surf":
		o.warn("Free-form surfaces are left out. Export them as polygons.")
	}
	return ""
}

func (o *objReader) readCorner(s *statement) (problem string) {
	n, problem := s.numbers(3)
	if problem != "" {
		return problem
	}
	colour := white
	if len(n) >= 6 {
		colour = tint{n[3], n[4], n[5], 1}
		if max(n[3], n[4], n[5]) > 1.5 { // scanners write bytes
			colour = tint{n[3] / 255, n[4] / 255, n[5] / 255, 1}
		}
	}
	o.Corners, o.tints = append(o.Corners, r3.Vector{X: n[0], Y: n[1], Z: n[2]}), append(o.tints, colour)
	return ""
}

func (o *objReader) readFace(words []string) (problem string) {
	if len(words) < 3 {
		return "a face needs three corners"
	}
	polygon, mapped := make([]polygonCorner, len(words)), true
	for i, word := range words {
		corner, rest, _ := strings.Cut(word, "/")
		index, found := objIndex(corner, len(o.Corners))
		if !found {
			return fmt.Sprintf("the face uses the corner %.40q, and %d come before it", corner, len(o.Corners))
		}
		number, _, _ := strings.Cut(rest, "/")
		uv, found := objIndex(number, len(o.uvs))
		polygon[i], mapped = polygonCorner{int32(index), int32(uv)}, mapped && found
	}
	for _, t := range triangulate(o.Corners, polygon, &o.effort) {
		o.faces = append(o.faces, objFace{[3]int32{t[0].corner, t[1].corner, t[2].corner}, [3]int32{t[0].uv, t[1].uv, t[2].uv}, o.using, mapped})
	}
	return ""
}

// objIndex reads a number that counts from 1, or back from the latest if it is negative.
func objIndex(word string, count int) (index int, found bool) {
	index, err := strconv.Atoi(word)
	if index < 0 {
		index += count + 1
	}
	return index - 1, err == nil && index >= 1 && index <= count
}
