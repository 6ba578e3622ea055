package code

// A Unit is one file of a program.
type Unit struct {
	Constants []*Constant
	Records   []*Record
	Functions []*Function // those that are not methods
}

// A Kind is a sort of Type.
type Kind int

// The kinds of types.
const (
	Number Kind = iota
	Whole
	Truth
	Text // a string that outlasts whatever holds it
	Word // a string that must be copied to be kept
	Pointer
	Hook   // the game's answer to a question about two ids
	Inline // a record within another
	Array
	List
	Store // a list that owns its records
	Directory
)

// A Type is what a field, a variable or an expression holds.
type Type struct {
	Kind    Kind
	Record  *Record // of Pointer and Inline
	Element *Type
	Size    *Expression // nil for a list that may grow without end
}

// IsString reports whether it is Text or Word.
func (t *Type) IsString() bool { return t != nil && (t.Kind == Text || t.Kind == Word) }

// A Label is what something is called in Go, and what its comment says.
type Label struct {
	Name, Doc string
	Public    bool
}

// A Constant is a named number.
type Constant struct {
	Label
	Value    *Expression // a literal
	Formula  *Expression // what it is made of, if that is other constants
	Capacity bool        // a C program may define it for itself
}

// A Record is a struct or a class.
type Record struct {
	Label
	Fields  []*Variable
	Methods []*Function
	New     *Function // nil if others cannot make one; it has no body
	Start   *Function // the method that New calls, or nil

	settled bool // its own unit has been shaken
}

// A Variable is a field, a parameter or a local variable.
type Variable struct {
	Label
	Type    *Type
	Used    bool
	Changes bool // something is assigned to it
}

// A Function is a function or a method.
type Function struct {
	Label
	Receiver   *Record
	Self       *Variable
	Parameters []*Variable
	Result     *Type // or nil
	Body       []*Statement
	Hooked     bool // a hook is set to it
}

// An Op says what an Expression or a Statement is.
type Op int

// Expressions.
const (
	Literal Op = iota // Value: a float64, an int, a bool or a string
	Nothing           // the nil pointer
	Local             // Variable
	Self              // Variable
	Named             // Constant
	Field             // Variable, of Args[0]
	Index             // Args[0][Args[1]]
	Count             // the length of Args[0]
	Address           // of Args[0]
	Call              // Function with Args, of which a method's first is its receiver
	Host              // the language's own function Operator, with Args
	Ask               // the hook Args[0], with the other Args
	Method            // Function, bound to Args[0]
	Make              // a new Type.Record, with Args
	Convert           // Args[0] to Type
	Unary             // Operator Args[0]
	Binary            // Args[0] Operator Args[1]
)

// Statements.
const (
	Declare  Op = iota + 32 // Variable = Args[0]
	Assign                  // Args[0] Operator= Args[1]
	Do                      // Args[0]
	Return                  // Args[0], if there is one
	If                      // Args[0]: Body, or Else
	While                   // Args[0]: Body
	Through                 // Variable from Args[0] up to before Args[1]: Body
	Each                    // Variable in Args[0]: Body
	Append                  // Args[1] to Args[0]
	Truncate                // Args[0] to the length Args[1]
	Clear                   // the directory Args[0]
)

// An Expression has a value.
type Expression struct {
	Op       Op
	Type     *Type
	Operator string // as in Go
	Value    any
	Variable *Variable
	Constant *Constant
	Function *Function
	Args     []*Expression
}

// A Statement does something.
type Statement struct {
	Op         Op
	Comment    string
	Operator   string
	Variable   *Variable
	Args       []*Expression
	Body, Else []*Statement
}

// Walk visits e and everything in it.
func (e *Expression) Walk(visit func(*Expression)) {
	if e != nil {
		visit(e)
		for _, arg := range e.Args {
			arg.Walk(visit)
		}
	}
}

// Whole evaluates a size.
func (e *Expression) Whole() int {
	switch {
	case e.Op == Named:
		return e.Constant.Value.Whole()
	case e.Op == Binary && e.Operator == "*":
		return e.Args[0].Whole() * e.Args[1].Whole()
	case e.Op == Binary:
		return e.Args[0].Whole() + e.Args[1].Whole()
	}
	whole, _ := e.Value.(int)
	return whole
}

func walk(body []*Statement, visit func(*Statement)) {
	for _, s := range body {
		visit(s)
		walk(s.Body, visit)
		walk(s.Else, visit)
	}
}
