// Package importer merges other programs' recordings into one take, and infers actions from motion.
//
// Start at [Import]. [InferActions] adds the actions.
package importer
