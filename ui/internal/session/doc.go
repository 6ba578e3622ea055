// Package session holds what a designer is doing with a project, and knows no widgets.
//
// A [Session] joins parts that each have one job, and has only the commands that concern several of them.
// [Session.Advance] lets time pass, and [Session.Snapshot] tells the panels what to show. One goroutine makes all calls.
//
// A part calls only the packages below its own: teaching, directing and exports stand on stage and document, and all on status.
// What a lower part has to tell a higher goes through its hooks, which [New] joins.
package session
