package replay

import (
	"fmt"
	"math"
	"os"
	"strconv"
	"strings"
)

func setting(name string) string { return os.Getenv(name) }
func printLine(line string)      { fmt.Println(line) }
func floor(x float64) float64    { return math.Floor(x) }
func wholeText(x float64) string { return strconv.FormatFloat(x, 'f', 0, 64) }

func readText(path string) string {
	data, _ := os.ReadFile(path) // the script has seen that it can be read
	return string(data)
}

// parseNumber is given only text that has the form of a number.
func parseNumber(text string) float64 {
	number, _ := strconv.ParseFloat(text, 64)
	return number
}

// These count in whatever units the language's strings hold.
func size(text string) int                  { return len(text) }
func part(text string, from, to int) string { return text[from:to] }

func find(text, wanted string, from int) int {
	if at := strings.Index(text[from:], wanted); at >= 0 {
		return from + at
	}
	return -1
}
