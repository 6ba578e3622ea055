package prose_test

import (
	"fmt"

	"understudy/internal/base/prose"
)

func Example() {
	kinds := []string{"owl", "fox", "hare", "stoat"}
	fmt.Println(prose.Capital(prose.Article(kinds[0])+kinds[0]), "and", prose.Article(kinds[1])+kinds[1])
	fmt.Println(prose.List(kinds[:1], "or"))
	fmt.Println(prose.List(prose.AtMost(kinds, 3, "more"), "or"))
	fmt.Println(prose.List(prose.AtMost(kinds, 2, "more"), "and"))
	fmt.Println(prose.Count(1, "tooth", "teeth"), "of", prose.Count(2, "tooth", "teeth"))
	// Output:
	// An owl and a fox
	// owl
	// owl, fox, hare or stoat
	// owl, fox and 2 more
	// 1 tooth of 2 teeth
}
