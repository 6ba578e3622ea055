package code

import (
	"cmp"
	"go/ast"
	"go/constant"
	"go/token"
	"go/types"
	"strings"
)

// declare notes a name, and returns what reads the rest of it.
func (r *reader) declare(u *Unit, spec ast.Spec, doc *ast.CommentGroup) func() {
	switch spec := spec.(type) {
	case *ast.TypeSpec:
		definition, isStruct := spec.Type.(*ast.StructType)
		if !isStruct || spec.TypeParams != nil {
			r.refuse(spec, "a type that is not a simple struct")
		}
		record := &Record{Label: labelOf(spec.Name, doc)}
		r.records[r.info.Defs[spec.Name]] = record
		u.Records = append(u.Records, record)
		return func() { r.fields(record, definition) }
	case *ast.ValueSpec:
		for _, name := range spec.Names {
			object, isConstant := r.info.Defs[name].(*types.Const)
			if !isConstant {
				r.refuse(spec, "a global variable")
			}
			c := &Constant{Label: labelOf(name, cmp.Or(spec.Comment, spec.Doc, doc)), Value: literal(object.Val(), r.typeOf(spec, object.Type()))}
			r.constants[object] = c
			u.Constants = append(u.Constants, c)
		}
	}
	return func() {}
}

func labelOf(name *ast.Ident, doc *ast.CommentGroup) Label {
	return Label{Name: name.Name, Doc: strings.TrimSpace(doc.Text()), Public: name.IsExported()}
}

func (record *Record) member(name *ast.Ident, doc *ast.CommentGroup) Label {
	label := labelOf(name, doc)
	label.Hidden = !label.Public && token.IsExported(record.Name)
	return label
}

func (r *reader) fields(record *Record, definition *ast.StructType) {
	for _, field := range definition.Fields.List {
		if len(field.Names) == 0 {
			r.refuse(field, "an embedded field")
		}
		for _, name := range field.Names {
			v := r.variable(name)
			v.Label = record.member(name, cmp.Or(field.Comment, field.Doc))
			v.Public = v.Public && field.Tag == nil
			record.Fields = append(record.Fields, v)
		}
	}
}

func (r *reader) variable(name *ast.Ident) *Variable {
	object := r.info.Defs[name]
	r.variables[object] = &Variable{Label: Label{Name: name.Name}, Type: r.typeOf(name, object.Type())}
	return r.variables[object]
}

func (r *reader) signature(u *Unit, d *ast.FuncDecl) {
	f := &Function{Label: labelOf(d.Name, d.Doc)}
	r.functions[r.info.Defs[d.Name]] = f
	for _, field := range d.Type.Params.List {
		if len(field.Names) == 0 {
			r.refuse(field, "a parameter with no name")
		}
		for _, name := range field.Names {
			f.Parameters = append(f.Parameters, r.variable(name))
			r.demandValue(field, r.variables[r.info.Defs[name]].Type)
		}
	}
	if results := d.Type.Results; results.NumFields() > 1 || results != nil && results.List[0].Names != nil {
		r.refuse(d, "a second or a named result")
	} else if results != nil {
		f.Result = r.typeOf(d, r.info.TypeOf(results.List[0].Type))
		r.demandValue(results, f.Result)
	}
	switch {
	case d.Recv != nil:
		r.method(f, d)
	case f.Result != nil && f.Result.Kind == Pointer && f.Name == "New"+f.Result.Record.Name:
		f.Result.Record.New = f
	default:
		f.Public = false
		u.Functions = append(u.Functions, f)
	}
}

func (r *reader) method(f *Function, d *ast.FuncDecl) {
	if len(d.Recv.List[0].Names) == 0 {
		r.refuse(d, "a receiver with no name")
	}
	f.Self = r.variable(d.Recv.List[0].Names[0])
	r.demandValue(d.Recv, f.Self.Type)
	f.Receiver = f.Self.Type.Record
	f.Label = f.Receiver.member(d.Name, d.Doc)
	f.Receiver.Methods = append(f.Receiver.Methods, f)
	if f.Name == "start" {
		f.Receiver.Start = f
	}
}

func (r *reader) demandValue(n ast.Node, t *Type) {
	if t.Kind >= Hook {
		r.refuse(n, "a copy of a struct, a list, a map or a func")
	}
}

var basicKinds = map[types.BasicKind]Kind{
	types.Float64: Number, types.UntypedFloat: Number, types.Int: Whole, types.UntypedInt: Whole, types.UntypedRune: Whole,
	types.Bool: Truth, types.UntypedBool: Truth, types.String: Text, types.UntypedString: Text, types.UntypedNil: Pointer,
}

func (r *reader) typeOf(n ast.Node, t types.Type) *Type {
	switch t := t.(type) {
	case *types.Alias:
		if t.Obj().Name() == "word" {
			return &Type{Kind: Word}
		}
		return r.typeOf(n, t.Rhs())
	case *types.Basic:
		if kind, known := basicKinds[t.Kind()]; known {
			return &Type{Kind: kind}
		}
	case *types.Named:
		if record := r.records[t.Obj()]; record != nil {
			return &Type{Kind: Inline, Record: record}
		}
	case *types.Pointer:
		if record := r.typeOf(n, t.Elem()); record.Kind == Inline {
			return &Type{Kind: Pointer, Record: record.Record}
		}
	case *types.Array:
		if element := r.typeOf(n, t.Elem()); element.Kind <= Truth || element.Kind == Inline {
			return &Type{Kind: Array, Element: element, Length: int(t.Len())}
		}
	case *types.Slice:
		if element := r.typeOf(n, t.Elem()); element.Kind <= Pointer || element.Kind == Inline {
			return &Type{Kind: List, Element: element}
		}
	case *types.Map:
		if element := r.typeOf(n, t.Elem()); element.Kind == Pointer && r.typeOf(n, t.Key()).IsString() {
			return &Type{Kind: Directory, Element: element}
		}
	case *types.Signature:
		return r.hookOf(n, t)
	case *types.Tuple:
		return nil
	}
	r.refuse(n, "the type "+t.String())
	return nil
}

func (r *reader) hookOf(n ast.Node, signature *types.Signature) *Type {
	hook := &Type{Kind: Hook}
	for parameter := range signature.Params().Variables() {
		hook.Parameters = append(hook.Parameters, &Variable{Label: Label{Name: parameter.Name()}, Type: r.typeOf(n, parameter.Type())})
	}
	if signature.Results().Len() > 0 {
		hook.Element = r.typeOf(n, signature.Results().At(0).Type())
	}
	return hook
}

func literal(value constant.Value, t *Type) *Expression {
	e := &Expression{Op: Literal, Type: t}
	switch t.Kind {
	case Number:
		e.Value, _ = constant.Float64Val(constant.ToFloat(value))
	case Whole:
		whole, _ := constant.Int64Val(constant.ToInt(value))
		e.Value = int(whole)
	case Truth:
		e.Value = constant.BoolVal(value)
	default:
		e.Value = constant.StringVal(value)
	}
	return e
}

// checkSpellings refuses two types, constants or functions that differ only in case, which the other languages respell.
func (r *reader) checkSpellings(tree *ast.File) {
	scope := r.last.Scope()
	for _, name := range scope.Names() {
		twin := scope.Lookup(strings.ToUpper(name[:1]) + name[1:])
		own := scope.Lookup(name)
		alike := r.records[own] != nil && r.records[twin] != nil || r.constants[own] != nil && r.constants[twin] != nil ||
			r.functions[own] != nil && r.functions[twin] != nil
		if alike && twin != own {
			r.refuse(&ast.Ident{NamePos: cmp.Or(own.Pos(), tree.Pos())}, "a name that differs from "+twin.Name()+" only in case")
		}
	}
}

// findPublic leaves public only what a game can make, and what that gives it.
func (u *Unit) findPublic() {
	reached := map[*Record]bool{}
	var reach func(*Type)
	reach = func(t *Type) {
		if t != nil && t.Element != nil {
			reach(t.Element)
		}
		if t == nil || t.Record == nil || reached[t.Record] {
			return
		}
		reached[t.Record] = true
		for _, field := range t.Record.Fields {
			if field.Public {
				reach(field.Type)
			}
		}
		for _, method := range t.Record.Methods {
			if method.Public {
				reach(method.Result)
			}
		}
	}
	for _, record := range u.Records {
		if record.New != nil {
			reach(record.New.Result)
		}
	}
	for _, record := range u.Records {
		record.Public = reached[record]
		for _, field := range record.Fields {
			field.Public = field.Public && record.Public
		}
		for _, method := range record.Methods {
			method.Public = method.Public && record.Public
		}
	}
}
