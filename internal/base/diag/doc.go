// Package diag reports bad input: where it is, why it is wrong and what to do.
//
// To learn where a fault lies, find the [Error] with errors.As. To report one, fill an Error or call [FileError].
package diag
