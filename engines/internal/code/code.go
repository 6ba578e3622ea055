package code

// A Unit is one package.
type Unit struct {
	Constants []*Constant
	Records   []*Record
	Functions []*Function // those that are not methods
}

// A Kind is a sort of Type.
type Kind int

// The kinds of types. Those from Inline on are held only in fields and lists.
const (
	Number Kind = iota
	Whole
	Truth
	Text // a string that outlasts whatever holds it
	Word // a string that must be copied to be kept
	Pointer
	Hook   // a function that the game or a face supplies
	Inline // a record within another
	Array
	List
	Directory
)

// A Type is what a field, a variable or an expression holds.
type Type struct {
	Kind       Kind
	Record     *Record // of Pointer and Inline
	Element    *Type   // of Array, List and Directory; the result of a Hook, if it has one
	Length     int     // of an Array
	Parameters []*Variable
}

// IsString reports whether it is Text or Word.
func (t *Type) IsString() bool { return t != nil && (t.Kind == Text || t.Kind == Word) }

// A Label is what something is called in Go, and what its comment says.
type Label struct {
	Name, Doc string
	Public    bool // a game may use it
	Hidden    bool // it is an unexported member of an exported record, so only its case may part it from another
}

// A Constant is a named number or string.
type Constant struct {
	Label
	Value *Expression // a literal
}

// A Record is a struct or a class.
type Record struct {
	Label
	Fields  []*Variable
	Methods []*Function
	New     *Function // nil if others cannot make one; it has no body
	Start   *Function // the method that New calls, or nil
	Made    bool      // some expression makes one
	Makes   bool      // one of its methods makes a record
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
	Make              // a new Type.Record, with Args; a blank item of a list if the type is Inline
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
	Fresh                   // the list Args[0] gets Args[1] blank items
	Clear                   // the directory Args[0]
	Delete                  // from the directory Args[0] the key Args[1]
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

func (e *Expression) calls() bool {
	for _, arg := range e.Args {
		if arg.calls() {
			return true
		}
	}
	return e.Op == Call || e.Op == Ask
}
