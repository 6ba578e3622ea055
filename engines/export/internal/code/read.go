package code

import (
	"cmp"
	"errors"
	"fmt"
	"go/ast"
	"go/constant"
	"go/parser"
	"go/token"
	"go/types"
	"reflect"
	"slices"
	"strconv"
	"strings"
)

// A File is plain Go. In one named host.go, only the signatures count.
type File struct {
	Name string
	Text []byte
}

const hostFile = "host.go"

// Read reads packages, each of which may import the one before it, and keeps what their exported names reach.
// If bounded, lists have a fixed room, and the host's "full" and "tooLong" may be true.
func Read(bounded bool, packages ...[]File) (units []*Unit, err error) {
	r := &reader{
		bounded: bounded, files: token.NewFileSet(),
		info:      types.Info{Types: map[ast.Expr]types.TypeAndValue{}, Defs: map[*ast.Ident]types.Object{}, Uses: map[*ast.Ident]types.Object{}},
		constants: map[string]*Constant{}, records: map[types.Object]*Record{}, variables: map[types.Object]*Variable{},
		functions: map[types.Object]*Function{},
	}
	defer func() {
		switch fault := recover().(type) {
		case nil:
		case notPlain:
			err = fault
		default:
			panic(fault)
		}
	}()
	for _, files := range packages {
		trees, err := r.check(files)
		if err != nil {
			return nil, err
		}
		units = append(units, r.unit(trees).shaken(bounded))
	}
	return units, nil
}

type reader struct {
	bounded  bool
	files    *token.FileSet
	info     types.Info
	last     *types.Package
	comments map[int]string // of the file in hand, by the line below them
	self     *Variable

	constants map[string]*Constant
	records   map[types.Object]*Record
	variables map[types.Object]*Variable
	functions map[types.Object]*Function
}

type notPlain struct{ error }

func (r *reader) refuse(n ast.Node, what string) {
	panic(notPlain{fmt.Errorf("%v: %s is not plain Go", r.files.Position(n.Pos()), what)})
}

// Import gives the type checker the package that was read last.
func (r *reader) Import(string) (*types.Package, error) { return r.last, nil }

func (r *reader) check(files []File) (trees []*ast.File, err error) {
	var all []*ast.File
	for _, file := range files {
		tree, err := parser.ParseFile(r.files, file.Name, file.Text, parser.ParseComments|parser.SkipObjectResolution)
		if err != nil {
			return nil, err
		}
		if all = append(all, tree); file.Name != hostFile {
			trees = append(trees, tree)
			continue
		}
		tree.Decls = slices.DeleteFunc(tree.Decls, func(d ast.Decl) bool {
			if function, is := d.(*ast.FuncDecl); is {
				function.Body.List = []ast.Stmt{&ast.ForStmt{Body: &ast.BlockStmt{}}}
				return false
			}
			return d.(*ast.GenDecl).Tok == token.IMPORT
		})
	}
	checker := types.Config{Importer: r, Error: func(fault error) {
		// A variable that is not used is left out later.
		if typed := (types.Error{}); err == nil && (!errors.As(fault, &typed) || !typed.Soft) {
			err = fault
		}
	}}
	r.last, _ = checker.Check(all[0].Name.Name, r.files, all, &r.info)
	return trees, err
}

// unit reads names before what refers to them: constants and records, then fields and signatures, then bodies.
func (r *reader) unit(trees []*ast.File) *Unit {
	u := &Unit{}
	var later, last []func()
	for _, tree := range trees {
		for _, d := range tree.Decls {
			switch d := d.(type) {
			case *ast.FuncDecl:
				later = append(later, func() { r.signature(u, d) })
				last = append(last, func() { r.body(tree, d) })
			case *ast.GenDecl:
				for i, spec := range d.Specs {
					doc := d.Doc
					if i > 0 {
						doc = nil
					}
					later = append(later, r.declare(u, spec, doc))
				}
			}
		}
	}
	for _, read := range slices.Concat(later, last) {
		read()
	}
	return u
}

// declare notes a name, and returns what reads the rest of it.
func (r *reader) declare(u *Unit, spec ast.Spec, doc *ast.CommentGroup) func() {
	switch spec := spec.(type) {
	case *ast.TypeSpec:
		record := &Record{Label: labelOf(spec.Name, doc)}
		r.records[r.info.Defs[spec.Name]], u.Records = record, append(u.Records, record)
		return func() { r.fields(record, spec.Type.(*ast.StructType)) }
	case *ast.ValueSpec:
		object, isConstant := r.info.Defs[spec.Names[0]].(*types.Const)
		if !isConstant {
			r.refuse(spec, "a global variable")
		}
		c := &Constant{Label: labelOf(spec.Names[0], cmp.Or(spec.Comment, spec.Doc, doc)), Capacity: spec.Type != nil,
			Value: literal(object.Val(), r.typeOf(spec, object.Type()))}
		r.constants[c.Name], u.Constants = c, append(u.Constants, c)
		if _, plain := spec.Values[0].(*ast.BasicLit); !plain && c.Value.Type.Kind == Whole && c.Value.Whole() >= 0 {
			return func() { c.Formula = r.size(spec.Values[0]) }
		}
	}
	return func() {}
}

func labelOf(name *ast.Ident, doc *ast.CommentGroup) Label {
	return Label{Name: name.Name, Doc: strings.TrimSpace(doc.Text()), Public: name.IsExported()}
}

// wanted reports whether a declaration is for this program.
func (r *reader) wanted(doc *ast.CommentGroup) bool {
	return doc == nil || !slices.ContainsFunc(doc.List, func(line *ast.Comment) bool {
		flag, has := strings.CutPrefix(line.Text, "//only:")
		return has && r.constants[flag].Value.Value != true
	})
}

func (r *reader) fields(record *Record, definition *ast.StructType) {
	for _, field := range definition.Fields.List {
		v := r.variable(field.Names[0])
		v.Label = labelOf(field.Names[0], cmp.Or(field.Comment, field.Doc))
		v.Public = v.Public && r.wanted(field.Doc)
		if array, is := field.Type.(*ast.ArrayType); is && array.Len != nil {
			v.Type.Size = r.size(array.Len)
		} else if field.Tag != nil {
			tag := reflect.StructTag(strings.Trim(field.Tag.Value, "`"))
			if tag.Get("own") != "" {
				v.Type.Kind = Store
			}
			size, _ := parser.ParseExpr(tag.Get("own") + tag.Get("most"))
			v.Type.Size = r.size(size)
		}
		record.Fields = append(record.Fields, v)
	}
}

// size reads sums and products of whole constants, and leaves out the terms that are zero.
func (r *reader) size(n ast.Expr) *Expression {
	whole := &Type{Kind: Whole}
	switch n := n.(type) {
	case *ast.ParenExpr:
		return r.size(n.X)
	case *ast.BinaryExpr:
		terms := []*Expression{r.size(n.X), r.size(n.Y)}
		if zero := slices.IndexFunc(terms, func(term *Expression) bool { return term.Whole() == 0 }); zero >= 0 && n.Op == token.ADD {
			return terms[1-zero]
		}
		return &Expression{Op: Binary, Type: whole, Operator: n.Op.String(), Args: terms}
	case *ast.Ident:
		return &Expression{Op: Named, Type: whole, Constant: r.constants[n.Name]}
	}
	value, _ := strconv.Atoi(n.(*ast.BasicLit).Value)
	return &Expression{Op: Literal, Type: whole, Value: value}
}

func (r *reader) variable(name *ast.Ident) *Variable {
	object := r.info.Defs[name]
	r.variables[object] = &Variable{Label: Label{Name: name.Name}, Type: r.typeOf(name, object.Type())}
	return r.variables[object]
}

func (r *reader) signature(u *Unit, d *ast.FuncDecl) {
	f := &Function{Label: labelOf(d.Name, d.Doc)}
	f.Public = f.Public && r.wanted(d.Doc)
	r.functions[r.info.Defs[d.Name]] = f
	for _, field := range d.Type.Params.List {
		for _, name := range field.Names {
			f.Parameters = append(f.Parameters, r.variable(name))
		}
	}
	if results := d.Type.Results; results.NumFields() > 1 {
		r.refuse(d, "a second result")
	} else if results != nil {
		f.Result = r.typeOf(d, r.info.TypeOf(results.List[0].Type))
	}
	switch {
	case d.Recv != nil:
		f.Self = r.variable(d.Recv.List[0].Names[0])
		f.Receiver = f.Self.Type.Record
		if f.Receiver.Methods = append(f.Receiver.Methods, f); f.Name == "start" {
			f.Receiver.Start = f
		}
	case f.Result != nil && f.Result.Kind == Pointer && f.Name == "New"+f.Result.Record.Name:
		f.Result.Record.New = f
	default:
		u.Functions = append(u.Functions, f)
	}
}

func (r *reader) body(tree *ast.File, d *ast.FuncDecl) {
	f := r.functions[r.info.Defs[d.Name]]
	if f.isNew() {
		return
	}
	r.comments, r.self = map[int]string{}, f.Self
	for _, group := range tree.Comments {
		if d.Body.Pos() < group.Pos() && group.End() < d.Body.End() {
			r.comments[r.files.Position(group.End()).Line+1] = strings.TrimSpace(group.Text())
		}
	}
	f.Body = r.block(d.Body.List)
}

func (f *Function) isNew() bool {
	return f.Result != nil && f.Result.Kind == Pointer && f.Result.Record.New == f
}

func (r *reader) typeOf(n ast.Node, t types.Type) *Type {
	switch t := t.(type) {
	case *types.Alias:
		if t.Obj().Name() == "word" {
			return &Type{Kind: Word}
		}
		return r.typeOf(n, t.Rhs())
	case *types.Basic:
		for info, kind := range map[types.BasicInfo]Kind{types.IsFloat: Number, types.IsInteger: Whole, types.IsBoolean: Truth,
			types.IsString: Text} {
			if t.Info()&info != 0 {
				return &Type{Kind: kind}
			}
		}
		return &Type{Kind: Pointer} // that of nil
	case *types.Named:
		return &Type{Kind: Inline, Record: r.records[t.Obj()]}
	case *types.Pointer:
		return &Type{Kind: Pointer, Record: r.typeOf(n, t.Elem()).Record}
	case *types.Array:
		return &Type{Kind: Array, Element: r.typeOf(n, t.Elem())}
	case *types.Slice:
		return &Type{Kind: List, Element: r.typeOf(n, t.Elem())}
	case *types.Map:
		return &Type{Kind: Directory, Element: r.typeOf(n, t.Elem())}
	case *types.Signature:
		return &Type{Kind: Hook}
	case *types.Tuple:
		return nil
	}
	r.refuse(n, "the type "+t.String())
	return nil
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
