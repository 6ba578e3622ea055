// Package disk reads and writes users' files.
//
// A [Folder] confines reads and writes to one folder. [ReadFile] and [WriteFile] take any path, and confine it to the project
// that it lies in, if there is one. Reading stops at a limit, and writing happens wholly or not at all.
// [Decode] reads text as people save it, and [Composed] gives the form in which names compare.
package disk
