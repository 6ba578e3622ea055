package mesh

import (
	"encoding/binary"
	"math"
)

// mostNumbers bounds the work on a small file that uses one large mesh many times.
const (
	mostNumbers   = 20 * mostCorners
	primitiveCost = 8 // even of one that has no corners
)

// A run is where numbers of one type begin.
type run struct {
	BufferView    *int
	ByteOffset    int
	ComponentType int
}

// An accessor is a list of numbers or of vectors.
type accessor struct {
	run
	Normalized bool
	Count      int
	Type       string
	Sparse     *struct {
		Count           int
		Indices, Values run
	}
}

var widths = map[string]int{"SCALAR": 1, "VEC2": 2, "VEC3": 3, "VEC4": 4, "MAT4": 16}

var components = map[int]struct {
	size int
	full float64 // what stands for 1 in a fraction
	read func([]byte) float64
}{
	5120: {1, math.MaxInt8, func(b []byte) float64 { return float64(int8(b[0])) }},
	5121: {1, math.MaxUint8, func(b []byte) float64 { return float64(b[0]) }},
	5122: {2, math.MaxInt16, func(b []byte) float64 { return float64(int16(binary.LittleEndian.Uint16(b))) }},
	5123: {2, math.MaxUint16, func(b []byte) float64 { return float64(binary.LittleEndian.Uint16(b)) }},
	5125: {4, math.MaxUint32, func(b []byte) float64 { return float64(binary.LittleEndian.Uint32(b)) }},
	5126: {4, 1, func(b []byte) float64 { return float64(math.Float32frombits(binary.LittleEndian.Uint32(b))) }},
}

// A table holds rows of numbers.
type table struct {
	numbers []float32 // as the file has them; a whole number that is within the limits is exact
	width   int
}

func (t table) rows() int           { return len(t.numbers) / max(1, t.width) }
func (t table) row(i int) []float32 { return t.numbers[i*t.width:][:t.width] }

// into copies a row, as far as there is room.
func (t table) into(numbers []float64, i int) []float64 {
	for j, number := range t.row(i)[:min(t.width, len(numbers))] {
		numbers[j] = float64(number)
	}
	return numbers
}

// table reads an accessor whose rows must have at least some numbers.
func (g *gltfReader) table(index, leastWidth int) (table, error) {
	a, err := item(g, g.Accessors, index, "accessor")
	if err != nil {
		return table{}, err
	}
	if widths[a.Type] < leastWidth {
		return table{}, g.damaged("accessor %d cannot be of the type %.20q", index, a.Type)
	}
	t, err := g.readRun(a.run, a.Count, widths[a.Type])
	if err == nil && a.Sparse != nil {
		err = g.patch(t, a)
	}
	if full := components[a.ComponentType].full; a.Normalized {
		for i, number := range t.numbers {
			t.numbers[i] = max(-1, number/float32(full))
		}
	}
	return t, err
}

// patch puts in the rows of a sparse accessor.
func (g *gltfReader) patch(t table, a *accessor) error {
	indices, err := g.readRun(a.Sparse.Indices, a.Sparse.Count, 1)
	if err != nil {
		return err
	}
	source := a.Sparse.Values
	source.ComponentType = a.ComponentType
	values, err := g.readRun(source, a.Sparse.Count, t.width)
	if err != nil {
		return err
	}
	for i, index := range indices.numbers {
		if !(index >= 0 && index < float32(t.rows())) {
			return g.damaged("a sparse accessor has no row %v", index)
		}
		copy(t.row(int(index)), values.row(i))
	}
	return nil
}

func (g *gltfReader) readRun(r run, count, width int) (table, error) {
	component, known := components[r.ComponentType]
	if !known || count < 0 || r.ByteOffset < 0 {
		return table{}, g.damaged("an accessor has an impossible type, count or offset")
	}
	g.numbers += min(count, mostNumbers) * width
	if count > mostCorners || g.numbers > mostNumbers {
		return table{}, g.tooLarge()
	}
	if r.BufferView == nil || count == 0 {
		return table{make([]float32, count*width), width}, nil
	}
	data, stride, err := g.view(*r.BufferView)
	if err != nil {
		return table{}, err
	}
	stride = max(stride, width*component.size)
	if (count-1)*stride+width*component.size > len(data)-r.ByteOffset {
		return table{}, g.damaged("an accessor does not fit buffer view %d", *r.BufferView)
	}
	t := table{make([]float32, count*width), width}
	for i := range t.numbers {
		t.numbers[i] = float32(component.read(data[r.ByteOffset+i/width*stride+i%width*component.size:]))
	}
	return t, nil
}
