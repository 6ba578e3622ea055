package runtime

import (
	"fmt"
	"math"
	"reflect"
	"strconv"
	"strings"
	"unicode/utf16"
)

// NewEmptyProgram starts a program that does nothing, for a compiler to fill and then prepare.
func NewEmptyProgram() *Program {
	return &Program{Format: ProgramFormat, Version: ProgramVersion, Senses: none, NewTick: none}
}

// Text writes the program as JSON in plain ASCII, with a line for each row. [NewProgram] reads it back exactly.
func (p *Program) Text() string {
	var out strings.Builder
	writeJSON(&out, reflect.ValueOf(p).Elem(), 0)
	return out.String() + "\n"
}

func writeJSON(out *strings.Builder, v reflect.Value, depth int) {
	switch v.Kind() {
	case reflect.Struct:
		writeObject(out, v, depth)
	case reflect.Slice:
		separator := ""
		if depth == 1 && v.Type().Elem().Kind() == reflect.Struct {
			separator = "\n  "
		}
		out.WriteString("[")
		for i := range v.Len() {
			if i > 0 {
				out.WriteString(",")
			}
			out.WriteString(separator)
			writeJSON(out, v.Index(i), depth+1)
		}
		out.WriteString("]")
	case reflect.String:
		out.WriteString(quoteJSON(v.String()))
	case reflect.Float64:
		out.WriteString(exactNumber(v.Float()))
	default:
		fmt.Fprint(out, v.Interface())
	}
}

func writeObject(out *strings.Builder, v reflect.Value, depth int) {
	separator := ""
	out.WriteString("{")
	for field, value := range v.Fields() {
		key := field.Tag.Get("json")
		if key == "" || value.IsZero() || value.Kind() == reflect.Slice && value.Len() == 0 {
			continue
		}
		fmt.Fprintf(out, `%s"%s":`, separator, key)
		writeJSON(out, value, depth+1)
		separator = ","
		if depth == 0 {
			separator = ",\n"
		}
	}
	out.WriteString("}")
}

func quoteJSON(text string) string {
	quoted := []byte{'"'}
	for _, r := range text {
		switch {
		case r == '"' || r == '\\':
			quoted = append(quoted, '\\', byte(r))
		case r >= ' ' && r <= '~':
			quoted = append(quoted, byte(r))
		default:
			for _, unit := range utf16.AppendRune(nil, r) {
				quoted = fmt.Appendf(quoted, `\u%04x`, unit)
			}
		}
	}
	return string(quoted) + `"`
}

// exactNumber writes what jsonReader.number reads. A program has no NaN.
func exactNumber(x float64) string {
	const exactDigits, mantissaBits, beyondDoubles = 15, 53, 1024
	if math.IsInf(x, 0) {
		return fmt.Sprintf("[%.0f,%d]", math.Copysign(1, x), beyondDoubles)
	}
	if text := strconv.FormatFloat(x, 'f', -1, 64); len(strings.TrimPrefix(text, "-")) <= exactDigits {
		return text
	}
	fraction, exponent := math.Frexp(x)
	return fmt.Sprintf("[%.0f,%d]", math.Ldexp(fraction, mantissaBits), exponent-mantissaBits)
}
