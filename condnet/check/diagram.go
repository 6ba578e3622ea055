package check

// Sets of markings are ordered binary decision diagrams. There is no collector: nodes form a stack, and
// keep drops all that some work left behind but its result. Out of budget, every set comes out empty and err says why.

import (
	"context"
	"math"
)

// A region is a set of markings: the number of its top node.
type region uint32

const (
	nowhere region = iota
	everywhere
)

type node struct {
	variable  uint32
	low, high region // where the variable is false, and where it is true
	next      region // in its bucket
}

type memo struct{ f, g, h, result region }

type diagram struct {
	ctx     context.Context
	err     error
	budget  int64
	nodes   []node
	buckets []region
	memos   []memo
}

func newDiagram(ctx context.Context, budget int64) *diagram {
	d := &diagram{ctx: ctx, budget: budget, nodes: []node{{variable: math.MaxUint32}, {variable: math.MaxUint32}}}
	d.resize(1 << 10)
	return d
}

func mix(a, b, c region) uint64 {
	return (uint64(a)*0x9e3779b97f4a7c15 + uint64(b)*0x2d358dccaa6c78a5 + uint64(c)*0x8bb84b93962eacc9) >> 32
}

func (d *diagram) bucketOf(n node) *region {
	return &d.buckets[mix(region(n.variable), n.low, n.high)&uint64(len(d.buckets)-1)]
}

func (d *diagram) resize(size int) {
	const bytesEach = 48 // a node, a bucket and half a memo, and those of half the size that they replace
	if int64(size)*bytesEach > d.budget && d.buckets != nil || size > math.MaxInt32 {
		d.err = ErrBudget
		return
	}
	d.nodes, d.buckets, d.memos = append(make([]node, 0, size), d.nodes...), make([]region, size), make([]memo, size/2)
	for r := everywhere + 1; int(r) < len(d.nodes); r++ {
		bucket := d.bucketOf(d.nodes[r])
		d.nodes[r].next, *bucket = *bucket, r
	}
}

func (d *diagram) node(variable uint32, low, high region) region {
	const betweenLooks = 1 << 12
	if low == high {
		return low
	}
	if len(d.nodes) == cap(d.nodes) {
		d.resize(2 * len(d.nodes))
	}
	if d.err == nil && len(d.nodes)%betweenLooks == 0 {
		d.err = d.ctx.Err()
	}
	if d.err != nil {
		return nowhere
	}
	n := node{variable: variable, low: low, high: high}
	bucket := d.bucketOf(n)
	for r := *bucket; r != nowhere; r = d.nodes[r].next {
		if old := &d.nodes[r]; old.variable == variable && old.low == low && old.high == high {
			return r
		}
	}
	n.next, *bucket = *bucket, region(len(d.nodes))
	d.nodes = append(d.nodes, n)
	return *bucket
}

// keep runs work, and drops every node that it made and its result does not need.
func (d *diagram) keep(work func() region) region {
	mark := region(len(d.nodes))
	result := work()
	// The kept nodes, children first, numbered as they will be.
	var kept []node
	moved := map[region]region{}
	var move func(region) region
	move = func(r region) region {
		if r >= mark && moved[r] == nowhere {
			n := d.nodes[r]
			n.low, n.high = move(n.low), move(n.high)
			moved[r], kept = mark+region(len(kept)), append(kept, n)
		}
		if r >= mark {
			return moved[r]
		}
		return r
	}
	result = move(result)
	for last := len(d.nodes) - 1; last >= int(mark); last-- {
		*d.bucketOf(d.nodes[last]) = d.nodes[last].next
	}
	d.nodes = d.nodes[:mark]
	clear(d.memos)
	for _, n := range kept {
		bucket := d.bucketOf(n)
		n.next, *bucket = *bucket, region(len(d.nodes))
		d.nodes = append(d.nodes, n)
	}
	return result
}

func (d *diagram) memoOf(f, g, h region) *memo { return &d.memos[mix(f, g, h)&uint64(len(d.memos)-1)] }

func (d *diagram) halves(r region, variable uint32) (low, high region) {
	if n := &d.nodes[r]; n.variable == variable {
		return n.low, n.high
	}
	return r, r
}

// choose is g within f, and h outside it.
func (d *diagram) choose(f, g, h region) region {
	switch {
	case d.err != nil:
		return nowhere
	case f == everywhere, g == h:
		return g
	case f == nowhere:
		return h
	case g == everywhere && h == nowhere:
		return f
	}
	if m := d.memoOf(f, g, h); m.f == f && m.g == g && m.h == h {
		return m.result
	}
	top := min(d.nodes[f].variable, d.nodes[g].variable, d.nodes[h].variable)
	f0, f1 := d.halves(f, top)
	g0, g1 := d.halves(g, top)
	h0, h1 := d.halves(h, top)
	result := d.node(top, d.choose(f0, g0, h0), d.choose(f1, g1, h1))
	*d.memoOf(f, g, h) = memo{f, g, h, result}
	return result
}

func (d *diagram) both(f, g region) region    { return d.choose(f, g, nowhere) }
func (d *diagram) either(f, g region) region  { return d.choose(f, everywhere, g) }
func (d *diagram) without(f, g region) region { return d.choose(g, nowhere, f) }

// where is the region in which a variable has a value.
func (d *diagram) where(variable uint32, value bool) region {
	if value {
		return d.node(variable, nowhere, everywhere)
	}
	return d.node(variable, everywhere, nowhere)
}

// loosen lets go of the variables that a setting names. A setting is a region that gives some variables one value each.
func (d *diagram) loosen(f, setting region) region {
	const loosening = math.MaxUint32 // in place of a third operand
	n := d.nodes[f]
	for d.nodes[setting].variable < n.variable {
		setting = max(d.nodes[setting].low, d.nodes[setting].high)
	}
	if f <= everywhere || setting <= everywhere || d.err != nil {
		return f
	}
	if m := d.memoOf(f, setting, loosening); m.f == f && m.g == setting && m.h == loosening {
		return m.result
	}
	result, high := d.loosen(n.low, setting), d.loosen(n.high, setting)
	if d.nodes[setting].variable == n.variable {
		result = d.either(result, high)
	} else {
		result = d.node(n.variable, result, high)
	}
	*d.memoOf(f, setting, loosening) = memo{f, setting, loosening, result}
	return result
}

// after is what becomes of a region's markings when a setting is forced on them.
func (d *diagram) after(f, setting region) region { return d.both(d.loosen(f, setting), setting) }

// before is the markings that come into a region when a setting is forced on them.
func (d *diagram) before(f, setting region) region { return d.loosen(d.both(f, setting), setting) }

// size counts a region's markings, as far as a number can.
func (d *diagram) size(f region, variables int) int {
	const most = 1 << 62
	below := func(r region) int { return int(min(d.nodes[r].variable, uint32(variables))) }
	counts := map[region]float64{nowhere: 0, everywhere: 1}
	var count func(r region, from int) float64
	count = func(r region, from int) float64 {
		if _, known := counts[r]; !known {
			counts[r] = count(d.nodes[r].low, below(r)+1) + count(d.nodes[r].high, below(r)+1)
		}
		return math.Ldexp(counts[r], below(r)-from)
	}
	return int(min(count(f, 0), most))
}

// pick returns one marking of a region. Each variable in turn is as in the wished one, if it can be.
func (d *diagram) pick(f region, wished []bool) (values []bool, one region) {
	values = append(values, wished...)
	for f > everywhere {
		n := d.nodes[f]
		values[n.variable] = n.low == nowhere || n.high != nowhere && wished[n.variable]
		if values[n.variable] {
			f = n.high
		} else {
			f = n.low
		}
	}
	for variable := len(values) - 1; variable >= 0; variable-- {
		f = d.both(d.where(uint32(variable), values[variable]), f)
	}
	return values, f
}
