// Package clauses lists the clauses that are worth trying in some takes, and gives each a size.
//
// Start at [NewCatalogue].
package clauses
