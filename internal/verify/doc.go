// Package verify gathers the three kinds of evidence about a project: its lessons, its requirements and its nets.
//
// [Project] verifies a project, and [Take] a recording. Each gives a [Report].
package verify
