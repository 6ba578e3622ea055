// Package exact holds the arithmetic that every machine and engine must do alike.
//
// It uses only + - * / on doubles, and rounds after each product, because some
// processors would otherwise fuse a product with the sum that follows it.
//
// To multiply, call [Mul]; for an angle, [SinCos]. [NewRandom] gives the same numbers everywhere.
package exact
