package code

import (
	"errors"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"path"
	"slices"
)

// A File is plain Go. In one named host.go, only the signatures count.
type File struct {
	Name string
	Text []byte
}

// HostFile has the functions of which each language has its own form.
const HostFile = "host.go"

// Read reads a runtime, and then programs that import it. Only the runtime must keep to the rules of memory in C.
func Read(packages ...[]File) (units []*Unit, err error) {
	r := &reader{
		files: token.NewFileSet(),
		info: types.Info{Types: map[ast.Expr]types.TypeAndValue{}, Defs: map[*ast.Ident]types.Object{},
			Uses: map[*ast.Ident]types.Object{}},
		constants: map[types.Object]*Constant{}, records: map[types.Object]*Record{}, variables: map[types.Object]*Variable{},
		functions: map[types.Object]*Function{}, sparse: map[*Variable]bool{}, counted: map[*Variable]ast.Node{},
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
	for i, files := range packages {
		trees, err := r.check(files)
		if err != nil {
			return nil, err
		}
		r.inArena = i == 0
		units = append(units, r.unit(trees))
	}
	return units, nil
}

type reader struct {
	files   *token.FileSet
	info    types.Info
	last    *types.Package
	inArena bool // the package in hand may not allocate

	constants map[types.Object]*Constant
	records   map[types.Object]*Record
	variables map[types.Object]*Variable
	functions map[types.Object]*Function

	sparse  map[*Variable]bool     // the lists that may hold nil
	counted map[*Variable]ast.Node // where the length of each list is needed
}

type notPlain struct{ error }

func (r *reader) refuse(n ast.Node, what string) {
	const pattern = "%v: %s is not plain Go; engines/internal/code/doc.go says what is"
	panic(notPlain{fmt.Errorf(pattern, r.files.Position(n.Pos()), what)})
}

// Import gives the type checker the package that was read last.
func (r *reader) Import(string) (*types.Package, error) {
	if r.last == nil {
		return nil, errors.New("plain Go imports nothing")
	}
	return r.last, nil
}

func (r *reader) check(files []File) (trees []*ast.File, err error) {
	var all []*ast.File
	for _, file := range files {
		tree, err := parser.ParseFile(r.files, file.Name, file.Text, parser.ParseComments|parser.SkipObjectResolution)
		if err != nil {
			return nil, err
		}
		all = append(all, tree)
		if path.Base(file.Name) == HostFile {
			keepSignatures(tree)
		} else {
			trees = append(trees, tree)
		}
	}
	checker := types.Config{Importer: r}
	r.last, err = checker.Check(all[0].Name.Name, r.files, all, &r.info)
	return trees, err
}

func keepSignatures(tree *ast.File) {
	tree.Decls = slices.DeleteFunc(tree.Decls, func(d ast.Decl) bool {
		if function, is := d.(*ast.FuncDecl); is {
			function.Body.List = []ast.Stmt{&ast.ForStmt{Body: &ast.BlockStmt{}}}
			return false
		}
		return d.(*ast.GenDecl).Tok == token.IMPORT
	})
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
				doc := d.Doc
				for _, spec := range d.Specs {
					later = append(later, r.declare(u, spec, doc))
					doc = nil
				}
			}
		}
	}
	for _, read := range slices.Concat(later, last) {
		read()
	}
	for list, n := range r.counted {
		if r.sparse[list] {
			r.refuse(n, "the length of a list that fresh fills with nil")
		}
	}
	r.checkSpellings(trees[0])
	u.findPublic()
	return u
}
