package code

import "slices"

// A reach is what some exported names lead to.
type reach struct {
	bounded bool
	seen    map[any]bool
}

// shaken drops all that the unit's exported names do not reach.
func (u *Unit) shaken(bounded bool) *Unit {
	r := &reach{bounded: bounded, seen: map[any]bool{}}
	for _, record := range u.Records {
		if record.Public {
			r.record(record)
		}
	}
	for _, f := range u.Functions {
		if f.Public {
			r.function(f)
		}
	}
	unreached := func(f *Function) bool { return !r.seen[f] }
	u.Constants = slices.DeleteFunc(u.Constants, func(c *Constant) bool { return !r.seen[c] && (!bounded || !c.Capacity) })
	u.Records = slices.DeleteFunc(u.Records, func(record *Record) bool { return !r.seen[record] })
	u.Functions = slices.DeleteFunc(u.Functions, unreached)
	for _, record := range u.Records {
		record.Methods = slices.DeleteFunc(record.Methods, unreached)
		record.Fields = slices.DeleteFunc(record.Fields, func(v *Variable) bool { return !v.Used })
		record.settled = true
	}
	return u
}

func (r *reach) first(thing any) bool {
	seen := r.seen[thing]
	r.seen[thing] = true
	return !seen
}

func (r *reach) record(record *Record) {
	if record == nil || record.settled || !r.first(record) {
		return
	}
	for _, field := range record.Fields {
		if field.Public {
			r.variable(field)
		}
	}
	for _, method := range record.Methods {
		if method.Public || method == record.Start {
			r.function(method)
		}
	}
}

func (r *reach) variable(v *Variable) {
	if v != nil && r.first(v) {
		v.Used = true
		r.kind(v.Type)
	}
}

func (r *reach) kind(t *Type) {
	if t == nil {
		return
	}
	r.record(t.Record)
	if r.kind(t.Element); r.bounded || t.Kind == Array {
		t.Size.Walk(r.expression)
	}
}

func (r *reach) function(f *Function) {
	if f == nil || f.Receiver != nil && f.Receiver.settled || !r.first(f) {
		return
	}
	r.kind(f.Result)
	for _, parameter := range f.Parameters {
		r.kind(parameter.Type)
	}
	walk(f.Body, func(s *Statement) {
		for _, arg := range s.Args {
			arg.Walk(r.expression)
		}
	})
}

func (r *reach) expression(e *Expression) {
	r.variable(e.Variable)
	r.function(e.Function)
	switch e.Op {
	case Make:
		r.record(e.Type.Record)
	case Named:
		if r.first(e.Constant) && r.bounded {
			e.Constant.Formula.Walk(r.expression)
		}
	}
}
