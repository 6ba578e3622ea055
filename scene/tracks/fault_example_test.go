package tracks_test

import (
	"errors"
	"fmt"

	"understudy/internal/base/diag"
	"understudy/scene/tracks"
)

func ExampleParse_fault() {
	_, err := tracks.Parse("walk.csv", []byte("t,id,x,y\n0,me,0,0\n1,me,far,0\n"))
	if fault, is := errors.AsType[*diag.Error](err); is {
		fmt.Println(fault.File, fault.Line)
		fmt.Println(fault.Cause)
		fmt.Println(fault.Remedy)
	}
	// Output:
	// walk.csv 3
	// x is "far", which is not a number
	// Write a plain number such as 12.5, with no unit.
}
