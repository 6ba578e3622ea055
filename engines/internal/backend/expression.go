package backend

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"
	"unicode/utf16"

	"understudy/engines/internal/code"
	"understudy/internal/base/spelling"
)

// How tightly operators bind.
const (
	loosest = iota
	disjunction
	conjunction
	comparison
	sum
	product
	prefix
	atom
)

var binding = map[string]int{"||": disjunction, "&&": conjunction, "==": comparison, "!=": comparison, "<": comparison, "<=": comparison,
	">": comparison, ">=": comparison, "+": sum, "-": sum, "*": product, "/": product, "%": product}

func tightness(e *code.Expression) int {
	switch e.Op {
	case code.Binary:
		return binding[e.Operator]
	case code.Unary:
		return prefix
	case code.Literal:
		if !e.Type.IsString() && strings.HasPrefix(fmt.Sprint(e.Value), "-") {
			return prefix
		}
	}
	return atom
}

func (w *writer) print(e *code.Expression) string {
	if own := w.expression(e); own != "" {
		return own
	}
	switch e.Op {
	case code.Literal:
		return w.literal(e.Value)
	case code.Local, code.Self:
		return w.variable(e.Variable)
	case code.Named:
		return spelling.Shout(e.Constant.Name)
	case code.Address:
		return w.print(e.Args[0])
	case code.Index:
		return fmt.Sprintf("%s[%s]", w.print(e.Args[0]), w.print(e.Args[1]))
	case code.Ask:
		return fmt.Sprintf("%s(%s)", w.print(e.Args[0]), w.arguments(e.Args[1:]))
	case code.Host:
		if w.hosts[e.Operator] == "" {
			w.fault = cmp.Or(w.fault, fmt.Errorf("the back end has no form of the host's function %s; add one to its hosts", e.Operator))
		}
		args := make([]any, len(e.Args))
		for i, arg := range e.Args {
			args[i] = w.print(arg)
		}
		return fmt.Sprintf(w.hosts[e.Operator], args...)
	case code.Unary:
		return w.operator(e.Operator) + w.operand(e.Args[0], atom)
	case code.Binary:
		return w.binary(e, w.operator(e.Operator))
	}
	panic(fmt.Sprintf("no back end prints the expression %d", e.Op))
}

func (w *writer) operator(operator string) string { return cmp.Or(w.operators[operator], operator) }

// binary keeps the order of arithmetic as it is, and brackets what a reader might take wrongly.
func (w *writer) binary(e *code.Expression, operator string) string {
	if own := tightness(e); own <= conjunction {
		return strings.Join(w.chain(e), " "+operator+" ")
	} else if own == comparison {
		side := func(arg *code.Expression) string {
			if arg.Operator == "!" {
				return w.operand(arg, atom)
			}
			return w.operand(arg, sum)
		}
		return side(e.Args[0]) + " " + operator + " " + side(e.Args[1])
	}
	return w.operand(e.Args[0], tightness(e)) + " " + operator + " " + w.operand(e.Args[1], tightness(e)+1)
}

// chain prints the parts of a run of "and" or of "or".
func (w *writer) chain(e *code.Expression) (parts []string) {
	for _, arg := range e.Args {
		if arg.Op == code.Binary && arg.Operator == e.Operator {
			parts = append(parts, w.chain(arg)...)
		} else {
			parts = append(parts, w.operand(arg, comparison))
		}
	}
	return parts
}

func (w *writer) operand(e *code.Expression, least int) string {
	if tightness(e) < least {
		return "(" + w.print(e) + ")"
	}
	return w.print(e)
}

// long is print, with a line for each part of a long condition.
func (w *writer) long(e *code.Expression) string {
	const longest = 100
	text := w.print(e)
	if len(text) <= longest || tightness(e) > conjunction {
		return text
	}
	text = strings.Join(w.chain(e), " "+w.operator(e.Operator)+"\n"+w.indent+w.indent)
	if w.bracketsLines {
		return "(" + text + ")"
	}
	return text
}

func (w *writer) arguments(args []*code.Expression) string { return joined(args, w.print) }

func (w *writer) literal(value any) string {
	switch value := value.(type) {
	case string:
		return w.quote(value)
	case float64:
		if w.number != nil {
			return w.number(value)
		}
		return decimal(value)
	}
	return fmt.Sprint(value)
}

// decimal always has a point or an exponent, so that no language takes it for an int.
func decimal(x float64) string {
	const longest = 16
	text := strconv.FormatFloat(x, 'f', -1, 64)
	if short := strconv.FormatFloat(x, 'e', -1, 64); len(text) > longest && len(short) < len(text) {
		return short
	} else if !strings.Contains(text, ".") {
		return text + ".0"
	}
	return text
}

func utf16Escape(r rune) (escape string) {
	for _, unit := range utf16.AppendRune(nil, r) {
		escape += fmt.Sprintf(`\u%04x`, unit)
	}
	return escape
}

// byteEscape spells a character's bytes by a pattern.
func byteEscape(pattern string) func(rune) string {
	return func(r rune) (escape string) {
		for _, b := range []byte(string(r)) {
			escape += fmt.Sprintf(pattern, b)
		}
		return escape
	}
}

// zero is the value that a field of a plain type starts with. It is empty for any other type.
func zero(t *code.Type) string {
	return map[code.Kind]string{code.Number: "0.0", code.Whole: "0", code.Truth: "false", code.Text: `""`, code.Word: `""`}[t.Kind]
}

func isDirectory(e *code.Expression) bool {
	return e.Op == code.Index && e.Args[0].Type.Kind == code.Directory
}
